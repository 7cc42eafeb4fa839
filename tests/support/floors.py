"""Home files for a hall with one table in it."""

MIDDLE = (0.5, 65, 17.5)
CHAIRS = [[0.5, 65, 15.5], [0.5, 65, 19.5], [2.5, 65, 17.5]]
CARD_CHAIRS = [[0.5, 65, 19.5], [2.5, 65, 17.5], [0.5, 65, 15.5], [-1.5, 65, 17.5]]


def floor_with(**placements):
    return {"tables.yml": {"furnished": True, "placements": placements}}


def table_of(game):
    return floor_with(t={"kind": "table", "game": game, "position": list(MIDDLE), "chairs": CHAIRS})


CARD_TABLE = floor_with(**{"1": {"kind": "card-table", "position": list(MIDDLE), "chairs": CARD_CHAIRS}})
