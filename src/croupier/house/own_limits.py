"""Limits that players set for themselves. Tightening one works at once, and loosening it does not."""

from __future__ import annotations

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from croupier.core.durations import DAY_MS, MINUTE_MS, hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.core.settings import read_duration, write_duration
from croupier.core.words import Say, Words
from croupier.house.amounts import read_amount
from croupier.house.commands import Call, Command
from croupier.house.player import Player
from croupier.house.results import Settled
from croupier.house.round import Round
from croupier.house.screens import Entry, Field, Screen
from croupier.house.stakes import Wager
from croupier.store import leaders

if TYPE_CHECKING:
    from croupier.house.house import House

LOOSENING_MS = DAY_MS
LONGEST_TIME_OUT_MS = 365 * DAY_MS
TIME_OUTS = ("1h", "1d", "7d", "30d")


def install(house: House) -> None:
    house.wager_checks.append(partial(_check, house))
    house.results.on_settled.append(partial(_count, house))
    house.commands.add(Command(("limit",), _limit, complete=lambda call: ("500", "off"), help=Say("own.help.limit")))
    house.commands.add(Command(("timeout",), _time_out, complete=lambda call: TIME_OUTS, help=Say("own.help.timeout")))


def loss_limit(house: House, player: Player) -> int:
    """In minor units of the default currency. 0 is none."""
    limit = player.notes.get("loss-limit")
    return int(limit["next" if house.clock.now() >= limit["next-ms"] else "now"]) if limit else 0


def limit_words(house: House, player: Player) -> Words:
    currency, limit = house.settings.default_currency, loss_limit(house, player)
    if not limit:
        return Say("own.limit.none")
    return Say(
        "own.limit.set",
        amount=house.bank.words(currency, limit),
        lost=house.bank.words(currency, max(0, _lost_today(house, player))),
    )


def _lost_today(house: House, player: Player) -> int:
    day, lost = player.notes.get("lost", (0, 0))
    return int(lost) if day == house.clock.now() // DAY_MS else 0


def _wait_words(left_ms: int) -> Words:
    hours, minutes = hours_and_minutes(left_ms)
    if hours >= 2 * 24:
        return Say("own.wait-days", count=-(-left_ms // DAY_MS))
    return Say("own.wait", hours=hours, minutes=minutes)


def _check(house: House, wager: Wager) -> None:
    player, now = wager.player, house.clock.now()
    if wager.opens_round and (left_ms := player.notes.get("time-out", 0) - now) > 0:
        raise Refusal("timed-out", wait=_wait_words(left_ms))
    if (limit := loss_limit(house, player)) and wager.asset == house.settings.default_currency:
        room = limit - _lost_today(house, player) - _at_stake(house, player, wager.asset)
        if wager.amount > room:
            raise Refusal(
                "loss-limit", room=house.bank.words(wager.asset, max(0, room)), wait=_wait_words(DAY_MS - now % DAY_MS)
            )


def _at_stake(house: House, player: Player, asset: str) -> int:
    rounds = (round for round in _open_rounds(house, player) if round.record.asset == asset)
    seats = (round.record.seats[round.seats[player.id]] for round in rounds)
    return sum(seat.staked - seat.paid for seat in seats)


def _open_rounds(house: House, player: Player) -> list[Round]:
    """A bet stays at stake after its player has walked away from the table. Only such rounds are searched for."""
    own = [player.round] if player.round else []
    left_behind = player.seats_held - len(player.paused) - len(own)
    others = (round for round in reversed(house.rounds.values()) if player.id in round.seats and round not in own)
    return [*own, *islice(others, left_behind)]


def _count(house: House, settled: Settled) -> None:
    player, seat = settled.player, settled.seat
    if "loss-limit" in player.notes and settled.round.record.asset == house.settings.default_currency:
        house.accounts.note(
            player, "lost", [house.clock.now() // DAY_MS, _lost_today(house, player) + seat.staked - seat.paid]
        )


async def _limit(call: Call) -> None:
    house, player = call.house, call.player
    currency = house.settings.default_currency
    if not call.words:
        off = (
            (Entry(Say("own.limit.remove"), "/limit off", item="minecraft:barrier"),)
            if loss_limit(house, player)
            else ()
        )
        body = (limit_words(house, player), Say("own.limit.explained"))
        house.show(
            player,
            Screen(
                "limit",
                "dialog",
                Say("own.limit.title"),
                body,
                off,
                field=Field("amount", Say("own.limit.title"), "/limit {}"),
            ),
        )
        return
    wanted = 0 if call.words[0].lower() == "off" else read_amount(call.words[0], house.bank.decimals(currency))
    if "loss-limit" not in player.notes:  # losses are counted only for those with a limit, so today's are read first
        await house.outbox.stored()
        day = house.clock.now() // DAY_MS
        house.accounts.note(
            player, "lost", [day, -await leaders.net_since(house.database, player.id, currency, day * DAY_MS)]
        )
    current = loss_limit(house, player)
    is_looser = current and (not wanted or wanted > current)
    next_ms = house.clock.now() + LOOSENING_MS if is_looser else 0
    house.accounts.note(player, "loss-limit", {"now": current, "next": wanted, "next-ms": next_ms})
    call.reply(Say("own.limit.later", wait=_wait_words(LOOSENING_MS)) if is_looser else limit_words(house, player))


def _time_out(call: Call) -> None:
    house, player = call.house, call.player
    title = Say("own.timeout.title")
    if not call.words:
        lengths = tuple(Entry(length, f"/timeout {length}", item="minecraft:clock") for length in TIME_OUTS)
        house.show(player, Screen("timeout", "dialog", title, (Say("own.timeout.explained"),), lengths))
        return
    try:
        length_ms = read_duration(call.words[0])
    except ValueError:
        length_ms = 0
    if not MINUTE_MS <= length_ms <= LONGEST_TIME_OUT_MS:
        raise Refusal("bad-time-out", typed=call.words[0][:32])
    until_ms = house.clock.now() + length_ms
    if until_ms < player.notes.get("time-out", 0):
        raise Refusal("timed-out", wait=_wait_words(player.notes["time-out"] - house.clock.now()))
    if call.words[1:] == ["confirm"]:
        house.accounts.note(player, "time-out", until_ms)
        call.reply(Say("own.timeout.set", wait=_wait_words(length_ms)))
        return
    answers = (
        Entry(
            Say("own.timeout.confirm"),
            f"/timeout {write_duration(length_ms)} confirm",
            item="minecraft:clock",
            look="accent",
        ),
        Entry(Say("house.cancel"), "/close", item="minecraft:barrier"),
    )
    house.show(
        player, Screen("timeout", "dialog", title, (Say("own.timeout.sure", wait=_wait_words(length_ms)),), answers)
    )
