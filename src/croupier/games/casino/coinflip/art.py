from croupier.core.scene import Art
from croupier.kit.art import cover, placed, svg
from croupier.kit.drawing import disc, oval, polar, rect, shaded, wedge

ITEMS = {"heads": "minecraft:sunflower", "tails": "minecraft:heart_of_the_sea"}
HEAD = "M37 40h25l1 6 5 8-5 2 1 4-2 1c2 7-3 8-8 7l1 7H36c5-10-1-14-1-23zM35 37l-4-14 11 7 7-11 7 11 11-7-4 14z"
TAIL = "M43 76c0-10 3-16 2-22-13 0-21-9-22-23 11 5 21 1 27 12 6-11 16-7 27-12-1 14-9 23-22 23 0 7 4 12 8 20q-10 5-20 2z"


def _coin(name: str, light: str, dark: str, relief: str, sign: str) -> str:
    beads = (disc(*polar(step * 12, 43.5), 1.1, relief, opacity=0.55) for step in range(30))
    return svg(
        100,
        100,
        shaded(name, light, dark),
        disc(50, 50, 49.5, relief),
        disc(50, 50, 47.5, f"url(#{name})"),
        *beads,
        disc(50, 50, 39, "none", extra=f'stroke="{relief}" stroke-width="1.6"'),
        f'<path d="{sign}" transform="translate(1 1.2)" fill="#fff" opacity=".6"/><path d="{sign}" fill="{relief}"/>',
    )


def _stand() -> str:
    """A round cushion of felt on a brass foot."""
    foot = oval(32, 9.5, 32, 6, "#7a4a08") + rect(0, 6.5, 64, 3, "#7a4a08")
    return svg(64, 16, foot, oval(32, 6.5, 32, 6, "#f0b429"), oval(32, 6.2, 29.5, 5, "#0f766e"))


def pictures() -> dict[str, Art]:
    heads = _coin("heads", "#fff0a8", "#f0a010", "#a85f06", HEAD)
    tails = _coin("tails", "#f4fbff", "#7fb2dd", "#33608f", TAIL)
    fade = (
        '<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        '<stop stop-color="#5eead4" stop-opacity=".45"/><stop offset="1" stop-color="#5eead4" stop-opacity="0"/>'
        "</radialGradient>"
    )
    rays = svg(100, 100, fade, *(wedge(step * 30, 15, 1, 50, "url(#rays)") for step in range(12)))
    lobby = (placed(rays, 200, 150, 460), placed(tails, 275, 170, 165, 14), placed(heads, 150, 140, 205, -12))
    return {
        "coinflip/heads": Art(heads, item=ITEMS["heads"]),
        "coinflip/tails": Art(tails, item=ITEMS["tails"]),
        "coinflip/rays": Art(rays),
        "coinflip/stand": Art(_stand()),
        "coinflip/shadow": Art(svg(40, 8, '<ellipse cx="20" cy="4" rx="20" ry="4" opacity=".4"/>')),
        "coinflip/cover": cover("#17b8a6", "#0a3a48", *lobby),
    }
