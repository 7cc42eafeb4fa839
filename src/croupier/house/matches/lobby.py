"""A game's lobby: its open tables, live, and the ways to start a match."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import floor
from typing import TYPE_CHECKING

from croupier.core.durations import stopwatch
from croupier.core.words import Joined, Say
from croupier.house.catalogue import GameEntry
from croupier.house.matches import placed
from croupier.house.matches.match import Match, matches
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen
from croupier.house.usage import usage_words
from croupier.store.records import Record

if TYPE_CHECKING:
    from croupier.house.house import House

MAX_LISTED = 36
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
    entry, tables, only_placed = house.catalogue[game], matches(house, game), house.settings.tables.only
    rows = [_invitation(match) for match in tables if player in match.invited]
    rows += [_open_table(match, player) for match in tables if match.is_listed]
    rows += _hall_tables(house, player, entry) if only_placed else ()
    empty = Say("match.lobby.no-hall-table" if only_placed else "match.lobby.empty")
    body = (entry.rules()[0],) if rows else (entry.rules()[0], empty)
    rows += [_under_way(match) for match in tables if match.round.play and not match.round.is_over and match.stake]
    actions = tuple(_actions(player, entry, may_open=not only_placed))
    return Screen("lobby", "menu", entry.name, body, tuple(rows[:MAX_LISTED]), actions, layout="user/lobby", game=game)


def _actions(player: Player, entry: GameEntry, may_open: bool) -> Iterator[Entry]:
    command = entry.command
    if isinstance(player.table, Match) and player.table.is_waiting:
        label = Say("match.close-table" if player.table.host is player else "match.stand-up")
        yield Entry(label, "/leave", item="minecraft:barrier", id="cancel")
    elif may_open:
        yield Entry(
            Say("match.lobby.create"), f"{command} create", item="minecraft:emerald", look="accent", id="create"
        )
    if may_open:
        usage = usage_words(f"{command} duel <player> [amount]")
        yield Entry(Say("match.lobby.duel"), f"{command} duel", (usage,), "minecraft:iron_sword", id="duel")
    detail = (Say("match.lobby.practice-detail"),)
    yield Entry(Say("match.lobby.practice"), f"{command} practice", detail, "minecraft:target", id="practice")
    record = player.records.get(entry.id, Record())
    counts = Say("match.lobby.counts", wins=record.wins, losses=record.losses, draws=record.draws)
    yield Entry(Say("match.lobby.record"), detail=(counts,), item="minecraft:writable_book", id="record")


def _hall_tables(house: House, viewer: Player, entry: GameEntry) -> Iterator[Entry]:
    """Those with a free seat. A player who must walk there is told where it stands."""
    for id, placement in placed.tables_of(house, entry.id).items():
        match = placed.match_at(house, id)
        if match and viewer in match.players and match.is_waiting:
            yield _open_table(match, viewer)
        elif match is None or match.is_waiting:
            label, state = Say("match.lobby.hall-table", id=id), placed.hologram(house, id)[1]
            if placed.is_in_reach(house, viewer, placement):
                yield Entry(label, f"/table {id}", (state,), entry.config.icon, look="accent" if match else "plain")
            else:
                where = Say("match.lobby.walk", place=" ".join(str(floor(each)) for each in placement.position))
                yield Entry(label, detail=(state, where) if match else (where,), item=entry.config.icon)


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
