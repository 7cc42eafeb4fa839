"""What a process does each second for the others: keep its lease, adopt the dead's rounds, and follow changes."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from croupier.core.refusal import Refusal
from croupier.house.player import Player
from croupier.store import cluster, players
from croupier.store.cluster import LEASE_MS
from croupier.store.database import StoreError

if TYPE_CHECKING:
    from croupier.house.cluster.claims import SharedClaims
    from croupier.house.house import House

log = logging.getLogger(__name__)
T = TypeVar("T")

BEAT_MS = 1000
RENEW_MS = LEASE_MS // 5
OWN_NOTES = "memory "  # what a live table remembers belongs to this process's wheel


class Upkeep:
    def __init__(self, house: House, claims: SharedClaims) -> None:
        self._house = house
        self._claims = claims
        self._beating = asyncio.Lock()
        self._may_adopt_ms = 0

    async def start(self) -> None:
        log.info("This process is node %d of those that share the database.", self._house.ids.node)
        self._tick(self._renew, RENEW_MS)
        await self._adopt()
        self._tick(self._start_beat, BEAT_MS)

    async def beat(self) -> None:
        house, claims = self._house, self._claims
        async with self._beating:
            if await cluster.has_orphans(house.database):
                await cluster.end_stuck_commits(house.database)
                if house.clock.now() >= self._may_adopt_ms and not house.outbox.failure:
                    await self._adopt()
            if house.outbox.failure:
                return
            waiting = await cluster.read_waiting(house.database, house.ids.node)
            for id, heir in waiting.wanted.items():
                if player := house.accounts.loaded.get(id):
                    self._offer(player, heir)
            for id, revision in waiting.revisions.items():
                if (player := house.accounts.loaded.get(id)) and claims.holds(player) and player.revision != revision:
                    await claims.catch_up(player)
            if waiting.left_to_us:
                await self._take_up()
            await self._follow_players()
            await self._follow_notes()

    def _tick(self, step: Callable[[], None], every_ms: int) -> None:
        def run() -> None:
            if not self._house.is_closing and not self._house.halted.done():
                step()
                self._tick(step, every_ms)

        self._house.clock.call_later(every_ms, run)

    def _renew(self) -> None:
        if not self._house.outbox.failure:
            cluster.write_renewal(self._house.outbox.batch)

    def _start_beat(self) -> None:
        if self._house.outbox.failure:
            # After an outage every lease has run out. The others get the time to renew theirs.
            self._may_adopt_ms = self._house.clock.now() + LEASE_MS
        if not self._beating.locked():
            self._house.spawn(self._beat_if_possible())

    async def _beat_if_possible(self) -> None:
        with suppress(StoreError, Refusal):  # the outbox reports a lost database
            await self.beat()

    async def _adopt(self) -> None:
        cluster.write_adoption(self._house.outbox.batch, self._house.ids.node)
        await self._house.outbox.stored()
        await self._take_up()

    async def _take_up(self) -> None:
        house = self._house
        ids, rounds = await self._patiently(partial(cluster.read_inheritance, house.database, house.ids.node))
        async with self._claims.inheriting(ids):
            await house.outbox.stored()
            for id in ids:
                if id > 0:
                    await self._patiently(partial(self._load, id))
            for data in rounds:
                try:
                    await self._patiently(partial(house.archive.recover, data))
                except Exception:
                    log.exception("An open round cannot be taken up, so its stakes stay held")
        await house.outbox.stored()
        if rounds:
            log.info("Open rounds taken up from another process: %d", len(rounds))

    async def _load(self, id: int) -> None:
        if player := await self._house.accounts.by_id(id):
            player.revision = None
            await self._house.accounts.refresh(player)

    async def _patiently(self, step: Callable[[], Awaitable[T]]) -> T:
        """Taking up rounds cannot be left half done."""
        while True:
            with suppress(StoreError):
                return await step()
            again = asyncio.Event()
            self._house.clock.call_later(BEAT_MS, again.set)
            await again.wait()

    def _offer(self, player: Player, heir: int) -> None:
        """A solo round that can outlive its process follows a player who has moved to another."""
        round = player.round
        if not round or not round.is_solo or round.entry.game.traits.restart == "void":
            return
        has_left = not player.visits and self._house.clock.now() - player.seen_ms >= BEAT_MS
        if has_left and not player.running and not player.table and player.seats_held == len(player.paused) + 1:
            self._claims.hand_over(round, player, heir)

    async def _follow_players(self) -> None:
        """Those who are connected here see what other processes did to their wallets."""
        house, claims = self._house, self._claims
        watched = {id: each for id, each in house.accounts.loaded.items() if each.visits and not claims.holds(each)}
        for id, claim in (await cluster.read_claims(house.database, list(watched)) if watched else {}).items():
            player = watched[id]
            if claim.node is not None or claim.revision != player.revision or player.notes.get("messages"):
                with suppress(Refusal):
                    await claims.look(player)

    async def _follow_notes(self) -> None:
        house = self._house
        before = dict(house.notes)
        await house.outbox.stored()
        for name, value in (await players.read_notes(house.database, players.HOUSE_NOTES)).items():
            if not name.startswith(OWN_NOTES) and house.notes.get(name) is before.get(name):
                house.notes[name] = value
