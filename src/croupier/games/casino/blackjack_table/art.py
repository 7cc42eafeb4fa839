from croupier.core.scene import Art
from croupier.kit.art import cover, placed
from croupier.kit.cards.faces import deck_art, on_cover
from croupier.kit.cards.felt import GOLD_LINE, chip, chip_svg, felt, ribbon

HEIGHT = 94
RIBBON_Y = 35.5
PLACES = ((15.5, 56.5), (38.5, 62), (61.5, 62), (84.5, 56.5))  # of each chair's cards
CHIPS = ("#2563eb", "#dc1f3c", "#1b2435")


def chip_name(row: int) -> str:
    return f"blackjack-table/chip{row}"


def pictures() -> dict[str, Art]:
    boxes = (
        f'<rect x="{x - 6.4:g}" y="{y - 8.6:g}" width="12.8" height="17.2" rx="1.6" {GOLD_LINE}/>' for x, y in PLACES
    )
    table = '<path d="M14 26h372v60a186 186 0 0 1-372 0z" fill="#0c6b66" stroke="#3d2314" stroke-width="14"/>'
    hands = (
        on_cover(card, x + shift, y, 62, turn)
        for cards, x, y, turn in (
            (("Kc", ""), 200, 76, 0),
            (("9h", "Ts"), 92, 160, 26),
            (("As", "Qh"), 200, 200, 0),
            (("7d", "4c"), 308, 160, -26),
        )
        for card, shift in zip(cards, (-14, 14), strict=True)
    )
    chips = (
        placed(chip_svg(colour), x, y, 46) for colour, x, y in zip(CHIPS, (58, 200, 342), (228, 268, 228), strict=True)
    )
    return (
        deck_art()
        | {chip_name(row): chip(colour) for row, colour in enumerate(CHIPS)}
        | {
            "blackjack-table/felt": felt(HEIGHT, "#11807a", "#084440", "#3d2314", ribbon(RIBBON_Y, 56, 10.6), *boxes),
            "blackjack-table/cover": cover("#2dd4bf", "#07333a", table, *hands, *chips),
        }
    )
