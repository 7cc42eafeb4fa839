"""One balance: who has it, and showing them their server's money as part of their wallet."""

from dataclasses import dataclass, field

from croupier.cashier.cashier import PERMISSION, Cashier
from croupier.core.durations import MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.base.screens import Entry
from croupier.house.base.tasks import Tasks
from croupier.house.features.hooks import Hooks
from croupier.house.players.access import Access
from croupier.house.players.accounts import Accounts
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.house.sessions.commands import Call, Command
from croupier.store.cashier import Passage

OPTED_OUT = Note("cashier-by-hand", bool, False)
LOOK = "cashier-look"  # the cooldown between two looks at a player's balance there
FRESH_MS = MINUTE_MS
ARRIVAL_FRESH_MS = 2000


@dataclass
class OneBalance:
    """Keeps `Player.reserves` up to date for those whose stakes may draw on the owner's server."""

    config: CurrentConfig
    clock: Clock
    tasks: Tasks
    access: Access
    accounts: Accounts
    notes: PlayerNotes
    updates: Updates
    cashier: Cashier
    _to_look_at: dict[Player, None] = field(default_factory=dict, init=False)

    def install(self, hooks: Hooks) -> None:
        hooks.on_minecraft_account_seen.append(self._seen)
        self.cashier.book.on_changed.append(self._passage_changed)
        self.config.on_reload(self._reloaded)

    def command(self) -> Command:
        return Command(("auto",), self._switch, PERMISSION, complete=lambda call: ("on", "off"))

    @property
    def is_on(self) -> bool:
        return self.cashier.settings.enabled and self.cashier.settings.money.auto

    def applies_to(self, player: Player) -> bool:
        return player.uuid is not None and self.is_on and not OPTED_OUT.of(player)

    def entries(self, player: Player) -> list[Entry]:
        """The switch on the cashier's screen."""
        if not self.is_on:
            return []
        now, other = ("on", "off") if self.applies_to(player) else ("off", "on")
        detail = (Say(f"cashier.auto.is-{now}"),)
        return [Entry(Say(f"cashier.auto.turn-{other}"), f"/cashier auto {other}", detail, "minecraft:lever")]

    def refresh(self, player: Player, fresh_ms: int = FRESH_MS) -> None:
        """Ask that server for the player's balance, unless that was done lately. Nobody waits for the answer."""
        self._show(player)
        now = self.clock.now()
        if player.reserves and now >= player.cooldowns.get(LOOK, -fresh_ms) + fresh_ms:
            player.cooldowns[LOOK] = now
            if not self._to_look_at:
                self.tasks.spawn(self._look())
            self._to_look_at[player] = None

    def _seen(self, player: Player) -> None:
        if self.is_on:
            self.refresh(player, FRESH_MS if player.sessions or player.asking else ARRIVAL_FRESH_MS)

    def _passage_changed(self, passage: Passage) -> None:
        if self.is_on and (player := self.accounts.loaded.get(passage.player)):
            self._show(player)

    def _reloaded(self) -> None:
        for player in self.accounts.loaded.values():
            self._show(player)

    def _show(self, player: Player) -> None:
        reserves: dict[str, int | None] = {}
        if self.applies_to(player) and self.access.allows(player, PERMISSION):
            book, currency = self.cashier.book, self.cashier.settings.money.currency
            # What is on its way there has left the wallet, and is still the player's.
            leaving = sum(
                each.amount
                for each in book.of(player)
                if (each.direction, each.asset) == ("out", currency) and each.state != "parked"
            )
            there = book.there.get(player.id)
            reserves[currency] = (leaving or None) if there is None else max(0, there + leaving)
        if reserves != player.reserves:
            player.reserves, player.wallet = reserves, None
            self.updates.show(player)

    async def _look(self) -> None:
        """One player at a time, so that a transfer never queues behind a crowd of looks."""
        while self._to_look_at:
            player = next(iter(self._to_look_at))
            try:
                await self.cashier.courier().look(player, self.cashier.settings.money.currency)
            except Refusal as refusal:  # the last known balance stays
                if refusal.code == "cashier-down":  # so look again at the next poll
                    player.cooldowns[LOOK] = self.clock.now() - FRESH_MS + self.cashier.settings.poll
            finally:
                del self._to_look_at[player]
            self._show(player)
        if self.cashier.server.faults:
            self.cashier.wake()

    def _switch(self, call: Call) -> None:
        player, words = call.player, [word.lower() for word in call.words]
        self.cashier.require_open(player)
        if not self.is_on:
            raise Refusal("no-one-balance")
        if words not in ([], ["on"], ["off"]):
            raise call.usage("[on|off]")
        if words:
            self.notes.set(player, OPTED_OUT, words == ["off"] or None)
            self.refresh(player, ARRIVAL_FRESH_MS)
        call.reply(Say(f"cashier.auto.is-{'on' if self.applies_to(player) else 'off'}"))
