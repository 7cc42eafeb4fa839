"""The supported releases, and the id tables that tools/minecraft_tables.py makes for them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

V1_21_1, V1_21_11, V26_1, V26_2, V26_3 = 767, 774, 775, 776, 777

RELEASES = {
    V1_21_1: ("1.21.1", "1.21"),
    V1_21_11: ("1.21.11",),
    V26_1: ("26.1", "26.1.1", "26.1.2"),
    V26_2: ("26.2",),
    V26_3: ("26.3",),
}
"""The releases that speak each protocol, led by the one that we name."""

NEWEST = max(RELEASES)
SUPPORTED = ", ".join(names[0] for names in RELEASES.values())


@cache
def table(name: str) -> Any:
    return json.loads((files(__package__) / "data" / f"{name}.json").read_bytes())


def numbered(names: str) -> dict[str, int]:
    """Tables list names in the order of their ids, separated by spaces."""
    return {name: number for number, name in enumerate(names.split())}


def bare(name: str) -> str:
    """`minecraft:stone`, `stone` and Bukkit's `STONE` are one thing."""
    return name.strip().lower().removeprefix("minecraft:")
