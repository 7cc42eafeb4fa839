"""The house: one object that holds the parts together, and the fronts' way in."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from croupier.core.config import Config
from croupier.core.listing import Listing
from croupier.core.refusal import Refusal
from croupier.core.scene import Art
from croupier.core.words import Words
from croupier.house import proof, stakes
from croupier.house.accounts import Accounts
from croupier.house.admin.office import Office
from croupier.house.archive import Archive, outlive_process
from croupier.house.audience import Audience
from croupier.house.bank import Bank
from croupier.house.catalogue import GameEntry, Workers, return_warnings
from croupier.house.claims import Claims
from croupier.house.clock import Clock, Ids
from croupier.house.commands import Commands
from croupier.house.floor import Floor, FloorSettings
from croupier.house.messenger import Messenger
from croupier.house.outbox import Outbox
from croupier.house.outside import CodeSignIn
from croupier.house.permissions import Permissions
from croupier.house.placeholders import Placeholders
from croupier.house.player import Player
from croupier.house.results import Results
from croupier.house.round import Round
from croupier.house.screens import Screen
from croupier.house.settings import COINS, HouseSettings
from croupier.house.stakes import Wager
from croupier.house.status import Listener, Request, Status
from croupier.house.table import Table
from croupier.house.visits import OneAnswer, Visit, stay_present
from croupier.store import ledger, players, rounds
from croupier.store.database import Database, StoreError
from croupier.store.rounds import SeatRow

log = logging.getLogger(__name__)

SWEEP_MS = 60_000
CLOSING_S = 10


class House:
    """It runs on one event loop, and changes its memory without waiting. `Outbox` makes that durable."""

    def __init__(
        self,
        config: Config,
        listings: Mapping[str, Listing],
        database: Database,
        clock: Clock,
        workers: Workers,
        read_config: Callable[[], Awaitable[Config]],
        entropy: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.config = config
        self.settings = config.of(HouseSettings)
        self.listings = listings
        self.catalogue = {id: GameEntry(listing, config.games[id]) for id, listing in listings.items()}
        self.database = database
        self.clock = clock
        self.workers = workers
        self.entropy = entropy
        self._read_config = read_config
        self._after_reload: list[Callable[[], None]] = []

        self.halted: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self.is_closing = False
        self.tasks: set[asyncio.Task[None]] = set()
        self.figures_ready = asyncio.Event()
        self.ids = Ids(clock)
        self.outbox = Outbox(self)
        self.claims = Claims(self)
        self.bank = Bank(self)
        self.accounts = Accounts(self)
        self.archive = Archive(self)
        self.results = Results(self)
        self.audience = Audience(self)
        self.messenger = Messenger(self)
        self.commands = Commands(self)
        self.placeholders = Placeholders()
        self.office = Office()
        self.floor = Floor(config.home, config.of(FloorSettings))
        self.outbox.sealers += [self.archive.seal, self.accounts.seal, self.results.seal, self.bank.seal]

        self.rounds: dict[int, Round] = {}  # those that wait or run
        self.tables: dict[str, Table] = {}
        self.notes: dict[str, Any] = {}

        # Where features hook in. Checks and gates refuse by raising.
        self.wager_checks: list[Callable[[Wager], None]] = []
        self.admission: list[Callable[[Player], None]] = []
        self.gates: list[Callable[[Player, Request], None]] = []
        self.may_gift: Callable[[Player, str], bool] = lambda player, asset: True
        self.facts: dict[str, Callable[[Player, GameEntry], Any]] = {}
        self.more_art: list[Callable[[], Mapping[str, Art]]] = []
        self.code_sign_in: CodeSignIn | None = None
        self._art: dict[str, Art] | None = None
        self._screen_viewers: dict[str, dict[Player, None]] = {}

    # Opening, reloading and closing

    async def open(self) -> None:
        self.ids.latest = await ledger.latest_id(self.database)
        self.notes = await players.read_notes(self.database, players.HOUSE_NOTES)
        self.bank.keep_decimals(self.settings)
        await self.claims.open()
        try:
            await self.outbox.stored()
        except Refusal:
            raise StoreError(f"the open rounds cannot be taken up: {self.halted.result()}") from None
        self.spawn(self._compute_figures())
        self._sweep()

    async def reload(self) -> list[str]:
        """All or nothing: raises `BadConfig`, or swaps everything and returns the warnings."""
        config = await self._read_config()
        settings, catalogue = config.of(HouseSettings), {}
        for id, old in self.catalogue.items():
            is_same = config.games[id] == old.config
            catalogue[id] = old if is_same else GameEntry(old.listing, config.games[id], old.command_names)
        figures = await self.workers.figures(
            list(catalogue.values()), stakes.smallest_stake(settings, settings.default_currency)
        )
        self.bank.keep_decimals(settings)
        for id, entry in catalogue.items():
            entry.figures = figures.get(id)
        self.config, self.settings, self.catalogue, self._art = config, settings, catalogue, None
        self.floor.reload(config.of(FloorSettings))
        for callback in self._after_reload:
            callback()
        for warning in (warnings := self.warnings()):
            log.warning("%s", warning)
        return warnings

    def on_reload(self, callback: Callable[[], None]) -> None:
        """Also called once the first figures are in."""
        self._after_reload.append(callback)

    async def close(self) -> None:
        self.is_closing = True
        for task in self.tasks:
            task.cancel()
        if not self.outbox.failure:
            for round in list(self.rounds.values()):
                outlive_process(round)
            with suppress(TimeoutError, Refusal):  # what cannot be stored now is settled by the next start
                await asyncio.wait_for(self.outbox.stored(), CLOSING_S)
        self.outbox.failure = self.outbox.failure or ConnectionAbortedError("the house is closed")

    def warnings(self) -> list[str]:
        return [
            *map(str, self.config.warnings),
            *(each for entry in self.catalogue.values() for each in return_warnings(entry)),
        ]

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs beside play until it is done or the house closes."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._task_done)

    # For the fronts

    def admit(self, player: Player) -> None:
        """Refuses a player who may not come in."""
        for check in self.admission:
            check(player)

    def enter(self, player: Player, listener: Listener, front: str = "web") -> Visit:
        self.admit(player)
        if not self.accounts.is_current(player):
            raise Refusal("not-signed-in")
        visit = Visit(self, player, listener, front)
        player.visits.append(visit)
        self.accounts.here[player] = None
        self.messenger.hand_over_saved(player)
        self.outbox.show(player)
        self._explain_delay(listener)
        return visit

    async def ask(self, player: Player, request: Request) -> Status:
        answer = OneAnswer()
        player = await self.accounts.by_id(player.id) or player  # a slow request can outlast the player's copy
        stay_present(self, player)
        self.messenger.hand_over_saved(player)
        player.asking += 1
        try:
            await Visit(self, player, answer, "web").send(request)
        finally:
            player.asking -= 1
        return await answer.status

    async def proof(self, player: Player | None, round_id: str) -> dict[str, Any]:
        """Only for those who sat in the round, since its seed also shows the hands that were never turned over."""
        record = await self.archive.finished(round_id)
        if (
            record is None
            or record.setup is None
            or (player and all(seat.player != player.id for seat in record.seats))
        ):
            raise Refusal("no-proof")
        if (entry := await self.archive.entry_for(record)) is None:
            raise Refusal("rules-changed", seed=record.server_seed.hex())
        try:
            return proof.prove(record, entry.game, entry.config_json)
        except Exception as error:  # a round that was voided because its game threw
            raise Refusal("no-proof") from error

    async def history(self, player: Player, game: str | None = None, most: int = 20, skip: int = 0) -> list[SeatRow]:
        return await rounds.read_history(self.database, player.id, game, most, skip)

    @property
    def art(self) -> Mapping[str, Art]:
        if self._art is None:
            entries = {*self.catalogue.values(), *(round.entry for round in self.rounds.values())}
            ordered = sorted(entries, key=lambda entry: (entry is self.catalogue.get(entry.id), entry.id))
            sources = [*(entry.art for entry in ordered), *(more() for more in self.more_art)]
            self._art = {name: art for source in sources for name, art in source.items()}
        return self._art

    # For features

    def allows(self, player: Player, permission: str) -> bool:
        if not permission:
            return True
        permissions = self.config.of(Permissions)
        listed = permissions.groups_of(player.uuid, player.name) if player.uuid else ()
        return permissions.allows((*player.notes.get("groups", ()), *listed), permission)

    def usual_currency(self, entry: GameEntry) -> str:
        """The one that a game's records count."""
        return COINS if entry.listing.family == "arcade" else self.settings.default_currency

    def tell(self, player: Player, words: Words, keep: bool = False, quiet: bool = False) -> None:
        self.messenger.tell(player, words, keep, quiet)

    def show(self, player: Player, screen: Screen | Callable[[], Screen], topic: str = "") -> None:
        """Opens a screen. One given as a function is drawn anew with each status, and when its topic is refreshed."""
        player.screen = (lambda: screen) if isinstance(screen, Screen) else screen
        player.screen_topic = topic
        player.screen_serial += 1
        if topic:
            self._screen_viewers.setdefault(topic, {})[player] = None
        self.outbox.show(player)

    def refresh(self, topic: str) -> bool:
        """Says whether anyone is looking."""
        viewers = [each for each in self._screen_viewers.pop(topic, ()) if each.screen and each.screen_topic == topic]
        for player in viewers:
            self._screen_viewers.setdefault(topic, {})[player] = None
            self.outbox.show(player)
        return bool(viewers)

    def note(self, name: str, value: Any) -> None:
        """Keep a small JSON value of the house's own."""
        players.write_note(self.outbox.batch, players.HOUSE_NOTES, name, value)
        self.notes[name] = value

    def _explain_delay(self, listener: Listener) -> None:
        """A visit's first status waits for a commit, which may be failing already or be about to."""
        outbox, explain = self.outbox, partial(listener.refused, Refusal("store-down"), "")
        if outbox.failure:
            explain()
        else:
            outbox.on_failure.append(explain)
            outbox.after_commit(partial(outbox.on_failure.remove, explain))

    async def _compute_figures(self) -> None:
        entries = list(self.catalogue.values())
        try:
            figures = await self.workers.figures(
                entries, stakes.smallest_stake(self.settings, self.settings.default_currency)
            )
            for entry in entries:
                entry.figures = figures.get(entry.id)
        finally:
            self.figures_ready.set()
        for callback in self._after_reload:
            callback()
        for warning in self.warnings():
            log.warning("%s", warning)

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Work beside play failed", exc_info=task.exception())

    def _sweep(self) -> None:
        if not self.outbox.failure:
            self.accounts.forget_absent()
        for topic, viewers in self._screen_viewers.items():
            self._screen_viewers[topic] = {each: None for each in viewers if each.screen}
        if not self.is_closing:
            self.clock.call_later(SWEEP_MS, self._sweep)
