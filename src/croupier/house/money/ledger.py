"""The only way that money and things move."""

from collections.abc import Callable, Mapping

from croupier.core.config.files import Problem
from croupier.core.config.loaded import BadConfig
from croupier.core.refusal import Refusal
from croupier.house.base.assets import Assets
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.base.notes import HouseNotes, Note
from croupier.house.base.settings import HouseSettings
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.store import ledger
from croupier.store.database import Batch
from croupier.store.ledger import Account

DECIMALS: Note[dict[str, int]] = Note("decimals", dict[str, int], {})


class Ledger:
    """Makes transfers between wallets and the house's accounts, in memory and in the next commit."""

    def __init__(
        self,
        committer: Committer,
        clock: Clock,
        ids: Ids,
        assets: Assets,
        accounts: Accounts,
        claims: Claims,
        updates: Updates,
    ) -> None:
        self._committer = committer
        self._clock = clock
        self._ids = ids
        self._assets = assets
        self._accounts = accounts
        self._claims = claims
        self._updates = updates
        self._changes: dict[tuple[int, str], int] = {}
        self.on_posted: list[Callable[[Player, str], None]] = []  # after a balance of that asset has changed

    def transfer(
        self,
        source: Player | Account,
        target: Player | Account,
        asset: str,
        amount: int,
        kind: str,
        key: tuple[int, int] | None = None,
    ) -> None:
        """Move an amount that `require` has checked. `key` is a ref and a number that no other transfer has."""
        if amount < 0 or (isinstance(source, Player) and source.balance(asset) < amount):
            raise AssertionError(f"a transfer of {amount} {asset} was not checked first")
        if isinstance(source, Player) and not (self._claims.holds(source) and self._accounts.is_current(source)):
            raise AssertionError(f"{source.name} was not claimed before being charged")
        if amount:
            ref, n = key or (self._ids.next(), 0)
            accounts = self._post(source, asset, -amount), self._post(target, asset, amount)
            ledger.write_transfer(self._committer.batch, ref, n, self._clock.wall(), kind, *accounts, asset, amount)

    def require(self, player: Player, asset: str, amount: int) -> None:
        """Refuse unless the player means to spend, and has that much."""
        if amount:
            self.require_intent(player)
        self.require_balance(player, asset, amount)

    def require_intent(self, player: Player) -> None:
        """Refuse a press that was meant for something else, or for other terms."""
        if player.why_not_spend:
            raise Refusal(player.why_not_spend)

    def require_balance(self, player: Player, asset: str, amount: int) -> None:
        if player.balance(asset) < amount:
            has = self._assets.words(asset, player.balance(asset))
            raise Refusal("cannot-afford", amount=self._assets.words(asset, amount), balance=has)

    def flush(self, batch: Batch) -> None:
        for (player, asset), change in sorted(self._changes.items()):
            ledger.write_balance_change(batch, player, asset, change)
        self._changes.clear()

    def _post(self, account: Player | Account, asset: str, change: int) -> int:
        if not isinstance(account, Player):
            return account
        account.balances[asset] = account.balances.get(asset, 0) + change
        account.wallet = None
        self._changes[account.id, asset] = self._changes.get((account.id, asset), 0) + change
        self._claims.changed(account)
        self._updates.show(account)
        for posted in self.on_posted:
            posted(account, asset)
        return account.id


def keep_decimals(notes: HouseNotes, settings: HouseSettings) -> None:
    """Record each currency's decimals."""
    check_decimals(known := DECIMALS.of(notes), settings)
    if settings.decimals.keys() - known.keys():
        notes.set(DECIMALS, known | settings.decimals)


def check_decimals(known: Mapping[str, int], settings: HouseSettings) -> None:
    """Refuse a change of a currency's decimals: balances are stored in minor units."""
    for id, decimals in settings.decimals.items():
        if known.get(id, decimals) != decimals:
            message = f"must stay {known[id]}, since balances are already stored with that many"
            raise BadConfig([Problem("config.yml", None, f"currencies.{id}.decimals", message)])
