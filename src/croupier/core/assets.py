"""Names for what the ledger counts: a currency such as `chips`, or a thing with its exact data."""

from typing import Any, Literal, NamedTuple

import msgspec


class Thing(NamedTuple):
    """An item may have the data `name` and `lore`; a creature `level`, `shiny` and `aspect`."""

    kind: Literal["item", "creature"]
    id: str  # with its namespace
    data: dict[str, Any]


def thing_asset(kind: Literal["item", "creature"], id: str, **data: Any) -> str:
    """Such as `item minecraft:diamond`. Equal things have equal names."""
    data = {key: value for key, value in data.items() if value}
    return f"{kind} {id} {msgspec.json.encode(data, order='sorted').decode()}" if data else f"{kind} {id}"


def read_thing(asset: str) -> Thing | None:
    """None for a currency."""
    if " " not in asset:
        return None
    kind, id, *data = asset.split(" ", 2)
    return Thing("item" if kind == "item" else "creature", id, msgspec.json.decode(data[0]) if data else {})


def title_of(id: str) -> str:
    """minecraft:golden_apple reads Golden Apple."""
    return id.rpartition(":")[2].replace("_", " ").title()
