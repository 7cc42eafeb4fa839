"""A game's entry in the catalogue: the `LISTING` in its folder's `__init__.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from croupier.core.files import HomeFiles
from croupier.core.game import AnyGame
from croupier.core.settings import GameSettings

Family: TypeAlias = Literal["casino", "arcade", "tabletop"]


@dataclass(frozen=True)
class Listing:
    """The game's folder also holds `lang/<language>.yml`, and may hold:

    - `odds.py` with `figures(config, minimum) -> Figures`; `minimum` is the smallest stake in minor units.
    - `advice.py` with `advise(game, view, rng) -> Advice`, for `/hint` or for a practice bot.
    - `home/`, default files that are copied to the home folder when their own folder is first made.
    """

    id: str
    family: Family
    game: type[AnyGame]
    settings: type[GameSettings]
    seating: Literal["solo", "match", "live", "table"] = "solo"
    stake: Literal["typed", "item", "offered"] = "typed"  # `offered`: the round opens free, and offers take stakes
    shelf: str = ""  # its row in the lobby: cash-out, cards, wheels, draws, cabinets, pinball, boards...
    file: str = ""  # its config file, if not modules/<id>/config.yml
    section: tuple[str, ...] = ()  # where in that file
    screens: tuple[str, ...] = ()  # what opens it after /arcade, if not its id
    keybinds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # {"pinball.start": ("KEY_SPACE",)}
    complete: Callable[[Any, HomeFiles], GameSettings] | None = None  # adds what other files hold to the config

    @property
    def package(self) -> str:
        """Settings are always a game's own, while several listings may share their rules."""
        return self.settings.__module__.rpartition(".")[0]

    @property
    def config_file(self) -> str:
        return self.file or f"modules/{self.id}/config.yml"
