"""`/history` and `/stats`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from croupier.core.durations import DAY_MS, HOUR_MS, MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.core.scene import Look
from croupier.core.words import Percent, Say, Words
from croupier.house.catalogue import GameEntry
from croupier.house.commands import Call, Command
from croupier.house.screens import Entry, Screen
from croupier.store.records import Record
from croupier.store.rounds import SeatRow

if TYPE_CHECKING:
    from croupier.house.house import House

PAGE = 18
LOOKS: dict[str, Look] = {"win": "win", "loss": "lose", "draw": "plain", "void": "muted"}
AGE_UNITS = (("days", DAY_MS), ("hours", HOUR_MS), ("minutes", MINUTE_MS))


def install(house: House) -> None:
    house.commands.add(Command(("history",), _history, complete=game_ids, help=Say("stats.help.history")))
    house.commands.add(Command(("stats",), _stats, help=Say("stats.help.stats")))


def game_ids(call: Call) -> Iterable[str]:
    return () if call.words else call.house.catalogue


def named_game(house: House, typed: str) -> GameEntry:
    """By its id or any of its commands."""
    word = typed.lower()
    entry = house.catalogue.get(word) or next((e for e in house.catalogue.values() if word in e.command_names), None)
    if entry is None:
        raise Refusal("unknown-game", typed=typed[:32])
    return entry


async def _history(call: Call) -> None:
    house, player, words = call.house, call.player, list(call.words)
    page = max(1, int(words.pop())) if words and words[-1].isdecimal() and len(words[-1]) < 7 else 1
    game = named_game(house, words[0]).id if words else None
    seats = await house.history(player, game, PAGE + 1, (page - 1) * PAGE)
    turns = [(page > 1, "stats.newer", page - 1), (len(seats) > PAGE, "stats.older", page + 1)]
    actions = tuple(
        Entry(Say(label), " ".join(["/history", *words[:1], str(to)]), item="minecraft:arrow")
        for exists, label, to in turns
        if exists
    )
    body = () if seats else (Say("stats.nothing-yet"),)
    rows = tuple(_history_row(house, seat) for seat in seats[:PAGE])
    house.show(player, Screen("history", "list", Say("stats.history"), body, rows, actions))


def _history_row(house: House, seat: SeatRow) -> Entry:
    entry, bank = house.catalogue.get(seat.game), house.bank
    age_ms = house.clock.now() - seat.ended_ms
    age = next((Say(f"stats.ago.{unit}", count=age_ms // ms) for unit, ms in AGE_UNITS if age_ms >= ms), None)
    detail = (
        Say("stats.money", staked=bank.words(seat.asset, seat.staked), paid=bank.words(seat.asset, seat.paid)),
        Say("stats.round", age=age or Say("stats.ago.now"), round=f"{seat.round:x}"),
    )
    label = Say(f"stats.result.{seat.result}", game=entry.name if entry else seat.game)
    item, art = (entry.config.icon, f"{entry.id}/cover") if entry else ("minecraft:paper", "")
    proof = "" if seat.result == "void" else f"{seat.round:x}"
    return Entry(label, detail=detail, item=item, art=art, look=LOOKS[seat.result], proof=proof)


def _stats(call: Call) -> None:
    house, player = call.house, call.player
    played = [(house.catalogue[id], record) for id, record in player.records.items() if id in house.catalogue]
    played.sort(key=lambda pair: -_rounds(pair[1]))
    rows = tuple(
        Entry(
            entry.name, f"/top {entry.id}", _record_lines(house, entry, record), entry.config.icon, f"{entry.id}/cover"
        )
        for entry, record in played
    )
    rounds, wins = sum(_rounds(record) for _, record in played), sum(record.wins for _, record in played)
    body = Say("stats.summary", rounds=rounds, wins=wins) if played else Say("stats.nothing-yet")
    house.show(player, Screen("stats", "list", Say("stats.title", name=player.name), (body,), rows))


def _rounds(record: Record) -> int:
    return record.wins + record.losses + record.draws


def _record_lines(house: House, entry: GameEntry, record: Record) -> tuple[Words, ...]:
    currency, bank = house.usual_currency(entry), house.bank
    rate = Percent(record.wins / max(1, _rounds(record)), 0)
    lines = [Say("stats.counts", wins=record.wins, losses=record.losses, draws=record.draws, rate=rate)]
    if record.staked or record.paid:
        lines.append(
            Say("stats.money", staked=bank.words(currency, record.staked), paid=bank.words(currency, record.paid))
        )
    if record.best_win:
        lines.append(Say("stats.best-win", amount=bank.words(currency, record.best_win), streak=record.best_streak))
    if record.high_score:
        lines.append(Say("stats.high-score", score=record.high_score))
    return tuple(lines)
