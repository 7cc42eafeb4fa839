"""The only way that money and things move."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from croupier.core.assets import read_thing
from croupier.core.config import BadConfig
from croupier.core.files import Problem
from croupier.core.refusal import Refusal
from croupier.core.things import name_of
from croupier.core.words import Say, Styled, Words
from croupier.house.amounts import write_amount
from croupier.house.player import Player
from croupier.house.settings import HouseSettings
from croupier.store import ledger
from croupier.store.database import Batch
from croupier.store.ledger import Account

if TYPE_CHECKING:
    from croupier.house.house import House

AMOUNTS_KEPT = 4096


class Bank:
    def __init__(self, house: House) -> None:
        self._house = house
        self.on_posted: list[Callable[[Player, str], None]] = []  # after a balance of that asset has changed
        self._changes: dict[tuple[int, str], int] = {}
        # Every status words some amounts, and most are those of the status before.
        self.number = lru_cache(AMOUNTS_KEPT)(self._number)
        self.words = lru_cache(AMOUNTS_KEPT)(self._words)
        self.say = lru_cache(AMOUNTS_KEPT)(self._say)
        for cache in (self.number, self.words, self.say):
            house.on_reload(cache.cache_clear)

    def transfer(
        self,
        source: Player | Account,
        target: Player | Account,
        asset: str,
        amount: int,
        kind: str,
        key: tuple[int, int] | None = None,
    ) -> None:
        """`key` is a ref and a number that no other transfer has. Check `require` before changing anything."""
        if amount < 0 or (isinstance(source, Player) and source.balance(asset) < amount):
            raise AssertionError(f"a transfer of {amount} {asset} was not checked first")
        if isinstance(source, Player) and not (
            self._house.claims.holds(source) and self._house.accounts.is_current(source)
        ):
            raise AssertionError(f"{source.name} was not claimed before being charged")
        if amount:
            ref, n = key or (self._house.ids.next(), 0)
            accounts = self._post(source, asset, -amount), self._post(target, asset, amount)
            outbox = self._house.outbox
            ledger.write_transfer(outbox.batch, ref, n, self._house.clock.now(), kind, *accounts, asset, amount)

    def require(self, player: Player, asset: str, amount: int) -> None:
        if player.balance(asset) < amount:
            has = self.words(asset, player.balance(asset))
            raise Refusal("cannot-afford", amount=self.words(asset, amount), balance=has)

    def decimals(self, asset: str) -> int:
        return self._house.settings.decimals.get(asset, 0)

    def keep_decimals(self, settings: HouseSettings) -> None:
        """Balances are stored in minor units, so other decimals would change what everyone owns."""
        known, wanted = self._house.notes.get("decimals", {}), settings.decimals
        for id, decimals in wanted.items():
            if known.get(id, decimals) != decimals:
                message = f"must stay {known[id]}, since balances are already stored with that many"
                raise BadConfig([Problem("config.yml", None, f"currencies.{id}.decimals", message)])
        if wanted.keys() - known.keys():
            self._house.note("decimals", known | wanted)

    def text(self, asset: str, amount: int) -> str:
        """For programs: 1234.50."""
        return write_amount(amount, self.decimals(asset))

    def _number(self, asset: str, amount: int) -> str:
        """For people: 1,234.50, and 100 where the decimals are all zero."""
        decimals = self.decimals(asset)
        whole, part = divmod(amount, 10**decimals)
        texts = self._house.config.texts
        return texts.number(amount, decimals) if part else texts.number(whole)

    def name(self, asset: str) -> Words:
        if thing := read_thing(asset):
            return name_of(thing)
        currency = self._house.settings.currencies.get(asset)
        if currency and currency.name:
            return Styled(currency.name)
        return Say(f"currency.{asset}") if self._house.config.texts.has(f"currency.{asset}") else asset

    def _words(self, asset: str, amount: int) -> Words:
        """Such as 100 chips, or 8 × Diamond."""
        number, currency = self.number(asset, amount), self._house.settings.currencies.get(asset)
        if currency and not currency.name and self._house.config.texts.has(key := f"house.amount.{asset}"):
            whole, part = divmod(amount, 10**currency.decimals)
            return Say(key, amount=number, count=2 if part else whole)  # a fraction takes the same form as two
        return Say("house.things" if " " in asset else "house.money", amount=number, name=self.name(asset))

    def _say(self, key: str, asset: str, amount: int) -> Words:
        """A text whose one argument is that amount."""
        return Say(key, amount=self.words(asset, amount))

    def seal(self, batch: Batch) -> None:
        for (player, asset), change in sorted(self._changes.items()):
            ledger.write_balance_change(batch, player, asset, change)
        self._changes.clear()

    def _post(self, account: Player | Account, asset: str, change: int) -> int:
        if not isinstance(account, Player):
            return account
        account.balances[asset] = account.balances.get(asset, 0) + change
        self._changes[account.id, asset] = self._changes.get((account.id, asset), 0) + change
        self._house.claims.changed(account)
        self._house.outbox.show(account)
        for posted in self.on_posted:
            posted(account, asset)
        return account.id
