"""The games as the house holds them: each listing with its config, rules and figures."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from types import MethodType
from typing import Protocol, TypeVar

from croupier.core.felt import Bet, Felt
from croupier.core.figures import Advice, Figures
from croupier.core.game import AnyGame, Game, Setup
from croupier.core.listing import Listing, SeatingKind
from croupier.core.matches import DEFAULT_LEVEL, Level
from croupier.core.options import Choice, Number, Option, Variant
from croupier.core.refusal import Refusal
from croupier.core.scene import Art
from croupier.core.settings import GameSettings, StakeLimits
from croupier.core.slips import laid_on, slip_in
from croupier.core.words import Say, Styled, Words

T = TypeVar("T")


class GameEntry:
    """One game under one config. A round keeps its entry, and so its rules, through any reload."""

    def __init__(
        self,
        listing: Listing,
        config: GameSettings,
        command_names: tuple[str, ...] | None = None,
        rules: type[AnyGame] | None = None,
    ) -> None:
        self.id = listing.id
        self.listing = listing
        self.config = config
        self.game: AnyGame = (rules or listing.game)(config)
        self.figures: Figures | None = None  # until a worker has computed them
        self.command_names = config.commands if command_names is None else command_names
        self.is_stored = False
        # Every status would put these questions, which most games leave to their defaults.
        self.has_board_bets = _overrides(self.game, Game.bet)
        self.has_ranges = _overrides(self.game, Game.ranges)
        self.may_pause = _overrides(self.game, Game.can_pause)

    @cached_property
    def name(self) -> Words:
        return Styled(self.config.display_name) if self.config.display_name else Say(f"{self.id}.name")

    @property
    def screens(self) -> tuple[str, ...]:
        return self.listing.screens or (self.id,)

    @cached_property
    def command(self) -> str:
        if self.listing.family == "arcade":
            return f"/arcade {self.screens[0]}"
        return f"/{self.command_names[0]}" if self.command_names else f"/play {self.id}"

    @cached_property
    def own_limits(self) -> StakeLimits:
        """The game's `wager` section. A package that is older than that section may have a key of its own there."""
        return self.config.wager if isinstance(self.config.wager, StakeLimits) else StakeLimits()

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(self.game.options())

    @cached_property
    def idle_ms(self) -> int | None:
        return self.game.idle_ms()

    @cached_property
    def felt(self) -> Felt | None:
        return self.game.felt()

    @cached_property
    def felt_bets(self) -> Mapping[str, Bet]:
        """The felt's bets, by name and by alias."""
        return {name: bet for bet in (self.felt.bets if self.felt else ()) for name in (bet.name, bet.alias) if name}

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        return tuple(self.game.variants())

    def variant_return(self, variant: Variant) -> float | None:
        return self.figures.options.get(variant.value) if self.figures else None

    @cached_property
    def asks_options(self) -> bool:
        return any(not option.optional for option in self.options)

    @cached_property
    def art(self) -> Mapping[str, Art]:
        return self.game.art()

    @cached_property
    def config_json(self) -> str:
        return self.config.model_dump_json(by_alias=True)

    @cached_property
    def config_hash(self) -> str:
        return hashlib.sha256(f"{self.id} {self.config_json}".encode()).hexdigest()[:24]

    def check_open(self) -> None:
        """Refuse if the owner has switched the game off."""
        if not self.config.enabled:
            raise Refusal("game-off", game=self.name)

    def round_return(self, setup: Setup | None, bet: str | None, stake: int = 0) -> float | None:
        """The return of what a round is played for: its `Game.bet`, its pick, such as a machine, or else the game.

        With a `stake` in minor units, it is that after rounding.
        """
        if (figures := self.figures) is None:
            return None
        if bet is not None:
            return figures.return_at(bet, stake) if bet else None
        first = self.options[0] if self.options else None
        picked = setup.options.get(first.name, "") if setup and first else ""
        if picked and isinstance(first, Choice) and (picked in figures.options or self.variants):
            return figures.return_at(picked, stake)
        if picked and isinstance(first, Number) and first.multiple and figures.stops_anywhere:
            return figures.target_return(Fraction(picked), stake)
        return figures.return_at("", stake)

    def slip_return(self, options: Mapping[str, str], stakes: Mapping[str, int], bet: str | None) -> float | None:
        """The return of a seat's bets on the felt, at its stakes. The bet may have been chosen on the board."""
        slip = slip_in(options) or bet or ""
        by_bet = {laid.bet: stakes.get(laid.stake, 0) for laid in laid_on(slip)}
        return self.figures.slip_return(by_bet) if self.figures else None

    def rules(self) -> tuple[Words, Words, Words]:
        """The tagline, how it is played and how it is won."""
        arguments = self.game.rule_arguments()
        tagline, how, win = (Say(f"{self.id}.{key}", **arguments) for key in ("tagline", "how", "win"))
        return tagline, how, win


def _overrides(game: AnyGame, default: Callable[..., object]) -> bool:
    own: object = getattr(game, default.__name__)
    return own != MethodType(default, game)


class Catalogue(Mapping[str, GameEntry]):
    """Every game under the config in force, by id."""

    def __init__(self, listings: Mapping[str, Listing], configs: Mapping[str, GameSettings]) -> None:
        self.listings = listings
        self.figures_ready = asyncio.Event()
        self.more_art: list[Callable[[], Mapping[str, Art]]] = []
        self._entries = {id: GameEntry(listing, configs[id]) for id, listing in listings.items()}
        self._outdated: list[GameEntry] = []
        self._art: dict[str, Art] | None = None

    def __getitem__(self, id: str) -> GameEntry:
        return self._entries[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def is_tabletop_only(self) -> bool:
        """Whether the owner has switched off the whole casino and arcade."""
        return {entry.listing.family for entry in self._entries.values() if entry.config.enabled} == {"tabletop"}

    def seated(self, kind: SeatingKind) -> list[GameEntry]:
        """The games that have this kind of seating."""
        return [entry for entry in self._entries.values() if entry.listing.seating == kind]

    @property
    def art(self) -> Mapping[str, Art]:
        """Every picture that a scene or a screen may name."""
        if self._art is None:
            entries = (*self._outdated, *sorted(self._entries.values(), key=lambda entry: entry.id))
            sources = [*(entry.art for entry in entries), *(more() for more in self.more_art)]
            self._art = {name: art for source in sources for name, art in source.items()}
        return self._art

    def under(self, configs: Mapping[str, GameSettings]) -> dict[str, GameEntry]:
        """The entries for other configs. A game whose config is the same keeps its entry."""
        return {
            id: old if configs[id] == old.config else GameEntry(old.listing, configs[id], old.command_names)
            for id, old in self._entries.items()
        }

    def swap(self, entries: dict[str, GameEntry], in_play: Iterable[GameEntry]) -> None:
        """Put other entries in force. Rounds in play keep theirs, so their art stays too."""
        self._outdated = sorted(set(in_play) - set(entries.values()), key=lambda entry: entry.id)
        self._entries, self._art = entries, None


class Workers(Protocol):
    """Heavy thinking, done in other processes so that it never delays play."""

    async def figures(self, entries: list[GameEntry], minimum: int) -> Mapping[str, Figures]: ...

    async def final_figures(self, entry: GameEntry, minimum: int) -> Figures | None:
        """For an entry whose figures are provisional. It may take minutes. None if it fails or is overtaken."""

    def can_advise(self, entry: GameEntry) -> bool: ...

    async def advise(self, entry: GameEntry, view: object, seed: bytes, *, level: Level = DEFAULT_LEVEL) -> Advice:
        """Raises `Refusal` if too many are waiting, or if no answer comes by the deadline."""

    async def report(self, task: Callable[[], T]) -> T:
        """Run a task that survives pickling, apart from the bots. It refuses as `advise` does."""


def return_warnings(entry: GameEntry) -> list[str]:
    """Warnings about a game's return. The arcade is a capped source of coins, so any is fine there."""
    figures = entry.figures
    if figures is None or not entry.config.enabled:
        return []
    warnings = list(figures.warnings)
    if figures.rtp is None or entry.listing.family == "arcade":
        return warnings
    file, highest = entry.listing.config_file, max(figures.rtp, *figures.options.values(), 0)
    if highest > 1 + 1e-9:
        warnings.append(f"{file}: {entry.id} returns {highest:.3%}, so players come out ahead")
    label = getattr(entry.config, "rtp", None)
    if label is not None and abs(label / 100 - figures.rtp) > 0.0005:
        warnings.append(f"{file}: rtp: is {float(label):g}%, but the rules return {figures.rtp:.3%}; players see that")
    return warnings
