"""Where a player's coins are. The ledger has one balance; a note says how much of it lies loose."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from croupier.core.things import CASE_ASSET, LOOSE_COINS
from croupier.house.player import Player
from croupier.house.settings import COINS

if TYPE_CHECKING:
    from croupier.house.house import House

CASE_HOLDS = 999_999_999
SLOTS, STACK = 36, 64


class Pocket(NamedTuple):
    """In whole coins."""

    cases: int
    stored: int
    loose: int

    @property
    def contents(self) -> list[int]:
        """Cases fill in order."""
        return [min(CASE_HOLDS, max(0, self.stored - number * CASE_HOLDS)) for number in range(min(self.cases, SLOTS))]

    @property
    def case_room(self) -> int:
        return self.cases * CASE_HOLDS - self.stored


def minor(house: House, coins: int) -> int:
    return house.settings.minor(COINS, coins)


def pocket_of(house: House, player: Player) -> Pocket:
    """Cases take what comes in and give what goes out, for as long as they can."""
    total, cases = player.balance(COINS) // minor(house, 1), player.balance(CASE_ASSET)
    loose = min(total, max(player.notes.get(LOOSE_COINS, 0), total - cases * CASE_HOLDS))
    return Pocket(cases, total - loose, loose)


def set_loose(house: House, player: Player, loose: int) -> None:
    if loose != player.notes.get(LOOSE_COINS, 0):
        house.accounts.note(player, LOOSE_COINS, loose or None)
        house.outbox.show(player)


def slots_used(player: Player) -> int:
    """By items other than coins. It may be more than there are: what does not fit is kept."""
    items = ((asset, count) for asset, count in player.balances.items() if asset.startswith("item "))
    return sum(count if asset == CASE_ASSET else -(-count // STACK) for asset, count in items)


def loose_room(house: House, player: Player) -> int:
    return max(0, (SLOTS - slots_used(player)) * STACK - pocket_of(house, player).loose)


def room(house: House, player: Player) -> int:
    return pocket_of(house, player).case_room + loose_room(house, player)
