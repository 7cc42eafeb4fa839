from croupier.core.scene import Art, Box
from croupier.kit.art import cover, svg
from croupier.kit.cards.faces import deck_art, on_cover

# The pay table's glass: the top hand across, and two columns of four below it.
GLASS = svg(
    96,
    36,
    '<rect x=".3" y=".3" width="95.4" height="35.4" rx="2.4" fill="#050a30" stroke="#facc15" stroke-width=".6"/>',
    '<path d="M.6 15.2h94.8v6.6H.6zM.6 28.4h94.8v5.2q0 1.8-1.8 1.8H2.4q-1.8 0-1.8-1.8z" fill="#fff" opacity=".05"/>',
    '<path d="M.3 8.6h95.4M48 8.6v27" stroke="#facc15" stroke-width=".3" opacity=".7"/>',
)


def pictures() -> dict[str, Art]:
    royal = (
        on_cover(rank + "h", 200 + place * 56, 142 + place * place * 8, 104, place * 13)
        for place, rank in enumerate("TJQKA", -2)
    )
    return deck_art() | {
        "videopoker/glass": Art(GLASS, stand_in=(Box("glass", 50, 50, 100, 100, fill="#050a30"),)),
        "videopoker/cover": cover("#3d5bff", "#0a1050", *royal),
    }
