"""A game's lobby: its open tables, live, and the ways to start a match."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from croupier.core.durations import stopwatch
from croupier.core.words import Joined, Say
from croupier.house.matches.match import Match, matches
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen
from croupier.house.usage import usage_words
from croupier.store.records import Record

if TYPE_CHECKING:
    from croupier.house.house import House

MOST_LISTED = 36
AGE_STEP_MS = 1000


class Lobbies:
    def __init__(self, house: House) -> None:
        self._house = house
        self._ageing: set[str] = set()

    def open(self, player: Player, game: str) -> None:
        self._house.show(player, partial(_lobby, self._house, player, game), f"lobby {game}")
        if game not in self._ageing:
            self._ageing.add(game)
            self._house.clock.call_later(AGE_STEP_MS, partial(self._age, game))

    def _age(self, game: str) -> None:
        """Tables' ages count up for as long as anyone looks."""
        if self._house.refresh(f"lobby {game}"):
            self._house.clock.call_later(AGE_STEP_MS, partial(self._age, game))
        else:
            self._ageing.discard(game)


def _lobby(house: House, player: Player, game: str) -> Screen:
    entry, tables = house.catalogue[game], matches(house, game)
    command = entry.command
    rows = [_invitation(match) for match in tables if player in match.invited]
    rows += [_open_table(match, player) for match in tables if match.is_listed]
    body = [entry.rules()[0]] if rows else [entry.rules()[0], Say("match.lobby.empty")]
    rows += [_under_way(match) for match in tables if match.round.play and not match.round.is_over and match.stake]
    if isinstance(player.table, Match) and player.table.is_waiting:
        first = Entry(
            Say("match.close-table" if player.table.host is player else "match.stand-up"),
            "/leave",
            item="minecraft:barrier",
            id="cancel",
        )
    else:
        first = Entry(
            Say("match.lobby.create"), f"{command} create", item="minecraft:emerald", look="accent", id="create"
        )
    record = player.records.get(game, Record())
    counts = Say("match.lobby.counts", wins=record.wins, losses=record.losses, draws=record.draws)
    actions = (
        first,
        Entry(
            Say("match.lobby.duel"),
            f"{command} duel",
            (usage_words(f"{command} duel <player> [amount]"),),
            "minecraft:iron_sword",
            id="duel",
        ),
        Entry(
            Say("match.lobby.practice"),
            f"{command} practice",
            (Say("match.lobby.practice-detail"),),
            "minecraft:target",
            id="practice",
        ),
        Entry(Say("match.lobby.record"), detail=(counts,), item="minecraft:writable_book", id="record"),
    )
    return Screen(
        "lobby", "menu", entry.name, tuple(body), tuple(rows[:MOST_LISTED]), actions, layout="user/lobby", game=game
    )


def _open_table(match: Match, viewer: Player) -> Entry:
    age = stopwatch((match.house.clock.now() - match.opened_ms) // 1000)
    detail = (
        Say("match.invitation.terms", amount=match.stake_words(), pot=match.stake_words(match.size)),
        Say("match.lobby.seats", seated=len(match.players), size=match.size, age=age),
        Say("match.lobby.hash", hash=match.round.seed_hash[:16]),
    )
    if viewer in match.players:
        return Entry(Say("match.lobby.yours"), detail=detail, item="minecraft:nether_star", look="chosen")
    join = f"{match.entry.command} join {match.host.name}"
    return Entry(Say("match.lobby.table", name=match.host.name), join, detail, match.entry.config.icon, look="accent")


def _invitation(match: Match) -> Entry:
    terms = Say("match.invitation.terms", amount=match.stake_words(), pot=match.stake_words(match.most_players))
    accept = f"{match.entry.command} accept {match.host.name}"
    return Entry(Say("match.lobby.invitation", name=match.host.name), accept, (terms,), "minecraft:paper", look="win")


def _under_way(match: Match) -> Entry:
    names = Joined(*(player.name for player in match.players), by=", ")
    return Entry(names, f"/watch {match.id}", (Say("match.lobby.watch"),), "minecraft:spyglass", look="muted")
