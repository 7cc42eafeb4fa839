"""The games as the house holds them: each listing with its config, rules and figures."""

import hashlib
from collections.abc import Mapping
from functools import cached_property
from typing import Protocol

from msgspec import Struct

from croupier.core.figures import Advice, Figures
from croupier.core.game import AnyGame, Setup
from croupier.core.listing import Listing
from croupier.core.options import Choice, Option
from croupier.core.scene import Art
from croupier.core.settings import GameSettings
from croupier.core.words import Say, Styled, Words


class GameEntry:
    """One game under one config. A round keeps its entry, and so its rules, through any reload."""

    def __init__(self, listing: Listing, config: GameSettings, command_names: tuple[str, ...] | None = None) -> None:
        self.id = listing.id
        self.listing = listing
        self.config = config
        self.game: AnyGame = listing.game(config)
        self.figures: Figures | None = None  # until a worker has computed them
        self.command_names = config.commands if command_names is None else command_names
        self.is_stored = False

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
    def options(self) -> tuple[Option, ...]:
        return tuple(self.game.options())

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

    def round_return(self, setup: Setup | None, state: Struct | None) -> float | None:
        """The return of what a round is played for: its bet, its pick, such as a slot machine, or else the game."""
        if (figures := self.figures) is None:
            return None
        if state is not None and (bet := self.game.bet(state)) is not None:
            return figures.options.get(bet)
        if setup and self.options and isinstance(self.options[0], Choice):
            return figures.options.get(setup.options.get(self.options[0].name, ""), figures.rtp)
        return figures.rtp

    def rules(self) -> tuple[Words, Words, Words]:
        """The tagline, how it is played and how it is won."""
        arguments = self.game.rule_arguments()
        tagline, how, win = (Say(f"{self.id}.{key}", **arguments) for key in ("tagline", "how", "win"))
        return tagline, how, win


class Workers(Protocol):
    """Heavy thinking, done in other processes so that it never delays play."""

    async def figures(self, entries: list[GameEntry], minimum: int) -> Mapping[str, Figures]: ...

    def can_advise(self, entry: GameEntry) -> bool: ...

    async def advise(self, entry: GameEntry, view: object, seed: bytes) -> Advice: ...


def return_warnings(entry: GameEntry) -> list[str]:
    """The arcade is meant as a capped source of coins, so its returns raise none."""
    figures = entry.figures
    if figures is None or figures.rtp is None or entry.listing.family == "arcade" or not entry.config.enabled:
        return []
    file, highest = entry.listing.config_file, max(figures.rtp, *figures.options.values(), 0)
    warnings = []
    if highest > 1 + 1e-9:
        warnings.append(f"{file}: {entry.id} returns {highest:.3%}, so players come out ahead")
    label = getattr(entry.config, "rtp", None)
    if label is not None and abs(label / 100 - figures.rtp) > 0.0005:
        warnings.append(f"{file}: rtp: is {float(label):g}%, but the rules return {figures.rtp:.3%}; players see that")
    return warnings
