"""The contract that every game meets. docs/adding-a-game.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from croupier.core.chance import Chance
from croupier.core.options import Option
from croupier.core.scene import Art, Fact, Scene
from croupier.core.settings import GameSettings
from croupier.core.words import Words

Seat: TypeAlias = int
Ms: TypeAlias = int  # on the round's own clock, which starts at 0 and stops during a pause

MAIN = "main"


class Move(Struct, frozen=True, gc=False):
    """A move as written in an offer, such as `reveal 12`, split at its first space."""

    verb: str
    arg: str = ""

    @property
    def number(self) -> int:
        return int(self.arg)


class Stake(Struct, frozen=True):
    """A share of the seat's main stake, or else an `amount` of whole coins. Stakes of one name add up."""

    name: str = MAIN
    of_main: Fraction | None = None
    amount: int = 0


class Offer(Struct, frozen=True):
    """The house takes the stake and plays the move, or does neither."""

    move: str
    stake: Stake | None = None
    needs: int = 0  # whole coins that the player must have, though none are taken


class Times(Struct, frozen=True):
    """A multiple of one named stake, money or items, rounded down. 1 gives it back."""

    seat: Seat
    multiple: Fraction
    stake: str = MAIN


class Prize(Struct, frozen=True):
    """Whole coins of the round's currency, or a quantity of a thing named by core/assets.py."""

    seat: Seat
    quantity: int
    asset: str = ""


class Pot(Struct, frozen=True):
    """Every stake, less the fee, split among the winners. No winners is a draw, and refunds all."""

    winners: tuple[Seat, ...]


Payout: TypeAlias = Times | Prize | Pot


class Setup(Struct, frozen=True, omit_defaults=True):
    """All that a round starts from, apart from config and chance."""

    options: dict[str, str] = {}  # by option name; an optional one that was not chosen is absent
    seats: int = 1
    cap: Fraction | None = None  # the largest multiple of the main stake that the house will pay
    memory: Any = None  # what `Game.memory` kept from this player's, or this live table's, last round
    facts: dict[str, Any] = {}  # those named by `Traits.facts`


class Traits(NamedTuple):
    restart: Literal["resume", "void"] = "resume"
    real_time: bool = False  # wakes are ticks: they are saved about once a second, and players sit to steer
    rewind_ms: Ms = 0  # how late an input may be and still count at the time the player saw; only without secrets
    facts: tuple[str, ...] = ()  # what the house should look up for `Setup.facts`
    pass_move: str = ""  # played for a solo player who can afford none of the offers beside it


Config = TypeVar("Config", bound=GameSettings)
State = TypeVar("State", bound=Struct)
View = TypeVar("View")


class Game(ABC, Generic[Config, State, View]):
    """The rules under one config. A state is a frozen struct that survives JSON, and each step returns a new one."""

    state_type: ClassVar[type[Struct]]
    version: ClassVar[int] = 1  # raise it when the same seed and moves would play differently
    traits: ClassVar[Traits] = Traits()

    def __init__(self, config: Config) -> None:
        self.config = config

    # Before a round

    def options(self) -> Sequence[Option]:
        """What is typed after the stake."""
        return ()

    def seat_counts(self) -> Sequence[int]:
        return (1,)

    def top_multiple(self, setup: Setup) -> Fraction:
        """The most that a round can pay, in main stakes. The house refuses a stake if this passes `setup.cap`."""
        return Fraction(0)

    def unavailable(self, setup: Setup) -> Words | None:
        """Why this round cannot start, if it cannot."""
        return None

    def pays(self) -> Sequence[Fact]:
        """The pay table on the rules page."""
        return ()

    def rule_arguments(self) -> Mapping[str, Words | int]:
        """Values for the `{arguments}` in the texts `<id>.tagline`, `<id>.how` and `<id>.win`."""
        return {}

    def warnings(self) -> Sequence[str]:
        """What an owner should know about this config."""
        return ()

    @abstractmethod
    def art(self) -> Mapping[str, Art]:
        """Every picture that a scene can name, and `<id>/cover` (4 by 3) for the lobby."""

    # The rules

    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> State: ...

    @abstractmethod
    def play(self, state: State, seat: Seat, move: Move, now: Ms, chance: Chance) -> State:
        """Only ever given a move that is on offer."""

    def wake_at(self, state: State) -> Ms | None:
        """When the game next acts by itself. This is secret: a visible countdown belongs in the view."""
        return None

    def wake(self, state: State, now: Ms, chance: Chance) -> State:
        raise NotImplementedError

    @abstractmethod
    def leave(self, state: State, seat: Seat, now: Ms, chance: Chance) -> State:
        """Price walking away. When the last player has left, wakes alone must end the round."""

    def idle_ms(self) -> Ms | None:
        """How long a solo round may wait for a move."""
        return getattr(self.config, "idle", 120_000)

    def idle(self, state: State, now: Ms, chance: Chance) -> State:
        """Settle for a solo player who does nothing."""
        return self.leave(state, 0, now, chance)

    def can_pause(self, state: State) -> bool:
        """Whether leaving, idling or a lost connection now stops the clock instead."""
        return False

    def resume(self, state: State, now: Ms) -> State:
        return state

    def can_join(self, state: State) -> bool:
        """Whether a live table's round still takes bets."""
        return False

    def join(self, state: State, seat: Seat, options: Mapping[str, str], now: Ms) -> State:
        raise NotImplementedError

    @abstractmethod
    def over(self, state: State) -> bool: ...

    @abstractmethod
    def payouts(self, state: State) -> Sequence[Payout]:
        """All that has been won and shown so far. It only ever grows, and is paid as it does."""

    # What players see

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View:
        """What this seat may know. None is a spectator."""

    def secrets(self, state: State, seat: Seat | None) -> Sequence[str | tuple[str, int]]:
        """The state's fields, or indices in them, that this seat must not know now. Tests hold `view` to it."""
        return ()

    @abstractmethod
    def offers(self, view: View) -> Sequence[Offer]:
        """The only test of what is legal. A spectator has none."""

    @abstractmethod
    def draw(self, view: View) -> Scene: ...

    def bet(self, state: State) -> str | None:
        """For a game whose return depends on a bet made on the board: that bet's key in `Figures.options`.

        Players are shown its return, or none while it is no such key.
        """
        return None

    # After a round

    def score(self, state: State) -> int | None:
        """The entry for the high-score table."""
        return None

    def tally(self, state: State, seat: Seat) -> Mapping[str, int]:
        """Counts to add to the player's record of this game, such as busts."""
        return {}

    def memory(self, state: State) -> Any:
        """JSON for the next round's `Setup.memory`."""
        return None

    def banked(self, state: State) -> Sequence[Prize]:
        """What a player has earned but not yet taken. It is paid if the round has to be voided."""
        return ()


AnyGame: TypeAlias = Game[Any, Any, Any]
