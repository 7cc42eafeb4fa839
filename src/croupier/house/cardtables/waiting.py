"""What a blackjack table shows while it takes bets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.cardtable import Chair
from croupier.core.scene import Button, Clock, Fact, Panel
from croupier.core.words import Joined, Say
from croupier.house.round import Round

if TYPE_CHECKING:
    from croupier.house.cardtables.table import CardTable

CHANGE_BET = Button(Say("bj.change-bet"), command="/bj bet")
AFTER = (Button(Say("bj.play-again"), command="/bj start", look="accent"), CHANGE_BET)


def chairs(table: CardTable, round: Round, seat: int | None) -> list[Chair]:
    shown = [Chair()] * max([table.limits.max_players, *(sitter.chair + 1 for sitter in table.sitters.values())])
    for player, sitter in table.sitters.items():
        bet = table.house.bank.number(table.currency, amount) if (amount := table.bet_of(player)) else ""
        shown[sitter.chair] = Chair(player.name, bet, seat is not None and round.players[seat] is player)
    return shown


def panel(table: CardTable, round: Round, seat: int | None) -> Panel:
    if seat is None:
        status, buttons = Say("bj.status.bet"), _bet_buttons(table)
    else:
        late = [player.name for player in table.late()]
        status = Say("bj.status.waiting", players=Joined(*late, by=", ")) if late else Say("bj.status.ready")
        buttons = (Button(Say("bj.deal"), command="/bj start", look="accent"), CHANGE_BET)
    offset_ms, countdown = round.now() - table.house.clock.now(), table.pace.countdown
    clock = Clock(Say("bj.deal-in"), *(at_ms + offset_ms for at_ms in countdown)) if countdown else None
    facts = (Fact(Say("bj.table"), table.number), Fact(Say("bj.limits"), table.limits_words()))
    return Panel(status, buttons, facts, clock=clock)


def _bet_buttons(table: CardTable) -> tuple[Button, ...]:
    amounts = [row[0] for row in table.quick_bets() if row]
    return (
        Button(Say("bj.place-bet"), command="/bj bet", look="accent"),
        *(Button(table.house.bank.number(table.currency, each), command=table.bet_command(each)) for each in amounts),
        Button(Say("bj.same-bet"), command="/bj start"),
    )
