"""A daily bound on what one player can win from new accounts, so that their gifts cannot be funnelled to one."""

from collections.abc import Sequence
from dataclasses import dataclass

from croupier.core.durations import DAY_MS, hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.house.base.assets import Assets
from croupier.house.base.clock import Clock, made_at
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.features.gifts import Gifts
from croupier.house.features.hooks import Hooks
from croupier.house.money.limits import Wager
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.statistics import Settled

NEW_FOR_MS = 7 * DAY_MS
NEW_FOR_ROUNDS = 50


def _won_from_newcomers(currency: str) -> Note[tuple[int, int]]:
    """The day, and the net amount."""
    return Note(f"from-newcomers {currency}", tuple[int, int], (0, 0))


@dataclass(frozen=True)
class NewcomerWinnings:
    """What each player has won from new accounts today.

    Counts the matches that were played out too, since a match can be thrown without leaving it.
    """

    config: CurrentConfig
    clock: Clock
    assets: Assets
    notes: PlayerNotes
    gifts: Gifts

    def install(self, hooks: Hooks) -> None:
        hooks.wager_checks.append(self._check)
        hooks.on_settled.append(self._count)

    def _bound(self, currency: str) -> int:
        settings = self.config.settings
        gifts = settings.currencies[currency].start + settings.currencies[currency].daily
        return settings.minor(currency, gifts * settings.matches.newcomer_winnings)

    def _is_new(self, player: Player, currency: str) -> bool:
        rounds = sum(record.rounds for record in player.records.values())
        is_young = rounds < NEW_FOR_ROUNDS or self.clock.wall() - made_at(player.id) < NEW_FOR_MS
        return is_young and self.gifts.may_have(player, currency)

    def _meets_newcomer(self, player: Player, table: Sequence[Player | None], currency: str) -> bool:
        return any(other and other is not player and self._is_new(other, currency) for other in table)

    def _today(self, player: Player, currency: str) -> int:
        day, net = _won_from_newcomers(currency).of(player)
        return net if day == self.clock.wall() // DAY_MS else 0

    def _count(self, settled: Settled) -> None:
        round, player, seat, _ = settled
        currency = round.record.asset
        if round.record.has_pot and seat.paid != seat.staked and self._meets_newcomer(player, round.players, currency):
            net = self._today(player, currency) + seat.paid - seat.staked
            self.notes.set(player, _won_from_newcomers(currency), (self.clock.wall() // DAY_MS, net))

    def _check(self, wager: Wager) -> None:
        table, currency = (wager.player, *wager.against), wager.asset
        if not (wager.against and wager.amount and (bound := self._bound(currency))):
            return
        for player in table:
            if self._today(player, currency) >= bound and self._meets_newcomer(player, table, currency):
                hours, minutes = hours_and_minutes(DAY_MS - self.clock.wall() % DAY_MS)
                amount = self.assets.words(currency, bound)
                raise Refusal("newcomer-winnings", name=player.name, amount=amount, hours=hours, minutes=minutes)
