"""The placeholders of the casino and the tabletop games under their original names, and Croupier's own."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from croupier.house.matches.match import matches
from croupier.house.player import Player
from croupier.house.stats.leaderboards import Leaderboards
from croupier.store.records import Record

if TYPE_CHECKING:
    from croupier.house.house import House

TOP = re.compile(r"top_(.+)_([1-9][0-9]?)_(name|value)")


def install(house: House, leaderboards: Leaderboards) -> None:
    house.placeholders.add("exyliacasino", partial(_casino, house))
    house.placeholders.add("exyliatabletop", partial(_tabletop, house))
    house.placeholders.add("croupier", partial(_own, house, leaderboards))


def _is_playing(player: Player, family: str) -> str:
    return str(bool(player.round and player.round.entry.listing.family == family)).lower()


def _of_game(house: House, player: Player, name: str, family: str, counts_draws: bool) -> str | None:
    game, _, figure = name.partition("_")
    if game not in house.catalogue or house.catalogue[game].listing.family != family:
        return None
    record = player.records.get(game, Record())
    played = record.wins + record.losses + record.draws * counts_draws
    figures: dict[str, Callable[[], object]] = {
        "wins": lambda: record.wins,
        "losses": lambda: record.losses,
        "draws": lambda: record.draws,
        "played": lambda: played,
        "win_rate": lambda: f"{100 * record.wins / played:.1f}" if played else 0,
        "playing": lambda: sum(
            other is not None and other.round is round
            for round in house.rounds.values()
            if round.play and round.entry.id == game
            for other in round.players
        ),
        "offers": lambda: sum(match.is_listed for match in matches(house, game)),
    }
    return str(figures[figure]()) if figure in figures else None


def _casino(house: House, player: Player, name: str) -> str | None:
    """A round that only gives the stake back does not count as played."""
    return _is_playing(player, "casino") if name == "playing" else _of_game(house, player, name, "casino", False)


def _tabletop(house: House, player: Player, name: str) -> str | None:
    return _is_playing(player, "tabletop") if name == "in_match" else _of_game(house, player, name, "tabletop", True)


def _own(house: House, leaderboards: Leaderboards, player: Player, name: str) -> str | None:
    kind, _, rest = name.partition("_")
    texts = house.config.texts
    if kind == "balance" and rest in house.settings.currencies:
        return house.bank.number(rest, player.balance(rest))
    if kind == "score" and rest in house.catalogue:
        return texts.number(player.records.get(rest, Record()).high_score)
    if kind == "board" and rest in leaderboards.boards():
        return texts.plain(leaderboards.title(rest))
    if (top := TOP.fullmatch(name)) and top[1] in leaderboards.boards():
        places = leaderboards.latest(top[1])[int(top[2]) - 1 :]
        return str(getattr(places[0], top[3])) if places else "-"
    if name == "name":
        return player.name
    if name == "online":
        return str(len(house.accounts.here))
    return None
