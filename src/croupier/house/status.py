"""All that a front needs to show one player. A status reaches a front only after what it shows is stored."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from croupier.core.refusal import Refusal
from croupier.core.scene import Button, Scene
from croupier.core.texts import Message, Seating
from croupier.core.words import Words
from croupier.house.screens import Screen


class Request(Struct, frozen=True):
    """A line as typed in chat (a command starts with /), or a move. A `key` makes a repeat act once."""

    key: str = ""
    line: str = ""
    round: str = ""
    move: str = ""
    seen_ms: int | None = None  # the round time on the player's screen when they pressed


class RoundStatus(Struct, frozen=True):
    """Word the scene with `texts.plain(words, seating)`. Amounts are decimal strings, or counts of items."""

    id: str
    game: str
    over: bool
    offers: tuple[str, ...]
    staked: str
    paid: str
    scene: Scene
    seating: Seating
    now_ms: int  # the round's clock at `Status.sent_ms`; it runs on after the round is over
    seed_hash: str
    currency: str  # empty for an item stake
    heading: Words  # the stake, or a match's pot
    seat: int | None  # None when watching
    paused: bool = False
    waiting: bool = False  # for players or for the countdown; the scene says so
    shown: bool = True  # False once the player has walked away from the result
    after: tuple[Button, ...] = ()  # AGAIN, CHANGE BET, REMATCH, LEAVE; from `after_ms` on the round's clock
    after_ms: int = 0
    leave_ms: int = 0  # when, on that clock, the hall takes a finished board down
    table: str = ""  # the table in the hall that it is played on
    scene_id: str = ""  # the round that the scene and its clock belong to, if not this one
    pausable: bool = False  # leaving would keep the round for later
    rtp: float | None = None  # what this round's bet returns, if that is known


class Title(Struct, frozen=True):
    """Large text in the middle of the view, such as a countdown or a verdict."""

    text: Words
    subtitle: Words = ""


class Status(Struct, frozen=True):
    sent_ms: int  # on the house's clock
    balances: Mapping[str, str]
    things: Mapping[str, int]  # items and creatures, by asset name
    messages: tuple[Message, ...]
    round: RoundStatus | None  # the current round, else the last
    watching: RoundStatus | None
    screen: Screen | None
    screen_serial: int  # rises whenever a screen is opened, and not when it is redrawn
    next_seed_hash: str
    title: Title | None = None


class Listener(Protocol):
    """A front's end of a visit. `key` is that of the request being answered, and None for any other change."""

    def update(self, status: Status, key: str | None) -> None: ...

    def refused(self, refusal: Refusal, key: str) -> None: ...

    def dismissed(self, reason: Words) -> None:
        """The house has ended the visit, as for a ban."""
