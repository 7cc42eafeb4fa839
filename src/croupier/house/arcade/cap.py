"""When the arcade takes no coins: past the daily cap, and at a game that a reload has closed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from croupier.core.durations import DAY_MS, hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.house import stakes
from croupier.house.arcade.pocket import minor
from croupier.house.arcade.settings import ArcadeSettings
from croupier.house.arcade.showing import exact_coins
from croupier.house.player import Player
from croupier.house.results import Settled
from croupier.house.stakes import Wager

if TYPE_CHECKING:
    from croupier.house.house import House

NOTE = "arcade-net"


def install(house: House) -> None:
    house.wager_checks.append(partial(_check, house))
    house.results.on_settled.append(partial(_count, house))


def _net_today(house: House, player: Player) -> int:
    day, net = player.notes.get(NOTE, (0, 0))
    return int(net) if day == house.clock.now() // DAY_MS else 0


def _count(house: House, settled: Settled) -> None:
    """A capsule is a purchase, so paying for one makes no room under the cap."""
    round, player, seat, _ = settled
    if round.entry.listing.family == "arcade" and not seat.things and seat.paid != seat.staked:
        net = _net_today(house, player) + seat.paid - seat.staked
        house.accounts.note(player, NOTE, [house.clock.now() // DAY_MS, net])


def _check(house: House, wager: Wager) -> None:
    if wager.entry.listing.family != "arcade":
        return
    cap, round = house.config.of(ArcadeSettings).daily_win_cap, wager.player.round
    if wager.opens_round and cap and _net_today(house, wager.player) >= minor(house, cap):
        hours, minutes = hours_and_minutes(DAY_MS - house.clock.now() % DAY_MS)
        raise Refusal("daily-cap", amount=exact_coins(cap), hours=hours, minutes=minutes)
    if not wager.opens_round and round and round.record.setup and not round.record.transfers:
        entry = house.catalogue[wager.entry.id]
        stakes.check_open(entry)
        if (reason := entry.game.unavailable(round.record.setup)) is not None:
            raise Refusal("unavailable", reason)
