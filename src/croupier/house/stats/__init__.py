"""What players have done: their history and statistics, leaderboards, big wins and placeholders."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.house.stats import big_wins, personal, placeholders
from croupier.house.stats.leaderboards import Leaderboards

if TYPE_CHECKING:
    from croupier.house.house import House


def install(house: House) -> None:
    personal.install(house)
    big_wins.install(house)
    placeholders.install(house, Leaderboards(house))
