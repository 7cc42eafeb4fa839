"""The house's part of config.yml, and worth.yml."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import ValidationInfo, field_validator, model_validator

from croupier.core.listing import Family
from croupier.core.settings import (
    BadSetting,
    CommandName,
    Duration,
    Exact,
    ItemId,
    Settings,
    SoundSetting,
    StakeLimits,
    setting,
)

CHIPS = "chips"
COINS = "coins"
DEFAULT_SEED, MAX_SEED = 1_000_000, 10**12
TABLETOP_ADMIN = ("tabletopadmin", "tta")


class Refill(Settings):
    amount: Exact = setting(0, "What /refill gives. 0 is nothing.", ge=0, le=10**9)
    every: Duration = setting("1h", "How often a player may have it.", ge=1000)


class Currency(StakeLimits):
    """A currency. Its limits replace those under `wager`; one that is left empty does not."""

    enabled: bool = setting(True, "Whether it is in use. The balances of one that is switched off are kept.")
    decimals: int = setting(0, "Decimal places. This cannot change once the currency is in use.", ge=0, le=6)
    start: Exact = setting(0, "What a new player gets.", ge=0, le=10**9)
    daily: Exact = setting(0, "What /daily gives.", ge=0, le=10**9)
    refill: Refill = setting({}, "For a player who cannot afford the smallest stake, and has nothing at stake.")
    name: str = setting("", "The name that players read. Empty takes it from the language file.")


DEFAULT_CURRENCIES: dict[str, dict[str, Any]] = {
    CHIPS: {"decimals": 2, "start": 1000, "daily": 250, "refill": {"amount": 100}},
    COINS: {"decimals": 0, "start": 100, "daily": 25},
}


class WagerSettings(StakeLimits):
    """Limits on casino stakes and matches."""

    currencies: tuple[str, ...] = setting((), "What may be staked; the first is the default. Empty: all but coins.")
    minimum: Exact = setting(10, "The smallest stake.", ge=0)
    maximum: Exact = setting(0, "The largest stake. 0 is no limit.", ge=0)
    max_win: Exact = setting(0, "The most that a round may pay. 0 is no limit.", ge=0)
    over_max_win: Literal["refuse", "cap"] = setting(
        "refuse", "For a stake that could win more: refuse it, or cap its win, which the player is shown beforehand."
    )
    daily_loss_limit: Exact = setting(
        0, "The most that anyone may lose in a day, unless staff set their limit. 0 is no limit.", ge=0, le=10**12
    )
    cooldown: Duration = setting("1s", "The least time between one player's casino rounds.")
    fee_percent: Exact = setting(5, "The share of a match's pot that leaves the economy.", ge=0, le=100)
    free_matches: bool = setting(True, "Whether a match may be played for no stake.")
    staked_matches: bool = setting(True, "Whether a match may be played for a stake. If not, nobody is asked for one.")

    @model_validator(mode="after")
    def _limits_are_in_order(self) -> Self:
        for key, limit in (("maximum", self.maximum), ("max-win", self.max_win)):
            if 0 < limit < self.minimum:
                raise BadSetting("must be 0, or at least the minimum", key)
        return self

    @model_validator(mode="after")
    def _some_match_is_allowed(self) -> Self:
        if not (self.free_matches or self.staked_matches):
            raise BadSetting("cannot be off while free-matches is off too", "staked-matches")
        return self


class BankSettings(Settings):
    """A bank for each currency, which bounds what the house can lose."""

    enabled: bool = setting(False, "Whether games against the house are paid from a bank.")
    seeds: dict[str, Exact] = setting(
        {"default": 1_000_000}, "What each bank starts with, by currency. Raising a seed tops its bank up."
    )
    max_stake_percent: Exact = setting(1, "The largest stake, as a share of the balance. 0 is no limit.", ge=0, le=100)
    max_win_percent: Exact = setting(5, "The largest profit of a round, likewise. 0 is no limit.", ge=0, le=100)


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
    decline_pause: Duration = setting("30s", "How long one who has declined cannot be challenged by that player again.")
    newcomer_winnings: Exact = setting(
        3, "The most to win from new accounts in a day, in times their start and daily gifts. 0 is no limit.", ge=0
    )
    rated_a_day: int = setting(5, "How many matches of one pairing at one game are rated in a day.", ge=1)
    start_delay: Duration = setting("3s", "The countdown before a match.")
    reconnect_grace: Duration = setting("30s", "How long a seat is kept for a player who has lost the connection.")
    time_limit: Duration = setting("1h", "After this long, a match with no clock is played out for its seats.", ge=1000)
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

    language: str = setting(
        "en", "For players whose own language is missing: en, es, ko, tr, ru, or your own folder in lang/."
    )
    currencies: dict[str, Currency] = setting(
        DEFAULT_CURRENCIES, "Chips are for the casino and matches, and coins for the arcade. You may add others."
    )
    daily_interval: Duration = setting("20h", "How often a player may claim /daily.", ge=1000)
    starting_items: dict[ItemId, int] = setting({"minecraft:diamond": 8}, "The items that a new player gets.")
    wager: WagerSettings = setting({}, "Limits on casino stakes and matches.")
    bank: BankSettings = setting({}, "A bank for each currency, which bounds what the house can lose.")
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
    def _settle_currencies(self) -> Self:
        """Leave in `currencies` those that are in use, and check the keys that name one."""
        self._complete_currencies()
        self._check_currencies()
        known = list(self.currencies)
        for id in (id for id in known if not self.currencies[id].enabled):
            del self.currencies[id]
        self._check_wager_currencies()
        self._check_bank_seeds(known)
        return self

    def _complete_currencies(self) -> None:
        """Chips and coins need not be listed, and take their own defaults for the keys that are left out."""
        for id, defaults in DEFAULT_CURRENCIES.items():
            given = self.currencies[id].model_dump(exclude_unset=True) if id in self.currencies else {}
            refill = defaults.get("refill", {}) | given.get("refill", {})
            self.currencies[id] = Currency.model_validate(defaults | given | {"refill": refill})
        for id in [*DEFAULT_CURRENCIES, *(id for id in self.currencies if id not in DEFAULT_CURRENCIES)]:
            self.currencies[id] = self.currencies.pop(id)  # fronts show them in this order, whatever the file's

    def _check_currencies(self) -> None:
        for id, currency in self.currencies.items():
            if not re.fullmatch("[a-z][a-z_]{1,19}", id) or id == "all":
                raise BadSetting("a currency's id is 2 to 20 small letters", "currencies", id)
            for key in ("start", "daily"):
                if (getattr(currency, key) * 10**currency.decimals).denominator != 1:
                    raise BadSetting(f"may have at most {currency.decimals} decimals", "currencies", id, key)
        if not self.currencies[COINS].enabled:
            raise BadSetting("the arcade needs coins; switch off its games instead", "currencies", COINS, "enabled")

    def _check_wager_currencies(self) -> None:
        if list(self.currencies) == [COINS] and not self.wager.currencies:
            raise BadSetting("add a currency to stake in place of chips", "currencies", CHIPS, "enabled")
        for id in self.wager.currencies:
            if id not in self.currencies:
                raise BadSetting(f"{id} is not one of {', '.join(self.currencies)}", "wager", "currencies")

    def _check_bank_seeds(self, known: list[str]) -> None:
        """`known` holds the currencies that are switched off too, whose seeds may stay in the file."""
        for id, seed in self.bank.seeds.items():
            if id not in ("default", *known):
                raise BadSetting(f"{id} is not one of default, {', '.join(self.currencies)}", "bank", "seeds", id)
            if not 0 <= seed <= MAX_SEED:
                raise BadSetting(f"must be from 0 to {MAX_SEED}", "bank", "seeds", id)

    @model_validator(mode="after")
    def _starting_items_are_counts(self) -> Self:
        for id, count in self.starting_items.items():
            if not 0 <= count <= 10**6:
                raise BadSetting("must be a count from 0 to 1000000", "starting-items", id)
        return self

    @cached_property
    def wager_currencies(self) -> tuple[str, ...]:
        return self.wager.currencies or tuple(id for id in self.currencies if id != COINS)

    @cached_property
    def default_currency(self) -> str:
        """For a stake that names none."""
        return self.wager_currencies[0]

    @cached_property
    def menu_commands(self) -> dict[str, str]:
        """The lines that open the menus, for texts to name. /help stands in for a menu that has no command."""
        names = {"casino": self.casino_command, "games": (*self.games_command, *self.tabletop_command)}
        return {menu: f"/{each[0]}" if each else "/help" for menu, each in names.items()}

    def usual_currency(self, family: Family) -> str:
        """The currency that the records of a family's games count."""
        return COINS if family == "arcade" else self.default_currency

    @cached_property
    def smallest_stake(self) -> int:
        """In minor units of the default currency."""
        return self.smallest_stake_of(self.default_currency)

    def smallest_stake_of(self, currency: str) -> int:
        """In minor units, for a game and a rank with no limits of their own. The arcade's is one coin."""
        usual = self.wager.minimum if currency in self.wager_currencies else 1
        own = self.currencies[currency].minimum
        return max(1, -self.minor(currency, -(usual if own is None else own)))

    @cached_property
    def bank_seeds(self) -> dict[str, int]:
        """Each currency's seed in minor units. Empty while the bank is off."""
        seeds, banked = self.bank.seeds, self.currencies if self.bank.enabled else ()
        return {id: self.minor(id, seeds.get(id, seeds.get("default", DEFAULT_SEED))) for id in banked}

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
    worth: dict[str, Exact | dict[str, Exact]] = setting(
        {}, "Prices as in EssentialsX's worth.yml, which can be used as it is. They come before `prices`."
    )

    def price_of(self, id: str) -> Fraction | None:
        """EssentialsX writes goldingot, and in older files gives a price for each data value."""
        price = self._by_plain_name.get(id.removeprefix("minecraft:").replace("_", ""))
        if isinstance(price, dict):
            price = price.get("0", price.get("*"))
        return self.prices.get(id) if price is None else price

    @cached_property
    def _by_plain_name(self) -> dict[str, Fraction | dict[str, Fraction]]:
        return {name.lower().replace("_", ""): price for name, price in self.worth.items()}
