"""Bans, mutes and groups."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.admin.office import NODE, Admin, read_reason
from croupier.house.permissions import Permissions
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.house import House


def refuse_banned(player: Player) -> None:
    if "banned" in player.notes:
        raise Refusal("banned", reason=player.notes["banned"])


async def ban(admin: Admin, name: str, reason: str) -> Words:
    """Whatever they were playing ends as after a lost connection."""
    admin.require("ban")
    reason = read_reason(reason)
    player = await _punishable(admin, name)
    admin.house.accounts.note(player, "banned", reason)
    admin.record("ban", player, reason=reason)

    def dismiss() -> None:
        for visit in list(player.visits):
            visit.listener.dismissed(Say("refusal.banned", reason=reason))
            visit.close()

    admin.house.outbox.after_commit(dismiss)
    return Say("admin.done.ban", name=player.name)


async def mute(admin: Admin, name: str, reason: str) -> Words:
    admin.require("mute")
    reason = read_reason(reason)
    player = await _punishable(admin, name)
    admin.house.accounts.note(player, "muted", reason)
    admin.record("mute", player, reason=reason)
    admin.house.tell(player, Say("admin.told.mute", reason=reason), keep=True)
    return Say("admin.done.mute", name=player.name)


async def unban(admin: Admin, name: str, reason: str = "") -> Words:
    return await _lift(admin, "ban", "banned", name, reason)


async def unmute(admin: Admin, name: str, reason: str = "") -> Words:
    return await _lift(admin, "mute", "muted", name, reason)


def joinable_groups(house: House) -> list[str]:
    return [group for group in house.config.of(Permissions).groups if group != "default"]


def listed_groups(house: House, player: Player) -> tuple[str, ...]:
    """Those that permissions.yml gives."""
    return house.config.of(Permissions).groups_of(player.uuid, player.name) if player.uuid else ()


async def set_group(admin: Admin, name: str, group: str, is_member: bool) -> Words:
    admin.require("groups")
    house = admin.house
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
    admin.record(action, player, group)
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


async def _lift(admin: Admin, thing: str, note: str, name: str, reason: str) -> Words:
    admin.require(thing)
    reason = read_reason(reason, required=False)
    player = await admin.house.accounts.require(name)
    await admin.house.claims.look(player)
    if note not in player.notes:
        raise Refusal(f"not-{note}", name=player.name)
    admin.house.accounts.note(player, note, None)
    admin.record(f"un{thing}", player, reason=reason)
    return Say(f"admin.done.un{thing}", name=player.name)
