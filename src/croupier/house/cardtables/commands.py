"""What players type after /bj. The solo game shares that name, and takes whatever is not a subcommand."""

from collections.abc import Callable
from functools import partial

from croupier.core.cardtable import CHAIRS
from croupier.core.refusal import Refusal
from croupier.core.words import Percent, Say, Words
from croupier.house import stakes
from croupier.house.amounts import read_amount
from croupier.house.cardtables import admin, menus
from croupier.house.cardtables.pace import TOPIC
from croupier.house.cardtables.room import CardRoom
from croupier.house.cardtables.stats import stats_of
from croupier.house.cardtables.table import LAST_BET, CardTable
from croupier.house.commands import Call, Command, present_names
from croupier.house.leaving import leave

NAMES = ("blackjack", "bj")
PLAY = "blackjack.play"
OTHERS_STATS = "blackjack.stats.others"


def install(room: CardRoom) -> None:
    def numbers(call: Call) -> list[str]:
        return [] if call.words else list(room.tables)

    def amounts(call: Call) -> list[str]:
        table = call.player.table
        quick = (
            [table.bet_command(each).split()[-1] for row in table.quick_bets() for each in row]
            if isinstance(table, CardTable)
            else []
        )
        return [] if call.words else [*quick, "all"]

    def command(
        names: str, run: Callable[[CardRoom, Call], None], complete: Callable[[Call], list[str]] | None = None
    ) -> Command:
        return Command(
            names.split(), partial(run, room), PLAY, complete=complete, help=Say(f"bj.help.{names.split()[0]}")
        )

    subcommands = [
        command("join", _join, numbers),
        command("watch", _watch, numbers),
        command("bet", _bet, amounts),
        command("start", _start),
        command("hit", partial(_move, "hit")),
        command("stand", partial(_move, "stand")),
        command("doubledown dd", partial(_move, "double")),
        Command(("leave",), leave, help=Say("bj.help.leave")),
        Command(("stats",), partial(_stats, room), PLAY, complete=present_names, help=Say("bj.help.stats")),
        *admin.commands(room),
    ]
    lobby, commands = partial(_list_tables, room), room.house.commands
    commands.add(Command(NAMES, subcommands=subcommands))
    commands.add(Command(room.entry.command_names, lobby, PLAY, subcommands, game=room.game))
    commands.add(Command(("play",), subcommands=[Command((room.game,), lobby, PLAY, subcommands, game=room.game)]))


def _list_tables(room: CardRoom, call: Call) -> None:
    stakes.check_open(room.entry)
    call.house.show(call.player, partial(menus.table_list, room), TOPIC)


def _watch(room: CardRoom, call: Call) -> None:
    if len(call.words) != 1:
        raise call.usage("<table>")
    table = room.numbered(call.words[0])
    stakes.check_free(call.house, call.player)
    call.player.shows_last = False
    table.watch(call.player)


def _chair_at(room: CardRoom, call: Call, table: CardTable, chair: int | None = None) -> int:
    chair = table.check_seat(call.player, chair)
    if not room.in_reach(call.player, table):
        raise Refusal("bj-too-far", table=table.number)
    return chair


def _join(room: CardRoom, call: Call) -> None:
    chairs = [str(chair + 1) for chair in range(CHAIRS)]
    if len(call.words) > 2 or any(word not in chairs for word in call.words[1:]):
        raise call.usage(f"[table] [1-{CHAIRS}]")
    stakes.check_free(call.house, call.player)
    table = room.numbered(call.words[0]) if call.words else room.table_for(call.player)
    table.sit(call.player, _chair_at(room, call, table, chairs.index(call.words[1]) if call.words[1:] else None))
    menus.offer_bets(table, call.player)


def _table_of(call: Call) -> CardTable:
    """Someone who only watches a table sits down by betting."""
    table = call.player.table or call.player.watching
    if not isinstance(table, CardTable):
        raise Refusal("bj-not-seated")
    return table


def _place(room: CardRoom, call: Call, table: CardTable, amount: int | None) -> None:
    player = call.player
    chair = None if player.table is table else _chair_at(room, call, table)
    if amount is not None:
        table.check_bet(player, amount)
    if chair is not None:
        table.sit(player, chair)
    if amount is not None:
        table.bet(player, amount)


def _bet(room: CardRoom, call: Call) -> None:
    player, table = call.player, _table_of(call)
    if len(call.words) > 1:
        raise call.usage("[amount]")
    if call.words and call.words[0].lower() != "custom":
        everything = min(player.balance(table.currency) + table.bet_of(player), table.limits.max_bet)
        _place(room, call, table, read_amount(call.words[0], call.house.bank.decimals(table.currency), everything))
    elif player.round and player.round is table.current:
        raise Refusal("bj-in-play")
    else:
        _place(room, call, table, None)
        (menus.ask_amount if call.words else menus.offer_bets)(table, player)


def _start(room: CardRoom, call: Call) -> None:
    player, table = call.player, _table_of(call)
    if player.round and player.round is table.current:
        raise Refusal("bj-in-play")
    if not table.bet_of(player):
        if LAST_BET not in player.notes:
            raise Refusal("bj-no-bet")
        _place(room, call, table, player.notes[LAST_BET])
    table.pace.call_for_cards()


def _move(move: str, room: CardRoom, call: Call) -> None:
    """These words also play a blackjack for one."""
    player, round = call.player, call.player.round
    if round is None or round.play is None:
        raise Refusal("bj-no-hand" if player.table else "bj-not-seated")
    round.catch_up()
    seat = round.seats[player.id]
    if isinstance(player.table, CardTable) and round.play and round.play.offer(seat, move) is None:
        report = player.table.report()
        raise Refusal("bj-no-double" if report and report.turn == seat else "bj-not-your-turn")
    round.move(seat, move)


async def _stats(room: CardRoom, call: Call) -> None:
    if len(call.words) > 1:
        raise call.usage("[player]")
    if call.words and (call.caller is None or call.words[0].lower() != call.caller.name.lower()):
        call.require(OTHERS_STATS)
    player = await call.house.accounts.require(call.words[0]) if call.words else call.player
    stats = stats_of(player, room.game)
    if not stats.hands:
        call.reply(Say("bj.stats.none", player=player.name))
        return
    net: Words = call.house.bank.words(room.currency, abs(stats.net))
    call.reply(Say("bj.stats.head", player=player.name, count=stats.hands))
    call.reply(
        Say("bj.stats.hands", won=stats.won, lost=stats.lost, pushed=stats.pushed, rate=Percent(stats.win_rate, 1))
    )
    call.reply(Say("bj.stats.extremes", blackjacks=stats.blackjacks, busts=stats.busts))
    call.reply(Say("bj.stats.streaks", streak=stats.streak, best=stats.best_streak))
    call.reply(Say("bj.stats.down" if stats.net < 0 else "bj.stats.up", amount=net))
