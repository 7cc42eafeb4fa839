"""All that a front needs to show one player. A status reaches a front only after what it shows is stored."""

from collections.abc import Mapping
from typing import Literal, Protocol, TypeAlias

from msgspec import Struct

from croupier.core.game import Range
from croupier.core.refusal import Refusal
from croupier.core.scene import Button, Fact, Scene
from croupier.core.text.texts import Message, Seating
from croupier.core.words import Words
from croupier.families.cardtable import Particles
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.screens import Screen

HASTE_MS = 600
# A press is hasty within HASTE_MS of another on the same spot, or of its control's taking another's place.
Press: TypeAlias = Literal["", "meant", "hasty"]


class Request(Struct, frozen=True, gc=False):
    """A line as typed in chat (a command starts with /), or a move. A `key` makes a repeat act once."""

    key: str = ""
    line: str = ""
    round: str = ""
    move: str = ""
    seen_ms: int | None = None  # the round time on the player's screen when they pressed
    press: Press = ""  # empty for what is typed or sent by a program. A hasty press spends nothing


class LaterScene(Struct, frozen=True, gc=False):
    """A step of a reveal that is still to be shown."""

    at_ms: int
    scene: Scene


class RoundStatus(Struct, frozen=True, gc=False):
    """A round as one reader sees it.

    Word the scene with `texts.plain(words, seating)`. Amounts are decimal strings, or counts of items.
    """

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
    ranges: tuple[Range, ...] = ()  # the legal moves that have a free number
    leave_warning: Words = ""  # what leaving would cost now, if anything
    rush_ms: int = 0  # how far turbo has just moved the clock on. A front may run through that quickly
    entry: GameEntry | None = None  # the rules that it is played by, which a reload does not change
    betting_hash: str = ""  # at a live table: the seed hash of the round that a bet would go to now
    has_moves: bool = False  # somebody has made a move in it
    step_ms: int = 0  # the time of the move or wake that `scene` shows. In a reveal `now_ms` may be short of it
    later: tuple[LaterScene, ...] = ()  # for a client that waits until each is due. No status will bring them then


# The part of a round's status that seldom changes, after all that it was made from.
Outline: TypeAlias = tuple[object, RoundStatus]


class SeatStatus(Struct, frozen=True):
    """A player's seat at a table, and how it behaves in the hall."""

    chair: int | None = None  # None where it is the seat in the round
    sits: bool = True  # else the player stands behind the chair
    has_board: bool = True  # False while the player may wait anywhere
    has_felt: bool = False  # cards lie on the table, under the board
    reach: float | None = None  # how far from the table the player may go and keep the seat
    holds_player: bool = True  # without a reach: whether one who walks off is put back, or else leaves
    allows_commands: bool = False  # those that have nothing to do with the game
    click: str = ""  # what a right click beside the board's buttons runs
    sneak: str = ""  # what a sneak runs. It takes a second one while the round has a `leave_warning`
    clock_over_hotbar: bool = False  # else it is a boss bar
    particles: Particles | None = None  # over the player, for all to see. None puts them beside the board


class TableSign(Struct, frozen=True):
    """What a table in the hall shows and offers to those who do not sit at it."""

    lines: tuple[Words, ...] = ()  # of its hologram, with the game's name first
    free_chairs: tuple[int, ...] = ()
    click: str = ""  # what a click on it runs
    chair_click: str = ""  # what one on a chair runs, if that differs. {} is the chair's number, from 1
    dealer_cards: tuple[str, ...] = ()  # the art of the cards on the felt
    chair_cards: Mapping[int, tuple[str, ...]] = {}


class TableView(Struct, frozen=True):
    """A table in the hall as a passer-by sees it."""

    sign: TableSign = TableSign()
    round: RoundStatus | None = None  # once it has started
    sent_ms: int = 0  # on the house's clock


class Title(Struct, frozen=True):
    """Large text in the middle of the view, such as a countdown or a verdict."""

    text: Words
    subtitle: Words = ""


class RunPanel(Struct, frozen=True):
    """What is added to the board during a run of automatic bets."""

    facts: tuple[Fact, ...]
    stop: Button
    game: str
    round: str = ""  # the last that it began
    ending: Words = ""  # why it is over, once it is


class Wallet(Struct, frozen=True, gc=False):
    """A player's balances as a status carries them. Most statuses follow no transfer, so it is kept."""

    edition: int  # of the config that it was written under
    balances: Mapping[str, str]
    things: Mapping[str, int]


class Status(Struct, frozen=True, gc=False):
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
    seat: SeatStatus | None = None
    turbo: bool = False
    run: RunPanel | None = None  # the run of automatic bets that is under way, else the last


class Listener(Protocol):
    """A front's end of a session. `key` is that of the request being answered, and None for any other change."""

    def update(self, status: Status, key: str | None) -> None: ...

    def refused(self, refusal: Refusal, key: str) -> None: ...

    def dismissed(self, reason: Words) -> None:
        """The house has ended the session, as for a ban."""
