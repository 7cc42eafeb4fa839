"""What an admin's lookups answer. The page gets these as JSON, and the commands put them into words."""

from msgspec import Struct

from croupier.core.playthrough import Entry
from croupier.core.words import Words


class Amount(Struct, frozen=True):
    asset: str
    amount: str
    text: Words


class Transfer(Struct, frozen=True):
    at_ms: int
    kind: str
    source: str  # a player's name, or a house account in brackets
    target: str
    amount: Amount


class LiveRound(Struct, frozen=True):
    id: str
    game: Words
    family: str
    table: str
    seats: int
    players: list[str]  # the first few
    staked: Amount
    waiting: bool
    age_ms: int


class SeatReport(Struct, frozen=True):
    name: str  # empty for a bot
    staked: Amount
    paid: Amount
    prizes: list[Amount]
    refunded: bool
    refundable: bool


class RoundReport(Struct, frozen=True):
    """Until a round has ended it has no seed, moves or draws here, since an admin may be playing in it."""

    id: str
    game: Words
    state: str  # open, paused, played or void
    ended_ms: int
    seed_hash: str
    seats: list[SeatReport]
    transfers: list[Transfer]
    server_seed: str = ""
    client_seed: str = ""
    moves: list[Entry] = []
    draws: list[tuple[str, str]] | None = None  # None if it cannot be replayed


class PastRound(Struct, frozen=True):
    id: str
    game: Words
    ended_ms: int
    staked: Amount
    paid: Amount
    result: str


class Logged(Struct, frozen=True):
    id: str
    at_ms: int
    admin: str
    action: str
    player: str
    subject: str
    amount: Amount | None
    reason: str


class PlayerReport(Struct, frozen=True):
    name: str
    uuid: str | None
    fronts: list[str]
    banned: str  # the reason, or empty
    banned_until_ms: int | None
    muted: str
    muted_until_ms: int | None
    groups: list[str]
    listed_groups: list[str]
    balances: list[Amount]
    open_rounds: list[LiveRound]
    rounds: list[PastRound]
    has_older: bool
    transfers: list[Transfer]
    log: list[Logged]
