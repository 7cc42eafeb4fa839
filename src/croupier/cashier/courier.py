"""Carries waiting passages across: look, record, send once, and believe only a reply that is recognised."""

from collections.abc import Mapping
from fractions import Fraction

from croupier.cashier.book import Book
from croupier.cashier.rcon import NoAnswer, NotSent, RconError
from croupier.cashier.routes import Route, Verb, describe, kind_of, plain
from croupier.cashier.server import NAME, UUID, Person, Server
from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.amounts import write_short
from croupier.house.house import House
from croupier.house.player import Player
from croupier.store.cashier import Direction, Passage

VERBS: Mapping[Direction, Verb] = {"in": "take", "out": "give"}
# A deposit is called off for these, while what goes out waits for better times.
PASSING = ("cashier-down", "not-there")


class Courier:
    """Made for one round of work. It keeps its server, so that a reload cannot change the rules in mid-passage."""

    def __init__(self, house: House, book: Book, server: Server) -> None:
        self._house, self._book, self._server = house, book, server
        self._online: dict[str, Person] | None = None

    def route_for(self, direction: Direction, asset: str) -> Route:
        """Refuses what this config never moves."""
        settings, route = self._server.settings, self._server.routes.get(kind_of(asset))
        values = describe(asset)
        if route and values is not None and VERBS[direction] in route.texts:
            if route.kind == "money":
                is_taken = asset == settings.money.currency
            else:
                is_taken = direction == "out" or values.get("item") in settings.items.deposits
            if is_taken:
                return route
        raise Refusal(f"cannot-go-{direction}", name=self._house.bank.name(asset))

    async def balance(self, player: Player, direction: Direction, asset: str) -> tuple[Person, int | None]:
        """Who the player is there, and how much they have if that can be asked, in our minor units."""
        route, server = self.route_for(direction, asset), self._server
        if not server.works_for(route.kind):
            raise Refusal("cashier-down")
        try:
            person = await self._find(player, route)
            if "balance" not in route.texts or (direction == "out" and route.kind != "money"):
                return person, None
            reply = await server.ask(server.command(route.texts["balance"], person, **self._values(asset, 0)))
        except RconError:
            raise Refusal("cashier-down") from None
        if route.match("away", reply):
            raise Refusal("not-there")
        if (balance := route.read_balance(reply)) is None:
            raise Refusal("no-balance-there", reply=reply[:100])
        return person, int(balance * self._unit(asset))

    async def carry(self, passage: Passage) -> None:
        book = self._book
        try:
            person = await self._check(passage)
        except Refusal as refusal:
            player = await book.player_of(passage)
            if passage.state == "waiting" and (passage.direction == "in" or refusal.code not in PASSING):
                book.finish(passage, player, 0, refusal.code)
                book.tell_ending(passage, player, refusal.words)
            return
        if passage.state == "waiting":  # the player may have taken it back meanwhile
            await self._send(passage, person)

    async def _check(self, passage: Passage) -> Person:
        asset, player = passage.asset, await self._book.player_of(passage)
        person, balance = await self.balance(player, passage.direction, asset)
        ceiling = self.route_for(passage.direction, asset).ceiling
        if balance is None:
            return person
        if passage.direction == "in" and balance < passage.amount:
            raise Refusal("too-little-there", balance=self._house.bank.words(asset, max(0, balance)))
        if passage.direction == "out" and ceiling and balance + passage.amount > ceiling * self._unit(asset):
            raise Refusal("too-much-there")
        return person

    async def _send(self, passage: Passage, person: Person) -> None:
        book, server, asset, verb = self._book, self._server, passage.asset, VERBS[passage.direction]
        route = self.route_for(passage.direction, asset)
        passage.command = server.command(route.texts[verb], person, **self._values(asset, passage.amount))
        book.mark(passage, "sent")
        await self._house.outbox.stored()
        try:
            passage.reply = plain(await server.rcon.send_once(passage.command))
            outcome, moved = route.judge(verb, Fraction(passage.amount, self._unit(asset)), passage.reply)
            await self._conclude(passage, outcome, int(moved * self._unit(asset)))
        except (NotSent, NoAnswer) as error:
            passage.reply = str(error)
            await self._conclude(passage, "cashier-down" if isinstance(error, NotSent) else "cut", 0)

    async def _conclude(self, passage: Passage, outcome: str, moved: int) -> None:
        book, player = self._book, await self._book.player_of(passage)
        outcome = "not-there" if outcome == "away" else outcome
        if outcome in PASSING and passage.direction == "out":
            book.mark(passage, "waiting", outcome)
        elif outcome in ("done", "refused", *PASSING):
            book.finish(passage, player, moved, "" if moved else outcome)
            why = Say(f"refusal.{outcome}") if outcome in PASSING else Say("cashier.refused", reply=passage.reply[:100])
            book.tell_ending(passage, player, why)
        else:
            book.park(passage, player, outcome)
            await self._server.probe()  # so that a plugin that has gone silent parks nobody else's money

    async def _find(self, player: Player, route: Route) -> Person:
        """A name can pass to someone else. So it comes from that server, or from a sign-in to the hall just now."""
        if not player.uuid or not UUID.fullmatch(player.uuid):
            raise Refusal("guests-have-no-cashier")
        if route.kind == "money":
            if not any("{name}" in text for text in route.texts.values()):
                return Person("", player.uuid)
            if NAME.fullmatch(player.name) and any(visit.front == "minecraft" for visit in player.visits):
                return Person(player.name, player.uuid)
        if self._online is None:
            self._online = await self._server.online()
        if player.uuid not in self._online:
            raise Refusal("not-there")
        return self._online[player.uuid]

    def _values(self, asset: str, amount: int) -> dict[str, str]:
        return {**(describe(asset) or {}), "amount": write_short(amount, self._house.bank.decimals(asset))}

    def _unit(self, asset: str) -> int:
        return int(10 ** self._house.bank.decimals(asset))
