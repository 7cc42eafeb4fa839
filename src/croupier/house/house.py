"""The house: builds the parts, and opens, reloads and closes them."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

from croupier.core.config.loaded import Config
from croupier.core.listing import Listing
from croupier.core.refusal import Refusal
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import Catalogue, GameEntry, Workers, return_warnings
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import HouseNotes
from croupier.house.base.report_queue import ReportQueue
from croupier.house.base.settings import HouseSettings
from croupier.house.base.tasks import Tasks
from croupier.house.cluster.bank import SharedBank
from croupier.house.cluster.claims import SharedClaims
from croupier.house.cluster.copies import PlayerCopies
from croupier.house.cluster.upkeep import Upkeep
from croupier.house.features.admin.audit_log import AuditLog
from croupier.house.features.admin.sections import AdminSections
from croupier.house.features.hooks import Hooks
from croupier.house.money.bank import Bank
from croupier.house.money.ledger import Ledger, keep_decimals
from croupier.house.money.limits import Limits
from croupier.house.money.terms import unplayable_warnings
from croupier.house.players.access import Access
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.key_store import KeyStore
from croupier.house.players.links import Links
from croupier.house.players.messenger import Messenger
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.passwords import Passwords
from croupier.house.players.placeholders import Placeholders
from croupier.house.players.sanctions import Sanctions
from croupier.house.players.screens import Screens
from croupier.house.players.tokens import Tokens
from croupier.house.players.updates import Updates
from croupier.house.rounds.audience import Audience
from croupier.house.rounds.cover import Cover
from croupier.house.rounds.places import Places
from croupier.house.rounds.play_clock import PlayClock
from croupier.house.rounds.proofs import Proofs
from croupier.house.rounds.recovery import Recovery
from croupier.house.rounds.replays import Replays
from croupier.house.rounds.results import Results
from croupier.house.rounds.runner import Runner
from croupier.house.rounds.seating import Seatings
from croupier.house.rounds.statistics import Statistics
from croupier.house.rounds.storage import RoundStore
from croupier.house.seating.bet_commands import BetCommands
from croupier.house.seating.betting import Betting
from croupier.house.seating.floor import Floor, FloorSettings
from croupier.house.seating.leaving import Leaving
from croupier.house.seating.live import LiveParts, LiveSeating
from croupier.house.seating.match.challenges import Challenges
from croupier.house.seating.match.commands import MatchCommands
from croupier.house.seating.match.hall_tables import HallTables
from croupier.house.seating.match.lobby import Lobbies
from croupier.house.seating.match.opening import MatchOpening
from croupier.house.seating.match.parts import MatchParts
from croupier.house.seating.match.practice import Bots
from croupier.house.seating.match.questions import MatchQuestions
from croupier.house.seating.match.seating import MatchSeating
from croupier.house.seating.match.terms import TermsReader
from croupier.house.seating.solo import SoloSeating
from croupier.house.seating.stake_question import StakeQuestion
from croupier.house.seating.table.parts import CardTableParts
from croupier.house.seating.table.seating import TableSeating
from croupier.house.seating.table_views import TableViews
from croupier.house.sessions.commands import Commands
from croupier.house.sessions.presence import Presence
from croupier.house.sessions.presenter import Presenter
from croupier.house.sessions.publisher import Publisher
from croupier.house.sessions.requests import Requests
from croupier.house.sessions.session import Sessions
from croupier.store import ledger, players
from croupier.store.database import Database, StoreError

log = logging.getLogger(__name__)

SWEEP_MS = 60_000
CLOSING_S = 10


class House:
    """Every part of the house, each given the parts that it uses. Only `app` sees the whole.

    The parts run on one event loop and change their memory without waiting. The committer makes that durable.
    """

    def __init__(
        self,
        config: Config,
        listings: Mapping[str, Listing],
        database: Database,
        clock: Clock,
        workers: Workers,
        read_config: Callable[[], Awaitable[Config]],
        entropy: Callable[[int], bytes] = secrets.token_bytes,
        node: int | None = None,
    ) -> None:
        """`node` is this process's number, where several share the database."""
        self.database = database
        self.clock = clock
        self.workers = workers
        self.entropy = entropy
        self._read_config = read_config

        self.config = CurrentConfig(config)
        self.catalogue = Catalogue(listings, config.games)
        self.assets = Assets(self.config)
        self.tasks = Tasks()
        self.ids = Ids(clock, node or 0)
        self.committer = Committer(database, clock)
        self.house_notes = HouseNotes(self.committer)
        shared = None if node is None else SharedClaims(database, self.committer, clock, node)
        self.claims = shared or Claims()

        self._build_players()
        self._build_rounds()
        self._build_sessions()
        self._build_seating()
        self._build_matches()
        self.upkeep = self._build_cluster(shared) if shared else None
        # In this order: a round that cannot be stored is refunded, and a status shows all that goes with it.
        self.committer.flushers += [
            partial(self.round_store.flush, fail=self.runner.fail),
            self.accounts.flush,
            self.key_store.flush,
            self.statistics.flush,
            self.ledger.flush,
            self.bank.flush,
            self.publisher.flush,
            *([shared.flush] if shared else []),
        ]
        self.audit_log = AuditLog(clock, self.ids, self.committer, self.assets)
        self.hooks = Hooks(
            commands=self.commands,
            placeholders=self.placeholders,
            on_minecraft_account_seen=self.access.on_minecraft_account_seen,
            name_checks=self.accounts.name_checks,
            wager_checks=self.limits.wager_checks,
            buy_in_checks=[],
            on_shortfall=self.requests.on_shortfall,
            closing_checks=[],
            gift_checks=[],
            ways_to_money=self.limits.ways_to_money,
            on_created=self.accounts.on_created,
            on_disconnected=self.presence.on_disconnected,
            on_chat=self.requests.on_chat,
            on_posted=self.ledger.on_posted,
            on_settled=self.results.on_settled,
            on_any_settled=self.results.on_any_settled,
            on_counted=self.statistics.on_counted,
            flushers=self.committer.flushers,
            facts=self.betting.facts,
            more_art=self.catalogue.more_art,
            more_things=self.presenter.more_things,
            guests_apart=[],
            admin_sections=AdminSections(),
            admin_warnings=[],
            code_sign_ins=[],
        )

    # fmt: off

    def _build_players(self) -> None:
        config, clock, committer, claims = self.config, self.clock, self.committer, self.claims
        self.updates = Updates(committer)
        self.screens = Screens(self.config, self.updates)
        self.notes = PlayerNotes(committer, claims, clock)
        self.sanctions = Sanctions(self.notes, clock)
        self.access = Access(config, clock, self.notes, self.sanctions)
        self.accounts = Accounts(self.database, committer, clock, self.ids, self.entropy, claims, self.updates)
        self.key_store = KeyStore(self.database, committer, clock, claims)
        self.tokens = Tokens(
            self.database, committer, clock, self.ids, self.tasks, self.entropy, self.accounts, claims, self.notes,
        )
        self.accounts.on_taken_in.append(self.tokens.follow)
        self.links = Links(self.database, committer, clock, self.entropy, self.accounts, self.tokens)
        self.passwords = Passwords(self.database, committer, clock, self.entropy, self.access, self.tokens)
        self.placeholders = Placeholders()
        self.messenger = Messenger(config, clock, self.accounts, claims, self.notes, self.placeholders, self.updates)
        self.ledger = Ledger(committer, clock, self.ids, self.assets, self.accounts, claims, self.updates)
        bank = SharedBank if claims.is_shared else Bank
        self.bank = bank(config, clock, self.database, committer, self.ids)
        self.limits = Limits(config, clock, self.assets, self.access, self.ledger, self.bank)

    def _build_rounds(self) -> None:
        clock, committer, ids = self.clock, self.committer, self.ids
        play_clock = PlayClock(clock, committer)
        self.seatings = Seatings()
        self.places = Places(self.catalogue, self.accounts, self.updates)
        self.round_store = RoundStore(self.database, committer, ids, self.catalogue, self.ledger, play_clock)
        self.report_queue = ReportQueue(self.workers)
        self.proofs = Proofs(self.round_store, self.report_queue)
        self.replays = Replays(self.database, committer, self.round_store, self.proofs)
        self.statistics = Statistics(self.config, clock, ids)
        self.results = Results(self.assets, self.messenger, self.seatings, self.statistics)
        self.cover = Cover(self.assets, self.limits, self.bank)
        self.runner = Runner(
            committer, clock, play_clock, ids, self.assets, self.ledger, self.limits, self.cover, self.messenger,
            self.places, self.seatings, self.round_store, Audience(clock, self.places, self.updates), self.results,
        )
        self.recovery = Recovery(self.database, self.accounts, self.places, self.round_store, self.runner)
        self.accounts.on_loading.append(self.recovery.restore)
        self.accounts.on_loaded.append(self.recovery.refund_unplayable)

    def _build_sessions(self) -> None:
        config, clock, committer = self.config, self.clock, self.committer
        self.commands = Commands(self.access)
        self.presenter = Presenter(config, clock, self.assets, self.places, self.seatings)
        self.publisher = Publisher(committer, self.updates, self.presenter, self.runner)
        self.presence = Presence(config, clock, committer, self.accounts, self.places, self.seatings)
        self.requests = Requests(
            config, committer, self.tasks, self.access, self.claims, self.key_store, self.messenger, self.updates,
            self.places, self.runner, self.commands, self.publisher,
        )
        self.sessions = Sessions(
            committer, self.access, self.accounts, self.messenger, self.updates, self.presence, self.requests,
        )

    def _build_seating(self) -> None:
        config, catalogue, assets, places, runner = self.config, self.catalogue, self.assets, self.places, self.runner
        self.floor = Floor(config.home, config.of(FloorSettings))
        self.table_views = TableViews(self.clock, self.committer, catalogue, self.floor, places, self.publisher)
        self.leaving = Leaving(places, self.seatings)
        self.stake_question = StakeQuestion(config, assets, self.limits, self.screens)
        solo = SoloSeating(config, assets, self.accounts, self.notes, self.messenger, places, runner)
        live_parts = LiveParts(catalogue, self.entropy, self.tasks, self.house_notes, self.messenger, places, runner)
        live = LiveSeating(config, assets, live_parts)
        table_parts = CardTableParts(
            config, self.clock, self.committer, self.tasks, self.entropy, catalogue, assets, self.notes,
            self.messenger, self.screens, self.ledger, self.limits, self.cover, places, runner,
        )
        self.card_tables = TableSeating(table_parts, self.floor)
        self.matches = MatchSeating(config, assets, places, runner)
        self.seatings.update({"solo": solo, "live": live, "table": self.card_tables, "match": self.matches})
        self.betting = Betting(
            config, self.clock, catalogue, self.limits, self.cover, places, runner, self.seatings,
            {"solo": solo, "live": live},
        )
        self.bet_commands = BetCommands(
            config, catalogue, assets, self.screens, self.limits, places, self.betting, self.stake_question,
            self.leaving, live,
        )

    def _build_matches(self) -> None:
        config, catalogue, screens, matches = self.config, self.catalogue, self.screens, self.matches
        terms = TermsReader(config, self.assets, self.limits)
        questions = MatchQuestions(config, self.limits, screens, self.stake_question)
        parts = MatchParts(
            config, self.clock, self.assets, self.access, self.accounts, self.messenger, screens, self.updates,
            self.limits, self.places, self.runner, terms,
        )
        bots = Bots(self.workers, self.tasks, self.entropy)
        self.match_opening = opening = MatchOpening(parts, bots, catalogue, self.limits, matches, questions)
        self.hall_tables = HallTables(catalogue, screens, self.floor, matches, opening)
        lobbies = Lobbies(config, self.clock, catalogue, screens, matches, self.hall_tables)
        challenges = Challenges(
            config, self.clock, self.accounts, self.sanctions, screens, self.places, matches, terms, opening,
            self.hall_tables,
        )
        self.match_commands = MatchCommands(
            config, catalogue, self.accounts, self.leaving, matches, terms, questions, opening, challenges, lobbies,
        )

    def _build_cluster(self, claims: SharedClaims) -> Upkeep:
        claims.copies = PlayerCopies(self.clock, self.access, self.accounts, self.messenger, self.places, self.recovery)
        return Upkeep(
            self.database, self.committer, self.clock, self.ids, self.tasks, self.house_notes, claims, self.accounts,
            self.places, self.seatings, self.runner, self.recovery, self.bank,
        )

    # fmt: on

    async def open(self) -> None:
        """Read what is stored, and take up the rounds that no running process has."""
        self.ids.latest = await ledger.latest_id(self.database)
        self.house_notes.notes = await players.read_notes(self.database, players.HOUSE_NOTES)
        keep_decimals(self.house_notes, self.config.settings)
        await self.bank.open()
        await self.key_store.open()
        await self._store_opening("the request keys")
        await (self.upkeep.start() if self.upkeep else self.recovery.recover_all())
        await self._store_opening("the open rounds")
        self.tasks.spawn(self._compute_figures())
        self._sweep()

    async def reload(self) -> list[str]:
        """Read the files again. Raises `BadConfig` and changes nothing, or swaps it all and returns the warnings."""
        config = await self._read_config()
        settings, entries = config.of(HouseSettings), self.catalogue.under(config.games)
        figures = await self.workers.figures(list(entries.values()), settings.smallest_stake)
        keep_decimals(self.house_notes, settings)
        for id, entry in entries.items():
            entry.figures = figures.get(id)
        self.config.swap(config)
        self.catalogue.swap(entries, (round.entry for round in self.places.rounds.values()))
        self.floor.reload(config.of(FloorSettings))
        self._refine_figures()
        return self._announce_reload()

    async def close(self) -> None:
        committer = self.committer
        self.tasks.close()
        if not committer.failure:
            for round in list(self.places.rounds.values()):
                self.runner.apply_restart_policy(round)
            with suppress(TimeoutError, Refusal):  # what cannot be stored now is settled by the next start
                await asyncio.wait_for(committer.stored(), CLOSING_S)
        committer.failure = committer.failure or ConnectionAbortedError("the house is closed")

    def warnings(self) -> list[str]:
        """What an owner should know about the config in force."""
        returns = (each for entry in self.catalogue.values() for each in return_warnings(entry))
        unplayable = unplayable_warnings(self.config.settings, self.catalogue.values())
        return [*map(str, self.config.loaded.warnings), *returns, *unplayable]

    async def _store_opening(self, what: str) -> None:
        try:
            await self.committer.stored()
        except Refusal:
            raise StoreError(f"{what} cannot be taken up: {self.committer.halted.result()}") from None

    async def _compute_figures(self) -> None:
        entries = list(self.catalogue.values())
        try:
            figures = await self.workers.figures(entries, self.config.settings.smallest_stake)
            for entry in entries:
                entry.figures = figures.get(entry.id)
        finally:
            self.catalogue.figures_ready.set()
        self._announce_reload()
        self._refine_figures()

    def _refine_figures(self) -> None:
        """Replace provisional figures in the background."""

        async def refine(entry: GameEntry) -> None:
            if figures := await self.workers.final_figures(entry, self.config.settings.smallest_stake):
                entry.figures = figures
                self._announce_reload()

        for entry in self.catalogue.values():
            if entry.figures and entry.figures.is_provisional:
                self.tasks.spawn(refine(entry))

    def _announce_reload(self) -> list[str]:
        self.config.announce_reload()
        for warning in (warnings := self.warnings()):
            log.warning("%s", warning)
        return warnings

    def _sweep(self) -> None:
        if not self.committer.failure:
            self.presence.forget_absent()
            self.tokens.forget_absent()
        self.screens.forget_closed()
        if not self.tasks.is_closing:
            self.tasks.spawn(self.key_store.file())
            self.clock.call_later(SWEEP_MS, self._sweep)
