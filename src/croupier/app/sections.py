"""Where each part of the server keeps its settings in the home folder. Games say so in their listings."""

from collections.abc import Callable
from typing import Any, NamedTuple

from croupier.cashier import settings as cashier
from croupier.core.files import HomeFiles
from croupier.core.settings import Settings
from croupier.house.arcade import settings as arcade
from croupier.house.client_settings import ClientSettings
from croupier.house.floor import FloorSettings
from croupier.house.permissions import Permissions
from croupier.house.settings import HouseSettings, WorthSettings
from croupier.house.stats.big_wins import BigWinSettings
from croupier.minecraft import premises
from croupier.minecraft.play.settings import PlaySettings, with_menus
from croupier.minecraft.settings import MinecraftSettings
from croupier.web.settings import WebSettings


class Section(NamedTuple):
    file: str
    path: tuple[str, ...]  # empty: the model's keys sit at the file's root, beside other sections
    model: type[Settings]
    complete: Callable[[Any, HomeFiles], Settings] | None = None  # adds what other files hold


SECTIONS: tuple[Section, ...] = (
    Section("config.yml", (), HouseSettings),
    Section("config.yml", ("big-wins",), BigWinSettings),
    Section("permissions.yml", (), Permissions),
    Section("tables.yml", (), FloorSettings),
    Section("worth.yml", (), WorthSettings),
    Section("config.yml", ("web",), WebSettings),
    Section("arcade/config.yml", (), arcade.ArcadeSettings, arcade.complete),
    Section("arcade/client.yml", (), ClientSettings),
    Section("config.yml", ("minecraft",), MinecraftSettings, premises.check),
    Section("config.yml", ("cashier",), cashier.CashierSettings, cashier.check),
    Section("config.yml", (), PlaySettings, with_menus),
)  # fmt: skip
