"""Bans, mutes and groups."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from croupier.core.durations import DAY_MS, MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.core.settings import read_duration, write_duration
from croupier.core.words import Say, Words
from croupier.house import sanctions
from croupier.house.admin.office import NODE, Admin, read_reason
from croupier.house.permissions import Permissions
from croupier.house.player import Player
from croupier.house.sanctions import Sanction, State

if TYPE_CHECKING:
    from croupier.house.house import House

LONGEST_SANCTION_MS = 3650 * DAY_MS


def refuse_banned(house: House, player: Player) -> None:
    if sanction := sanctions.in_force(house, player, "banned"):
        raise Refusal("banned", reason=sanction.words)


async def ban(admin: Admin, name: str, reason: str, length: str = "") -> Words:
    """Whatever they were playing ends as after a lost connection."""
    player, sanction = await _impose(admin, "ban", "banned", name, reason, length)

    def dismiss() -> None:
        for visit in list(player.visits):
            visit.listener.dismissed(Say("refusal.banned", reason=sanction.words))
            visit.close()

    admin.house.outbox.after_commit(dismiss)
    return sanction.with_end(Say("admin.done.ban", name=player.name))


async def mute(admin: Admin, name: str, reason: str, length: str = "") -> Words:
    player, sanction = await _impose(admin, "mute", "muted", name, reason, length)
    admin.house.tell(player, Say("admin.told.mute", reason=sanction.words), keep=True)
    return sanction.with_end(Say("admin.done.mute", name=player.name))


async def unban(admin: Admin, name: str, reason: str = "") -> Words:
    return await _lift(admin, "ban", "banned", name, reason)


async def unmute(admin: Admin, name: str, reason: str = "") -> Words:
    return await _lift(admin, "mute", "muted", name, reason)


def joinable_groups(house: House) -> list[str]:
    return [group for group in house.config.of(Permissions).groups if group != "default"]


def listed_groups(house: House, player: Player) -> tuple[str, ...]:
    """Those that permissions.yml gives."""
    return house.config.of(Permissions).groups_of(player.uuid, player.name) if player.uuid else ()


async def set_group(admin: Admin, name: str, group: str, is_member: bool, reason: str = "") -> Words:
    admin.require("groups")
    house, reason = admin.house, read_reason(reason, required=False)
    player = await house.accounts.require(name)
    await house.claims.look(player)
    groups = [each for each in player.notes.get("groups", ()) if each != group]
    if is_member and group not in joinable_groups(house):
        raise Refusal("unknown-group", typed=group[:32], allowed=", ".join(joinable_groups(house)))
    if not is_member and group not in player.notes.get("groups", ()):
        is_listed = group in listed_groups(house, player)
        raise Refusal("group-in-file" if is_listed else "not-in-group", name=player.name, group=group[:32])
    action = "group-add" if is_member else "group-remove"
    house.accounts.note(player, "groups", [*groups, group] if is_member else groups or None)
    admin.record(action, player, group, reason=reason)
    house.outbox.show(player)
    return Say(f"admin.done.{action}", name=player.name, group=group)


async def _punishable(admin: Admin, name: str) -> Player:
    """A moderator cannot lock out those who appoint moderators, and nobody themselves."""
    player = await admin.house.accounts.require(name)
    await admin.house.claims.look(player)
    if player is admin.player:
        raise Refusal("not-yourself")
    if admin.house.allows(player, NODE + "groups"):
        admin.require("groups")
    return player


async def _impose(
    admin: Admin, thing: str, state: State, name: str, reason: str, length: str
) -> tuple[Player, Sanction]:
    """With no length it lasts until it is lifted."""
    admin.require(thing)
    reason, length_ms = read_reason(reason), _read_length(length) if length.strip() else 0
    player = await _punishable(admin, name)
    sanction = Sanction(reason, admin.house.clock.now() + length_ms if length_ms else None)
    sanctions.impose(admin.house, player, state, sanction)
    admin.record(thing, player, write_duration(length_ms) if length_ms else "", reason=reason)
    return player, sanction


def _read_length(typed: str) -> int:
    with suppress(ValueError):
        if MINUTE_MS <= (length_ms := read_duration(typed)) <= LONGEST_SANCTION_MS:
            return length_ms
    raise Refusal("bad-length", typed=typed[:32])


async def _lift(admin: Admin, thing: str, state: State, name: str, reason: str) -> Words:
    admin.require(thing)
    reason = read_reason(reason, required=False)
    player = await admin.house.accounts.require(name)
    await admin.house.claims.look(player)
    if not sanctions.in_force(admin.house, player, state):
        raise Refusal(f"not-{state}", name=player.name)
    sanctions.lift(admin.house, player, state)
    admin.record(f"un{thing}", player, reason=reason)
    return Say(f"admin.done.un{thing}", name=player.name)
