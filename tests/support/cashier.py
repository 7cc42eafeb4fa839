"""A casino whose cashier is linked to a mock server."""

from decimal import Decimal

from croupier.store import cashier as journal
from croupier.store.ledger import Account
from tests.cashier.minecraft_server import PASSWORD, uuid_of
from tests.support.house import Guest


def linked_to(server, **settings):
    """The `cashier` section of config.yml."""
    link = {"enabled": True, "host": "127.0.0.1", "port": server.port, "password": PASSWORD, "timeout": "30s"}
    return link | {"cooldown": "0s", "gifts": True} | settings


class Link:
    """A casino, and the server that its cashier is linked to."""

    def __init__(self, casino, server):
        self.casino, self.server = casino, server

    @property
    def cashier(self):
        return self.casino.house.code_sign_in.cashier

    async def player(self, name, dollars=500, online=True):
        self.server.money[name] = Decimal(dollars)
        self.server.online += [name] if online else []
        accounts = self.casino.house.accounts
        guest = Guest(self.casino, await accounts.new_token(await accounts.for_minecraft(uuid_of(name), name)))
        self.casino.guests.append(guest)
        return await guest.connect()

    def award(self, guest, asset, count):
        self.casino.house.bank.transfer(Account.SHOP, guest.player, asset, count, "prize")

    async def rest(self):
        await self.cashier.idle.wait()
        await self.casino.settle()

    async def do(self, guest, line, key=""):
        await guest.do(line, key)
        await self.rest()

    async def poll(self):
        await self.casino.wait(10_000)
        await self.rest()

    async def latest(self):
        return (await journal.read_latest(self.casino.database, None, 1))[0]
