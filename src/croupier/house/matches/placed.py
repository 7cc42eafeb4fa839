"""Tables that stand in the hall. A click on one runs `/table <id>`."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say, Words
from croupier.house.commands import Call, Command
from croupier.house.floor import Placement
from croupier.house.matches import opening
from croupier.house.matches.match import Match
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen

if TYPE_CHECKING:
    from croupier.house.house import House

FARTHEST_BLOCKS = 8


def install(house: House) -> None:
    house.commands.add(Command(("table",), click, complete=lambda call: () if call.words else _tables(call.house)))
    house.floor.on_change.append(lambda: _close_removed(house))


def match_at(house: House, id: str) -> Match | None:
    match = house.tables.get(id)
    return match if isinstance(match, Match) and not match.round.is_over else None


def hologram(house: House, id: str) -> tuple[Words, ...]:
    """The lines over a table: its game, and whether it is free, filling or being played."""
    entry = house.catalogue[house.floor.placements[id].game]
    if (match := match_at(house, id)) is None:
        return entry.name, Say("match.hologram.free" if entry.config.enabled else "match.hologram.closed")
    if match.is_waiting:
        return entry.name, Say(
            "match.hologram.filling", seated=len(match.players), size=match.size, amount=match.stake_words()
        )
    return entry.name, Say("match.hologram.playing", names=Joined(*(player.name for player in match.players), by=", "))


def tables_of(house: House, game: str) -> dict[str, Placement]:
    return {id: each for id, each in _tables(house).items() if each.game == game}


def is_in_reach(house: House, player: Player, placement: Placement) -> bool:
    """A player who is not in the hall reaches every table."""
    here = house.floor.locate(player)
    return here is None or dist(here[0], placement.position) <= FARTHEST_BLOCKS


def _tables(house: House) -> dict[str, Placement]:
    games = {id for id, entry in house.catalogue.items() if entry.listing.seating == "match"}
    return {id: each for id, each in house.floor.placements.items() if each.kind == "table" and each.game in games}


def click(call: Call) -> None:
    house, player = call.house, call.player
    if not call.words:
        raise call.usage("<id>")
    id, *words = call.words
    if (placement := _tables(house).get(id)) is None:
        raise Refusal("no-such-table", typed=id[:32])
    if not is_in_reach(house, player, placement):
        raise Refusal("too-far")
    entry, match = house.catalogue[placement.game], match_at(house, id)
    if match is None:
        opening.check_may_sit(house, player, entry)
        counts = entry.game.seat_counts()
        size = max((count for count in counts if count <= len(placement.chairs)), default=counts[0])
        if bet := opening.read_or_ask_stake(house, player, entry, words, f"/table {id} {{}}"):
            opening.open_table(house, player, entry, bet, size, placement=id)
    elif match.host is player and match.is_waiting:
        if not match.can_start_early:
            raise Refusal("too-few-seated")
        match.count_down()
    elif not match.is_waiting:
        raise Refusal("table-closed")
    elif words == ["confirm", match.round.id]:  # the id keeps a late confirmation from joining at another stake
        opening.sit_down(house, player, match)
    else:
        opening.check_may_sit(house, player, entry)
        question = Say(
            "match.ask.confirm",
            name=match.host.name,
            game=entry.name,
            amount=match.stake_words(),
            prize=match.prize_words(),
        )
        answers = (
            Entry(
                Say("match.sit-down"), f"/table {id} confirm {match.round.id}", item="minecraft:lime_dye", look="accent"
            ),
            Entry(Say("house.cancel"), "/close", item="minecraft:barrier"),
        )
        house.show(player, Screen("confirm", "dialog", entry.name, (question,), answers, game=entry.id))


def _close_removed(house: House) -> None:
    for table in list(house.tables.values()):
        if isinstance(table, Match) and table.placement and table.placement not in house.floor.placements:
            table.cancel()
