from croupier.core.scene import Art
from croupier.kit.art import cover, placed, plate, svg
from croupier.kit.digits import digits
from croupier.kit.drawing import disc, shaded


def _ball(name: str, light: str, dark: str, number: str = "") -> str:
    face = disc(20, 20, 12.5, "#fff") + digits(number, 20, 20, 10, "#10131c")
    return svg(40, 40, shaded(name, light, dark), disc(20, 20, 20, f"url(#{name})"), face)


def pictures() -> dict[str, Art]:
    lobby = (
        placed(_ball("a", "#fda4af", "#be123c", "31"), 78, 190, 110, -18),
        placed(_ball("b", "#fde68a", "#d97706", "12"), 322, 195, 120, 16),
        placed(_ball("c", "#d8b4fe", "#7e22ce", "40"), 300, 72, 72, -10),
        placed(_ball("d", "#86efac", "#15803d", "7"), 195, 150, 185, -8),
    )
    return {
        "keno/ball": Art(_ball("ball", "#93b4ff", "#2447b8"), stand_in=plate("#dbe4ff")),
        "keno/hit": Art(_ball("hit", "#fff0a0", "#e08a00"), stand_in=plate("#fde047")),
        "keno/cover": cover("#4f7cff", "#161a66", *lobby),
    }
