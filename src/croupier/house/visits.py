"""A player's connections, and the way of a request from a front into the house."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.house import chat
from croupier.house.commands import Call
from croupier.house.player import Player, RecentKeys
from croupier.house.status import Listener, Request, Status
from croupier.house.table import stop_watching
from croupier.store import players
from croupier.store.database import StoreError

if TYPE_CHECKING:
    from croupier.core.words import Words
    from croupier.house.house import House

log = logging.getLogger(__name__)

LONGEST_LINE = 256


class Visit:
    """One connection of a player. Its listener hears of every change."""

    __slots__ = ("front", "house", "listener", "player")

    def __init__(self, house: House, player: Player, listener: Listener, front: str) -> None:
        self.house = house
        self.player = player
        self.listener = listener
        self.front = front

    async def send(self, request: Request) -> None:
        """Returns once the request has been handled. Its answer comes to the listener after the commit."""
        house, player = self.house, self.player
        while player.running:
            await asyncio.wait([player.running])
        if house.outbox.failure or house.is_closing:
            self.listener.refused(Refusal("store-down"), request.key)
            return
        try:
            may_write = house.claims.holds(player) or await house.claims.admit(player, request)
            digest = RecentKeys.digest(request.key) if request.key and (request.line or request.move) else None
            if digest is None or digest not in player.keys:
                await self._act(request)
                if digest and may_write:
                    slot, serial = player.keys.add(digest)
                    players.write_request(house.outbox.batch, player.id, slot, serial, digest)
            house.outbox.answer(player, self.listener, request.key)
        except Refusal as refusal:
            house.outbox.answer(player, self.listener, request.key, refusal)
        except StoreError:
            house.outbox.answer(player, self.listener, request.key, Refusal("store-down"))
        except Exception:
            log.exception("A request of %s failed: %r", player.name, request)
            house.outbox.answer(player, self.listener, request.key, Refusal("internal"))

    def close(self) -> None:
        """A lost connection is not leaving: an arcade round pauses, and a seat is kept for a while."""
        house, player = self.house, self.player
        if self in player.visits:
            player.visits.remove(self)
            if not player.visits:
                if player.round and player.round.is_solo:
                    player.round.pause()
                stay_present(house, player)

    async def _act(self, request: Request) -> None:
        house, player = self.house, self.player
        for gate in house.gates:
            gate(player, request)
        if request.move:
            round = player.round
            if round is None or round.id != request.round:
                raise Refusal("not-in-that-round")
            round.move(round.seats[player.id], request.move, request.seen_ms)
        elif request.line:
            screen, serial = player.screen, player.screen_serial
            if (waiting := self._run_line(request.line)) is not None:
                player.running = done = asyncio.get_running_loop().create_future()
                try:
                    await waiting
                finally:
                    player.running = None
                    done.set_result(None)
            if screen and player.screen_serial == serial and request.line.lstrip().startswith("/"):
                player.screen = None

    def _run_line(self, line: str) -> Awaitable[None] | None:
        house, player = self.house, self.player
        line = line.strip()
        if len(line) > LONGEST_LINE or not line.isprintable():
            raise Refusal("bad-line", count=LONGEST_LINE)
        if not line.startswith("/"):
            field = player.screen().field if player.screen else None
            if field is None:
                chat.say(house, player, line)
                return None
            # One wrong answer ends the question, so that nobody is locked out of chat.
            line, player.screen = field.command.replace("{}", line), None
            house.outbox.show(player)
        return house.commands.run(Call(house, player, line[1:].split(), self.front, self._reply))

    def _reply(self, words: Words) -> None:
        self.house.tell(self.player, words)


class OneAnswer:
    """The listener of a single HTTP request."""

    def __init__(self) -> None:
        self.status: asyncio.Future[Status] = asyncio.get_running_loop().create_future()

    def update(self, status: Status, key: str | None) -> None:
        if not self.status.done():
            self.status.set_result(status)

    def refused(self, refusal: Refusal, key: str) -> None:
        if not self.status.done():
            self.status.set_exception(refusal)

    def dismissed(self, reason: Words) -> None:
        self.refused(Refusal("dismissed", reason), "")


def stay_present(house: House, player: Player) -> None:
    """The player counts as here for the reconnect grace."""
    grace_ms = house.settings.matches.reconnect_grace
    player.present_until_ms = house.clock.now() + grace_ms
    house.accounts.here[player] = None
    if player.absence_timer is None:
        player.absence_timer = house.clock.call_later(grace_ms, lambda: _check_absence(house, player))


def _check_absence(house: House, player: Player) -> None:
    player.absence_timer = None
    left_ms = player.present_until_ms - house.clock.now()
    if player.visits:
        return
    if house.outbox.failure:
        stay_present(house, player)
    elif left_ms > 0:
        player.absence_timer = house.clock.call_later(left_ms, lambda: _check_absence(house, player))
    else:
        house.accounts.here.pop(player, None)
        player.screen = None
        if player.table:
            player.table.gone(player)
        elif player.round and player.round.is_solo:
            player.round.pause()
        stop_watching(player)
