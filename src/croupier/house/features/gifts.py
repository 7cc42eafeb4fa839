"""What players get for nothing: their starting money and items, `/daily` and `/refill`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from croupier.core.assets import thing_asset
from croupier.core.durations import hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.core.settings import write_duration
from croupier.core.words import Joined, Say, Words
from croupier.house.base.assets import Assets
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.features.hooks import Hooks
from croupier.house.money.ledger import Ledger
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.places import Places
from croupier.house.sessions.commands import Call, Command
from croupier.store.ledger import Account

DAILY_CLAIMED = Note("daily", int, 0)


def _refilled(currency: str) -> Note[int]:
    return Note(f"refill {currency}", int, 0)


@dataclass(frozen=True)
class Gifts:
    config: CurrentConfig
    clock: Clock
    assets: Assets
    notes: PlayerNotes
    ledger: Ledger
    places: Places
    checks: Sequence[Callable[[Player, str], bool]]

    def install(self, hooks: Hooks) -> None:
        hooks.on_created.append(self._give_start)
        hooks.ways_to_money.append(self._claimable)
        hooks.commands.add(Command(("daily",), self._claim_daily, help=Say("help.daily"), takes=""))
        hooks.commands.add(Command(("refill",), self._refill, help=Say("refill.help"), takes=""))

    def daily_gifts(self, player: Player) -> dict[str, int]:
        settings = self.config.settings
        return self._allowed(player, {id: settings.minor(id, each.daily) for id, each in settings.currencies.items()})

    def may_have(self, player: Player, asset: str) -> bool:
        """Whether the player is ever given this for nothing."""
        return all(check(player, asset) for check in self.checks)

    def daily_wait_ms(self, player: Player) -> int:
        return self._wait_ms(player, DAILY_CLAIMED, self.config.settings.daily_interval)

    def refill_waits_ms(self, player: Player) -> dict[str, int]:
        """Each currency that the player can have refilled, with the time until they may."""
        currencies = self.config.settings.currencies
        return {id: self._wait_ms(player, _refilled(id), currencies[id].refill.every) for id in self._refills(player)}

    def _claimable(self, player: Player, currency: str) -> Iterator[Words]:
        """A link for each gift of this currency that the player can have now."""
        if currency in self.daily_gifts(player) and not self.daily_wait_ms(player):
            yield Say("refill.try-daily")
        if self.refill_waits_ms(player).get(currency) == 0:
            yield Say("refill.try-refill")

    def _wait_ms(self, player: Player, claimed: Note[int], every_ms: int) -> int:
        return max(0, every_ms - self.notes.since_ms(player, claimed)) if claimed.is_set(player) else 0

    def _refills(self, player: Player) -> dict[str, int]:
        settings = self.config.settings
        return self._allowed(
            player, {id: settings.minor(id, each.refill.amount) for id, each in settings.currencies.items()}
        )

    def _refill(self, call: Call) -> None:
        player, settings = call.player, self.config.settings
        if not (amounts := self._refills(player)):
            raise Refusal("no-refill")
        if not (short := [id for id in amounts if player.balance(id) < settings.smallest_stake_of(id)]):
            raise Refusal("refill-not-needed")
        rounds = (*self.places.running_rounds(player), *self.places.of(player).paused.values())
        at_stake = {round.record.asset for round in rounds if round.record.seats[round.seats[player.id]].staked}
        if not (short := [id for id in short if id not in at_stake]):
            raise Refusal("refill-at-stake")
        waits = self.refill_waits_ms(player)
        if not (due := [id for id in short if not waits[id]]):
            hours, minutes = hours_and_minutes(min(waits[id] for id in short))
            raise Refusal("refill-claimed", hours=hours, minutes=minutes)
        for id in due:
            self.notes.set(player, _refilled(id), self.clock.wall())
            self.ledger.transfer(Account.MINT, player, id, amounts[id], "refill")
        call.reply(Say("refill.given", amounts=Joined(*(self.assets.words(id, amounts[id]) for id in due), by=", ")))

    def _give_start(self, player: Player) -> None:
        settings = self.config.settings
        gifts = {id: settings.minor(id, currency.start) for id, currency in settings.currencies.items()}
        gifts |= {thing_asset("item", id): count for id, count in settings.starting_items.items()}
        for asset, amount in self._allowed(player, gifts).items():
            self.ledger.transfer(Account.MINT, player, asset, amount, "start")

    def _claim_daily(self, call: Call) -> None:
        player = call.player
        if not (gifts := self.daily_gifts(player)):
            raise Refusal("no-daily")
        if left_ms := self.daily_wait_ms(player):
            hours, minutes = hours_and_minutes(left_ms)
            raise Refusal("daily-claimed", hours=hours, minutes=minutes)
        self.notes.set(player, DAILY_CLAIMED, self.clock.wall())
        for id, amount in gifts.items():
            self.ledger.transfer(Account.MINT, player, id, amount, "daily")
        amounts = Joined(*(self.assets.words(id, amount) for id, amount in gifts.items()), by=", ")
        call.reply(Say("house.daily", amounts=amounts, interval=write_duration(self.config.settings.daily_interval)))

    def _allowed(self, player: Player, gifts: Mapping[str, int]) -> dict[str, int]:
        return {asset: amount for asset, amount in gifts.items() if amount and self.may_have(player, asset)}
