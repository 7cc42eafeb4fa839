"""How an admin's change is taken: it carries a key, acts once, and is answered when stored."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.base.committer import Committer
from croupier.house.base.status import Request
from croupier.house.features.admin.actor import Admin
from croupier.house.features.admin.keys import Keys
from croupier.house.players.claims import Claims
from croupier.house.players.key_store import KeyStore
from croupier.house.players.player import Player
from croupier.house.players.request_keys import digest_of
from croupier.web import bodies
from croupier.web.api_context import ApiContext

STORING_S = 10


class AdminChange(Struct, kw_only=True, forbid_unknown_fields=True):
    """The body of any change. `id` is its key."""

    id: Annotated[str, Meta(min_length=1, max_length=128)]
    reason: str = ""


Body = TypeVar("Body", bound=AdminChange)
Outcome: TypeAlias = Words | dict[str, Any]  # a message, or a whole answer that has one


@dataclass(frozen=True)
class Changes:
    api: ApiContext
    committer: Committer
    claims: Claims
    key_store: KeyStore
    keys: Keys

    def handler(
        self,
        kind: type[Body],
        operation: Callable[[Admin, Body], Awaitable[Outcome]],
        largest_bytes: int = bodies.LARGEST_BYTES,
    ) -> Handler:
        """The handler for one kind of change. Its id is stored in the same commit as what it did."""

        async def handle(request: web.Request) -> web.Response:
            admin = await self.api.admin(request)
            body = bodies.read(await request.clone(client_max_size=largest_bytes).read(), kind)
            digest = digest_of(Request(body.id, f"{request.path} {body!r}"))
            outcome: Outcome = Say("admin.done.already")

            async def change() -> None:
                nonlocal outcome
                outcome = await operation(admin, body)

            if admin.key:
                await self.keys.act_once(admin.key, digest, change)
            elif admin.player:
                await self._act_once(admin.player, digest, change)
            try:
                await asyncio.wait_for(self.committer.stored(), STORING_S)
            except TimeoutError:
                raise Refusal("store-pending") from None
            return self.api.answer(outcome if isinstance(outcome, dict) else {"message": outcome})

        return handle

    async def _act_once(self, player: Player, digest: bytes, change: Callable[[], Awaitable[None]]) -> None:
        """As with commands, a player's changes take turns."""
        while player.running:
            await asyncio.wait([player.running])
        self.committer.require_working()
        player.running = done = asyncio.get_running_loop().create_future()
        try:
            async with self.claims.holding(player):
                if not player.keys.is_repeat(digest):
                    await change()
                    self.key_store.remember(player, digest)
        finally:
            player.running = None
            done.set_result(None)
