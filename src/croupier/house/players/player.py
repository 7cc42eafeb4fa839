"""A player while the house holds them in memory. Where they sit is kept by `rounds.places`."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from croupier.core.chance import seed_hash
from croupier.core.text.languages import Languages
from croupier.core.text.texts import Message, Texts
from croupier.core.words import Words
from croupier.house.base.clock import Timer
from croupier.house.base.notes import Note
from croupier.house.base.screens import Screen
from croupier.house.base.status import Listener, Outline, RunPanel, Title, Wallet
from croupier.house.players.request_keys import RequestKeys
from croupier.store.players import PlayerRow
from croupier.store.records import Record

MESSAGES_KEPT = 50
CLIENT_SEED = Note("client-seed", str, "")
LANGUAGE = Note("language", str, "")
TURBO = Note("turbo", bool, False)
NO_RESERVES: Mapping[str, int | None] = {}
NO_GAMES: frozenset[str] = frozenset()


class OpenSession(Protocol):
    """One of a player's connections."""

    listener: Listener
    front: str
    waits_until_due: bool

    def dismiss(self, reason: Words) -> None: ...


class Player:
    """One account in memory, with its balances, notes and sessions."""

    __slots__ = (
        "absence_timer", "asking", "balances", "client_language", "cooldowns", "ended_run", "event_games", "hand",
        "has_turbo_on", "id", "keys", "language", "last_round", "messages", "name", "next_seed", "next_seed_hash",
        "notes", "outline", "present_until_ms", "records", "reserves", "revision", "run_panel", "running", "screen",
        "screen_edition", "screen_serial", "screen_topic", "seen_ms", "sessions", "title", "uuid", "wallet",
        "whispered_before", "whispered_by", "why_not_spend",
    )  # fmt: skip

    def __init__(self, row: PlayerRow) -> None:
        # Stored. Change these through the ledger, the notes and the accounts, which write them too.
        self.id = row.id
        self.name = row.name
        self.uuid = row.uuid
        self.set_next_seed(row.next_seed)
        self.last_round = row.last_round
        self.balances: dict[str, int] = {}
        self.notes: dict[str, Any] = {}  # read through a `Note`
        self.language = ""  # the code that they chose with /language. This and the next are copies of notes
        self.has_turbo_on = False
        self.records: dict[str, Record] = {}
        self.keys = RequestKeys()
        self.revision: int | None = None  # of this copy, where several processes have one

        # Presence.
        self.sessions: list[OpenSession] = []
        self.asking = 0  # HTTP requests under way
        self.present_until_ms = 0
        self.absence_timer: Timer | None = None
        self.seen_ms = 0
        self.client_language = ""  # of the browser or game that they last used
        self.cooldowns: dict[str, int] = {}  # when each kind of thing was last done
        self.running: asyncio.Future[None] | None = None  # a command that is waiting for something
        self.why_not_spend = ""  # a refusal's code, while a press is handled that may not spend
        self.hand: Callable[[], tuple[str, int] | None] | None = None  # the hall's answer to what is held

        # By currency, the money elsewhere that a stake may draw on. None is an amount that is not known.
        self.reserves = NO_RESERVES

        self.event_games = NO_GAMES  # those that take their event chips, during a casino night

        # What their next status will carry.
        self.messages: deque[Message] = deque(maxlen=MESSAGES_KEPT)
        self.wallet: Wallet | None = None  # whatever changes what it shows sets it to None
        self.outline: Outline | None = None  # of their own round
        self.whispered_by = ""
        self.whispered_before = ""  # who had written last, before them
        self.run_panel: RunPanel | None = None
        self.ended_run: RunPanel | None = None
        self.title: Title | None = None
        self.screen: Callable[[], Screen] | None = None
        self.screen_topic = ""
        self.screen_serial = 0
        self.screen_edition = 0  # of the config under which the screen was opened

    @property
    def is_guest(self) -> bool:
        return self.uuid is None

    @property
    def client_seed(self) -> str:
        return CLIENT_SEED.of(self) or self.name

    def set_next_seed(self, seed: bytes) -> None:
        self.next_seed, self.next_seed_hash = seed, seed_hash(seed)

    def notes_changed(self) -> None:
        """Renew the copies of what every status asks for."""
        self.language, self.has_turbo_on, self.wallet = LANGUAGE.of(self), TURBO.of(self), None

    def texts(self, languages: Languages) -> Texts:
        """What the house's chat to them is worded by, and what they type is read by."""
        return languages.texts(self.language or self.client_language)

    def is_present(self, now_ms: int) -> bool:
        return bool(self.sessions) or now_ms < self.present_until_ms

    def record_of(self, game: str) -> Record:
        """Their record of a game that they have played. It begins with their first round."""
        return self.records.get(game) or self.records.setdefault(game, Record())

    def balance(self, asset: str) -> int:
        return self.balances.get(asset, 0)

    def funds(self, asset: str) -> int:
        """The balance that the player sees: their wallet, and what is known of a reserve."""
        return self.balances.get(asset, 0) + (self.reserves.get(asset) or 0)

    def may_afford(self, asset: str, amount: int) -> bool:
        """Whether a stake is worth offering. One that needs a draw can still be refused."""
        return self.funds(asset) >= amount or self.reserves.get(asset, 0) is None

    def dismiss(self, reason: Words) -> None:
        """End all of the player's connections."""
        for session in list(self.sessions):
            session.dismiss(reason)
