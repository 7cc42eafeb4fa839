"""The house's part of config.yml, and worth.yml."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Self

from pydantic import ValidationInfo, field_validator, model_validator

from croupier.core.settings import BadSetting, CommandName, Duration, Exact, ItemId, Settings, SoundSetting, setting
from croupier.house.amounts import CEILING

CHIPS = "chips"
COINS = "coins"
TABLETOP_ADMIN = ("tabletopadmin", "tta")


class Currency(Settings):
    decimals: int = setting(0, "Decimal places. This cannot change once the currency is in use.", ge=0, le=6)
    start: Exact = setting(0, "What a new player gets.", ge=0, le=10**9)
    daily: Exact = setting(0, "What /daily gives.", ge=0, le=10**9)
    name: str = setting("", "The name that players read. Empty takes it from the language file.")


DEFAULT_CURRENCIES = {
    CHIPS: {"decimals": 2, "start": 1000, "daily": 250},
    COINS: {"decimals": 0, "start": 100, "daily": 25},
}


class WagerSettings(Settings):
    """Limits on casino stakes and matches."""

    currencies: tuple[str, ...] = setting((), "What may be staked; the first is the default. Empty: all but coins.")
    minimum: Exact = setting(10, "The smallest stake.", ge=0)
    maximum: Exact = setting(0, "The largest stake. 0 is no limit.", ge=0)
    max_win: Exact = setting(0, "The most that a round may pay. A win is never clipped. 0 is no limit.", ge=0)
    cooldown: Duration = setting("1s", "The least time between one player's casino rounds.")
    fee_percent: Exact = setting(5, "The share of a match's pot that leaves the economy.", ge=0, le=100)

    @model_validator(mode="after")
    def _limits_are_in_order(self) -> Self:
        for key, limit in (("maximum", self.maximum), ("max-win", self.max_win)):
            if 0 < limit < self.minimum:
                raise BadSetting("must be 0, or at least the minimum", key)
        return self


class AgainSettings(Settings):
    """The buttons after a casino round."""

    enabled: bool = setting(True, "Whether AGAIN and CHANGE BET are offered.")
    delay: Duration = setting("1500ms", "How long the result stands alone first.")
    timeout: Duration = setting("15s", "How long a Minecraft player stays at the result before the room comes down.")


class MatchSettings(Settings):
    """Tables for tabletop games."""

    open_expiry: Duration = setting("10m", "How long an open table waits for players.", ge=1000)
    invite_expiry: Duration = setting("60s", "How long an invitation waits for its answer.", ge=1000)
    join_cooldown: Duration = setting("1s", "The least time between one player's tables.")
    start_delay: Duration = setting("3s", "The countdown before a match.")
    reconnect_grace: Duration = setting("30s", "How long a seat is kept for a player who has lost the connection.")
    time_limit: Duration = setting("1h", "A match that lasts this long is called off and refunded.", ge=1000)
    countdown_sound: SoundSetting = setting("BLOCK_NOTE_BLOCK_HAT|0.8|1.2", "Each second of the countdown.")


class TableSettings(Settings):
    """Tabletop tables that stand in the hall."""

    only: bool = setting(False, "Whether a match needs one of these tables.")
    sit: bool = setting(True, "Whether players sit on the chairs, rather than stand by them.")
    reach: Exact = setting("0.6", "How far beyond a table's chairs a click still counts, in blocks.", ge=0, le=4)
    watch_radius: Exact = setting(12, "Players within this many blocks see the board.", ge=0, le=64)
    fill_time: Duration = setting("90s", "A table that has not filled by then is closed and refunded.", ge=1000)
    busy_lift: Exact = setting("1.8", "How far the hologram rises during a match, in blocks.", ge=0, le=8)


class HouseSettings(Settings):
    """Croupier's main settings. A key that is left out takes its default."""

    language: str = setting("en", "en, es, ko, tr, ru, or a folder of your own in lang/.", pattern=r"^[\w-]{1,20}$")
    currencies: dict[str, Currency] = setting(
        DEFAULT_CURRENCIES, "Chips are for the casino and matches, and coins for the arcade. You may add others."
    )
    daily_interval: Duration = setting("20h", "How often a player may claim /daily.", ge=1000)
    starting_items: dict[ItemId, int] = setting({"minecraft:diamond": 8}, "The items that a new player gets.")
    wager: WagerSettings = setting({}, "Limits on casino stakes and matches.")
    again: AgainSettings = setting({}, "The buttons after a casino round.")
    matches: MatchSettings = setting({}, "Tables for tabletop games.")
    tables: TableSettings = setting({}, "Tabletop tables that stand in the hall.")
    casino_command: tuple[CommandName, ...] = setting(("casino",), "Opens the casino's menu. Needs a restart.")
    games_command: tuple[CommandName, ...] = setting(("games",), "Opens the tabletop menu. Needs a restart.")
    tabletop_command: tuple[CommandName, ...] = setting(("tabletop",), "Opens the same menu. Needs a restart.")
    casino_admin_command: tuple[CommandName, ...] = setting(
        ("casinoadmin", "cadmin"), "The admin command for casino games. Needs a restart."
    )
    admin_command: tuple[CommandName, ...] = setting(
        TABLETOP_ADMIN, "The admin command for tabletop games. Needs a restart."
    )

    @field_validator("admin_command")
    @classmethod
    def _is_not_the_casinos(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        """The casino's plugin calls its own key `admin-command` too, and owners bring that file."""
        return tuple(name for name in names if name not in info.data.get("casino_admin_command", ())) or TABLETOP_ADMIN

    @model_validator(mode="after")
    def _currencies_are_whole(self) -> Self:
        # Chips and coins always exist, and take their own defaults for the keys that are left out.
        for id, defaults in DEFAULT_CURRENCIES.items():
            given = self.currencies[id].model_dump(exclude_unset=True) if id in self.currencies else {}
            self.currencies[id] = Currency.model_validate(defaults | given)
        for id in [*DEFAULT_CURRENCIES, *(id for id in self.currencies if id not in DEFAULT_CURRENCIES)]:
            self.currencies[id] = self.currencies.pop(id)  # fronts show them in this order, whatever the file's
        for id, currency in self.currencies.items():
            if not re.fullmatch("[a-z][a-z_]{1,19}", id) or id == "all":
                raise BadSetting("a currency's id is 2 to 20 small letters", "currencies", id)
            for key in ("start", "daily"):
                if (getattr(currency, key) * 10**currency.decimals).denominator != 1:
                    raise BadSetting(f"may have at most {currency.decimals} decimals", "currencies", id, key)
        for id in self.wager.currencies:
            if id not in self.currencies:
                raise BadSetting(f"{id} is not one of {', '.join(self.currencies)}", "wager", "currencies")
        for id, count in self.starting_items.items():
            if not 0 <= count <= 10**6:
                raise BadSetting("must be a count from 0 to 1000000", "starting-items", id)
        return self

    @cached_property
    def wager_currencies(self) -> tuple[str, ...]:
        return self.wager.currencies or (CHIPS, *(id for id in self.currencies if id not in (CHIPS, COINS)))

    @cached_property
    def default_currency(self) -> str:
        """For a stake that names none."""
        return self.wager_currencies[0]

    @cached_property
    def stake_limits(self) -> dict[str, tuple[int, int]]:
        """The smallest and largest stake of each currency, in minor units. The smallest is rounded up."""
        low, high = self.wager.minimum, self.wager.maximum
        return {id: (max(1, -self.minor(id, -low)), self.minor(id, high) or CEILING) for id in self.currencies}

    @cached_property
    def win_limits(self) -> dict[str, int]:
        return {id: min(CEILING, self.minor(id, self.wager.max_win) or CEILING) for id in self.currencies}

    @cached_property
    def decimals(self) -> dict[str, int]:
        return {id: currency.decimals for id, currency in self.currencies.items()}

    def minor(self, currency: str, amount: Fraction | int) -> int:
        """An amount from a config file in minor units, rounded down."""
        numerator, denominator = amount.as_integer_ratio()
        return int(numerator * 10 ** self.currencies[currency].decimals // denominator)


class WorthSettings(Settings):
    """What items are worth, for games that limit an item stake by its value."""

    prices: dict[ItemId, Exact] = setting(
        {"minecraft:diamond": 100, "minecraft:emerald": 40, "minecraft:gold_ingot": 25, "minecraft:iron_ingot": 10},
        "The price of one of each item, in chips.",
    )
