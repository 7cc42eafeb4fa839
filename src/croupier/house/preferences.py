"""`/settings`: a player's announcements and limits."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from croupier.core.words import Say
from croupier.house.commands import Call, Command
from croupier.house.matches.opening import TABLES_CHANNEL
from croupier.house.own_limits import limit_words
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen
from croupier.house.stats import big_wins

if TYPE_CHECKING:
    from croupier.house.house import House

CHANNELS = (TABLES_CHANNEL, big_wins.CHANNEL)


def install(house: House) -> None:
    house.commands.add(Command(("settings",), _settings, complete=_complete, help=Say("own.help.settings")))


def _complete(call: Call) -> tuple[str, ...]:
    return (CHANNELS, ("on", "off"), ())[min(2, len(call.words))]


def _settings(call: Call) -> None:
    house, player = call.house, call.player
    if call.words:
        if len(call.words) != 2 or call.words[0] not in CHANNELS or call.words[1] not in ("on", "off"):
            raise call.usage(f"{'|'.join(CHANNELS)} on|off")
        muted = set(player.notes.get("muted-channels", ())) - {call.words[0]}
        house.accounts.note(
            player, "muted-channels", sorted(muted | {call.words[0]} if call.words[1] == "off" else muted)
        )
    house.show(player, partial(_screen, house, player))


def _screen(house: House, player: Player) -> Screen:
    rows = []
    for channel in CHANNELS:
        state, other = ("off", "on") if channel in player.notes.get("muted-channels", ()) else ("on", "off")
        item = "minecraft:lime_dye" if state == "on" else "minecraft:gray_dye"
        rows.append(
            Entry(Say(f"own.channel.{channel}"), f"/settings {channel} {other}", (Say(f"own.switch.{state}"),), item)
        )
    rows.append(Entry(Say("own.limit.title"), "/limit", (limit_words(house, player),), "minecraft:shield"))
    rows.append(Entry(Say("own.timeout.title"), "/timeout", (Say("own.timeout.explained"),), "minecraft:clock"))
    return Screen("settings", "list", Say("own.settings"), entries=tuple(rows))
