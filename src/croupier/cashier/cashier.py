"""The cashier: takes orders, and keeps the one worker that carries them out."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress

from croupier.cashier.book import TOPIC, Book
from croupier.cashier.courier import Courier
from croupier.cashier.routes import kind_of
from croupier.cashier.server import Server
from croupier.cashier.settings import CashierSettings
from croupier.core.refusal import Refusal
from croupier.core.words import Link, Say
from croupier.house.admin.office import CONSOLE, Admin
from croupier.house.house import House
from croupier.house.player import Player
from croupier.house.stakes import FULLEST_WALLET, Wager, check_cooldown
from croupier.store.cashier import Direction, Passage

log = logging.getLogger(__name__)

MAX_OPEN = 64  # passages of one player


class Cashier:
    def __init__(self, house: House) -> None:
        self.house = house
        self.book = Book(house)
        self.server = Server(house.config.of(CashierSettings))
        self.idle = asyncio.Event()
        self._wanted = asyncio.Event()
        self._is_working = False
        self.idle.set()

    @property
    def settings(self) -> CashierSettings:
        return self.server.settings

    def courier(self) -> Courier:
        return Courier(self.house, self.book, self.server)

    async def open(self) -> None:
        await self.book.take_up()
        await self.house.outbox.stored()
        self.wake()

    def reload(self) -> None:
        if (settings := self.house.config.of(CashierSettings)) != self.settings:
            self.server = Server(settings)
        self.wake()

    def wake(self) -> None:
        if self.settings.enabled and not self._is_working and not self.house.is_closing:
            self._is_working = True
            self.house.spawn(self._work())
        if self._is_working:
            self.idle.clear()
            self._wanted.set()

    def check_wager(self, wager: Wager) -> None:
        """Guests cost nothing to make, so a match lost on purpose would turn their gifts into that server's money."""
        for rival in wager.against:
            if self.settings.enabled and wager.amount and rival.is_guest != wager.player.is_guest:
                raise Refusal("guests-play-guests")

    def may_gift(self, player: Player, asset: str) -> bool:
        """A gift is held back whole. One that was only locked could be staked, or lost to a friend, and come out."""
        return player.is_guest or self.settings.gifts or not self.carries("out", asset)

    def greet(self, player: Player) -> None:
        """A new player with an empty wallet learns how to fill it."""
        currency = self.settings.money.currency
        if not player.is_guest and not player.balance(currency) and self.carries("in", currency):
            link = Link(Say("cashier.title"), "/cashier")
            self.house.tell(player, Say("cashier.welcome", name=self.house.bank.name(currency), cashier=link))

    def carries(self, direction: Direction, asset: str) -> bool:
        with suppress(Refusal):
            self.courier().route_for(direction, asset)
            return self.settings.enabled
        return False

    def require_open(self, player: Player) -> None:
        if not self.settings.enabled:
            raise Refusal("cashier-off")
        if player.is_guest:
            raise Refusal("guests-have-no-cashier")

    def require_ready(self, player: Player) -> None:
        self.require_open(player)
        for passage in self.book.of(player):
            if passage.state == "parked":
                raise Refusal("cashier-parked", id=f"{passage.id:x}")
        check_cooldown(self.house, player, TOPIC, self.settings.cooldown)

    def order(self, player: Player, direction: Direction, amounts: Mapping[str, int]) -> None:
        """All of it or none. It commits with the request's key, so a request sent twice orders once."""
        self.require_ready(player)
        parts: list[tuple[str, int]] = []
        room = MAX_OPEN - len(self.book.of(player))
        for asset, amount in amounts.items():
            route = self.courier().route_for(direction, asset)
            if (direction == "in" or route.kind == "money") and not self.server.works_for(route.kind):
                raise Refusal("cashier-down")
            if direction == "out":
                self.house.bank.require(player, asset, amount)
            elif player.balance(asset) + amount > FULLEST_WALLET:
                raise Refusal("wallet-full")
            size = route.most_given if direction == "out" and route.most_given else amount
            if len(parts) + -(-amount // size) > room:
                raise Refusal("too-many-orders")
            parts += [(asset, min(size, amount - start)) for start in range(0, amount, size)]
        player.cooldowns[TOPIC] = self.house.clock.now()
        for asset, amount in parts:
            self.book.begin(player, direction, asset, amount)
        self.wake()

    def step(self, asset: str) -> int:
        """The smallest amount that the other server can count, in our minor units."""
        route = self.server.routes.get(kind_of(asset))
        return int(10 ** max(0, self.house.bank.decimals(asset) - (route.decimals if route else 0)))

    def find_parked(self, id: str) -> Passage:
        for passage in self.book.in_state("parked"):
            if f"{passage.id:x}" == id.lower():
                return passage
        raise Refusal("not-parked", id=id[:32])

    async def settle(self, id: str, moved: int, admin: Admin, reason: str = "") -> Player:
        """An admin's word on how much of a parked passage really moved on the other server."""
        player = await self.book.player_of(self.find_parked(id))
        passage = self.find_parked(id)  # again, in case another admin was quicker
        if not 0 <= moved <= passage.amount:
            raise Refusal("more-than-parked", amount=self.book.words(passage))
        passage.settled_by = admin.player.name if admin.player else CONSOLE
        self.book.finish(passage, player, moved, passage.reason)
        self.book.tell_ending(passage, player, Say("cashier.by-admin"))
        admin.record("settle", player, f"{passage.id:x}", passage.asset, moved, reason)
        self.wake()
        return player

    async def _work(self) -> None:
        server, is_shared = self.server, self.house.claims.is_shared
        try:
            while True:
                await self._wanted.wait()
                self._wanted.clear()
                if server is not self.server:
                    server.rcon.close()
                    server = self.server
                if server.settings.enabled:
                    await self._work_once(server)
                if self._wanted.is_set():
                    continue
                self.idle.set()
                if server.settings.enabled and (server.faults or self.book.in_state("waiting") or is_shared):
                    timer = self.house.clock.call_later(server.settings.poll, self.wake)
                    await self._wanted.wait()
                    timer.cancel()
        finally:
            server.rcon.close()
            self.server.rcon.close()

    async def _work_once(self, server: Server) -> None:
        book, courier = self.book, Courier(self.house, self.book, server)
        try:
            if self.house.claims.is_shared:
                await book.take_up()
            if server.faults:
                await server.probe()
                self.house.refresh(TOPIC)
            frozen = {passage.player for passage in book.in_state("parked")}
            for passage in book.in_state("waiting"):
                if server is self.server and (passage.player not in frozen or passage.direction == "in"):
                    await courier.carry(passage)
                if passage.state == "parked":
                    frozen.add(passage.player)
        except Exception:
            log.exception("The cashier failed, and tries again shortly")
            for passage in book.in_state("sent"):
                book.park(passage, None, "error")
