"""The round in chat, so that it can be played without ever seeing a card."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from croupier.core.cardtable import Report, Shown
from croupier.core.scene import Button
from croupier.core.words import Joined, Link, Say, Words
from croupier.house.round import Round

if TYPE_CHECKING:
    from croupier.house.cardtables.table import CardTable

MOVE_COMMANDS = {"hit": "hit", "stand": "stand", "double": "doubledown"}


def cards_words(shown: Shown) -> Words:
    return Joined(*(Say("bj.card.red" if sign[-1] in "♥♦" else "bj.card.black", card=sign) for sign in shown.signs))


def with_buttons(words: Words, buttons: Iterable[Button]) -> Words:
    return Joined(words, *(Link(Say("bj.button", label=button.label), button.command) for button in buttons))


def tell_news(table: CardTable, round: Round, before: Report | None, now: Report) -> None:
    """Only what has changed since `before`."""
    known = _lines(round, before) if before else []
    for line in _lines(round, now):
        if line not in known:
            table.say(line)
    is_new_turn = now.turn is not None and (before is None or before.turn != now.turn or _asked(before) != _asked(now))
    for player in table.sitters:
        seat = round.seats.get(player.id)
        if round.is_over:
            leave = Button(Say("bj.leave"), command="/bj leave")
            table.house.tell(
                player, with_buttons(Say("bj.next-round"), (*table.after(round, player), leave)), quiet=True
            )
        elif is_new_turn and seat == now.turn and round.play:
            moves = [offer.move for offer in round.entry.game.offers(round.entry.game.view(round.play.state, seat))]
            buttons = (Link(Say(f"bj.move.{move}"), f"/bj {MOVE_COMMANDS[move]}") for move in moves)
            table.house.tell(player, Joined(Say("bj.your-turn", total=_asked(now)[0]), *buttons), quiet=True)


def _asked(report: Report) -> tuple[int, int]:
    return next((hand.total, len(hand.signs)) for hand in report.hands if hand.seat == report.turn)


def _lines(round: Round, report: Report) -> list[Words]:
    lines: list[Words] = []
    if len(report.dealer.signs) == 1 or report.dealer_done:
        key = (
            "bj.dealer.shows"
            if not report.dealer_done
            else "bj.dealer.bust"
            if report.dealer.total > 21
            else "bj.dealer.has"
        )
        lines.append(Say(key, cards=cards_words(report.dealer), total=report.dealer.total))
    for hand in report.hands:
        name = round.seat_name(hand.seat)
        if hand.signs and hand.state != "left":
            lines.append(Say(f"bj.hand.{hand.state}", player=name, cards=cards_words(hand), total=hand.total))
        if hand.result:
            record, bank = round.record, round.house.bank
            amount = bank.words(record.asset, record.seats[hand.seat].paid or record.seats[hand.seat].staked)
            lines.append(Say(f"bj.result.{hand.result}", player=name, amount=amount))
    return lines
