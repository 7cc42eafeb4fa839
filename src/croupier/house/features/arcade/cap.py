"""When the arcade takes no coins: past the daily cap, and at a game that a reload has closed."""

from dataclasses import dataclass

from croupier.core.durations import DAY_MS, hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.features.arcade.pocket import minor
from croupier.house.features.arcade.settings import ArcadeSettings
from croupier.house.features.arcade.showing import exact_coins
from croupier.house.features.hooks import Hooks
from croupier.house.money.limits import Wager
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round
from croupier.house.rounds.statistics import Settled

SMALL_STAKE = 10  # coins. It is taken until the cap is reached, so that a low cap closes no game
NET_TODAY = Note("arcade-net", tuple[int, int], (0, 0))  # a day, and the net winnings on it


@dataclass(frozen=True)
class DailyCap:
    """Counts each player's arcade winnings of the day, and refuses the stakes that the arcade may not take."""

    config: CurrentConfig
    clock: Clock
    catalogue: Catalogue
    notes: PlayerNotes
    places: Places

    def install(self, hooks: Hooks) -> None:
        hooks.wager_checks.append(self._check)
        hooks.on_settled.append(self._count)

    def _net_today(self, player: Player) -> int:
        day, net = NET_TODAY.of(player)
        return net if day == self.clock.wall() // DAY_MS else 0

    def _count(self, settled: Settled) -> None:
        """A capsule is a purchase, so paying for one makes no room under the cap."""
        round, player, seat, _ = settled
        if round.entry.listing.family == "arcade" and not seat.things and seat.paid != seat.staked:
            net = self._net_today(player) + seat.paid - seat.staked
            self.notes.set(player, NET_TODAY, (self.clock.wall() // DAY_MS, net))

    def _check(self, wager: Wager) -> None:
        if wager.entry.listing.family != "arcade":
            return
        cap = self.config.of(ArcadeSettings).daily_win_cap
        round = None if wager.opens_round else self.places.of(wager.player).round
        if cap and wager.entry.game.traits.pays_money:
            left = max(0, minor(self.config, cap) - self._net_today(wager.player))
            if wager.opens_round and not left:
                hours, minutes = hours_and_minutes(DAY_MS - self.clock.wall() % DAY_MS)
                raise Refusal("daily-cap", amount=exact_coins(cap), hours=hours, minutes=minutes)
            if round and wager.amount > minor(self.config, SMALL_STAKE) and _top_profit(round, wager) > left:
                raise Refusal("over-daily-cap", amount=exact_coins(left // minor(self.config, 1)))
        if round and round.record.setup and not round.record.transfers:  # its first stake, perhaps after a reload
            entry = self.catalogue[wager.entry.id]
            entry.check_open()
            if (reason := entry.game.unavailable(round.record.setup)) is not None:
                raise Refusal("unavailable", reason)


def _top_profit(round: Round, wager: Wager) -> int:
    """The most that a seat could gain, if this stake raises it. The price of a game of skill does not."""
    seat = round.seats[wager.player.id]
    before = {wager.name: 0} | round.record.seats[seat].stakes
    after = before | {wager.name: before[wager.name] + wager.amount}
    added = round.top_payout(seat, after) - round.top_payout(seat, before) - wager.amount
    return max(0, round.top_payout(seat, after) - sum(after.values())) if added > 0 else 0
