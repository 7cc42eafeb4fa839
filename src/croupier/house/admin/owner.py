"""The one-time link that makes an owner. It lives in the database, so that another process can make one."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from croupier.core.durations import DAY_MS
from croupier.core.refusal import Refusal
from croupier.house.accounts import secret_hash
from croupier.house.admin.office import Admin
from croupier.house.admin.people import joinable_groups
from croupier.house.player import Player
from croupier.store import admin as store
from croupier.store import players
from croupier.store.database import Batch, Database

if TYPE_CHECKING:
    from croupier.house.house import House

GROUP = "admin"
LINK_MS = DAY_MS
USUAL_ADDRESS = "http://127.0.0.1:8080"


async def link_at_start(house: House, address: str) -> str | None:
    """A link, until one has been used. The address is kept for `new_link`."""
    house.note("address", address)
    link = None if house.notes.get("has-owner") else _write_link(house.outbox.batch, address, house.clock.now())
    await house.outbox.stored()
    return link


async def new_link(database: Database, now_ms: int) -> str:
    """Replaces all earlier links, whether or not a server is running."""
    notes, batch = await players.read_notes(database, players.HOUSE_NOTES), Batch()
    store.drop_owner_links(batch)
    link = _write_link(batch, notes.get("address", USUAL_ADDRESS), now_ms)
    await database.commit(batch.writes())
    return link


async def claim(house: House, code: str, player: Player | None, name: str) -> str:
    """Makes an admin of the player, or of a new guest with that name, whose token it returns.

    A refusal leaves the link unused.
    """
    house.outbox.require_working()
    async with house.office.lock:
        if not await store.is_owner_link(house.database, secret_hash(code), house.clock.now()):
            raise Refusal("bad-owner-link")
        if GROUP not in joinable_groups(house):
            raise Refusal("unknown-group", typed=GROUP, allowed=", ".join(joinable_groups(house)))
        if player is None and not name:
            raise Refusal("name-needed")
        token, reserved = "", await _reserve(house, code)
        if player is None:
            try:
                token = await house.accounts.sign_up(name)
            except Refusal:
                store.swap_owner_link(house.outbox.batch, reserved, secret_hash(code))
                await house.outbox.stored()
                raise
            player = await house.accounts.require(name)
        store.drop_owner_links(house.outbox.batch)
        house.note("has-owner", True)
        house.accounts.note(
            player, "groups", [GROUP, *(each for each in player.notes.get("groups", ()) if each != GROUP)]
        )
        Admin(house, player).record("owner", player, GROUP)
        await house.outbox.stored()
    return token


async def _reserve(house: House, code: str) -> bytes:
    """Puts the link under a hash that no other process knows, and returns that."""
    reserved = secrets.token_bytes(32)
    store.swap_owner_link(house.outbox.batch, secret_hash(code), reserved)
    await house.outbox.stored()
    if not await store.is_owner_link(house.database, reserved, house.clock.now()):
        raise Refusal("bad-owner-link")
    return reserved


def _write_link(batch: Batch, address: str, now_ms: int) -> str:
    code = secrets.token_urlsafe(24)
    store.drop_owner_links(batch, now_ms)
    store.write_owner_link(batch, secret_hash(code), now_ms + LINK_MS)
    return f"{address}/admin#owner={code}"
