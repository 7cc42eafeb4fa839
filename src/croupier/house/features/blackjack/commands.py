"""What players type after /bj. The solo game shares that name, and takes whatever is not a subcommand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from croupier.core.refusal import Refusal
from croupier.core.words import Percent, Say
from croupier.families.cardtable import CHAIRS
from croupier.house.base.assets import Assets
from croupier.house.features.blackjack.menus import TableMenus
from croupier.house.features.blackjack.stats import stats_of
from croupier.house.features.hooks import Hooks
from croupier.house.players.accounts import Accounts
from croupier.house.rounds.places import Places
from croupier.house.rounds.runner import Runner
from croupier.house.seating.leaving import Leaving
from croupier.house.seating.table.card_table import LAST_BET, CardTable
from croupier.house.seating.table.room import CardRoom
from croupier.house.sessions.commands import Call, Command, Handler

NAMES = ("blackjack", "bj")
PLAY = "blackjack.play"
OTHERS_STATS = "blackjack.stats.others"


@dataclass(frozen=True)
class TableCommands:
    assets: Assets
    accounts: Accounts
    places: Places
    runner: Runner
    leaving: Leaving
    room: CardRoom
    menus: TableMenus

    def install(self, hooks: Hooks, admin_commands: Sequence[Command]) -> None:
        def command(names: str, run: Handler, complete: Callable[[Call], list[str]] | None = None) -> Command:
            help = Say(f"bj.help.{names.split()[0]}")
            return Command(names.split(), run, PLAY, complete=complete, help=help, takes=None if complete else "")

        subcommands = [
            command("join", self._join, self._numbers),
            command("watch", self._watch, self._numbers),
            command("bet", self._bet, self._amounts),
            command("start", self._start),
            command("hit", partial(self._move, "hit")),
            command("stand", partial(self._move, "stand")),
            command("doubledown dd", partial(self._move, "double")),
            replace(self.leaving.command, help=Say("bj.help.leave")),
            command("stats", self._stats, self.accounts.present_names),
            *admin_commands,
        ]
        game, add = self.room.game, hooks.commands.add
        add(Command(NAMES, subcommands=subcommands))
        add(Command(self.room.entry.command_names, self._list_tables, PLAY, subcommands, game=game, takes=""))
        add(
            Command(
                ("play",), subcommands=[Command((game,), self._list_tables, PLAY, subcommands, game=game, takes="")]
            )
        )

    def _numbers(self, call: Call) -> list[str]:
        return [] if call.words else list(self.room.tables)

    def _amounts(self, call: Call) -> list[str]:
        table = self.room.seat_of(call.player)
        quick = [table.bet_command(each).split()[-1] for row in table.quick_bets() for each in row] if table else []
        return [] if call.words else [*quick, "all"]

    def _list_tables(self, call: Call) -> None:
        self.room.entry.check_open()
        self.menus.list_tables(call.player)

    def _watch(self, call: Call) -> None:
        if len(call.words) != 1:
            raise call.usage("<table>")
        table = self.room.numbered(call.words[0])
        self.places.check_free(call.player)
        self.places.hide_result(call.player)
        self.places.watch(call.player, table)

    def _chair_at(self, call: Call, table: CardTable, chair: int | None = None) -> int:
        chair = table.check_seat(call.player, chair)
        if not self.room.in_reach(call.player, table):
            raise Refusal("bj-too-far", table=table.number)
        return chair

    def _join(self, call: Call) -> None:
        chairs = [str(chair + 1) for chair in range(CHAIRS)]
        if len(call.words) > 2 or any(word not in chairs for word in call.words[1:]):
            raise call.usage(f"[table] [1-{CHAIRS}]")
        self.places.check_free(call.player)
        table = self.room.numbered(call.words[0]) if call.words else self.room.table_for(call.player)
        table.sit(call.player, self._chair_at(call, table, chairs.index(call.words[1]) if call.words[1:] else None))
        self.menus.offer_bets(table, call.player)

    def _table_of(self, call: Call) -> CardTable:
        """The table where the caller sits, or else the one that they watch: a watcher sits down by betting."""
        place = self.places.of(call.player)
        if (table := self.room.find(place.table or place.watching)) is None:
            raise Refusal("bj-not-seated")
        return table

    def _place(self, call: Call, table: CardTable, amount: int | None) -> None:
        player = call.player
        chair = None if player in table.sitters else self._chair_at(call, table)
        if amount is not None:
            table.check_bet(player, amount)
        if chair is not None:
            table.sit(player, chair)
        if amount is not None:
            table.bet(player, amount)

    def _bet(self, call: Call) -> None:
        player, table = call.player, self._table_of(call)
        if call.words and (typed := call.only_amount("[amount]")).lower() != "custom":
            self._place(call, table, table.read_bet(player, typed))
        elif table.has_hand(player):
            raise Refusal("bj-in-play")
        else:
            self._place(call, table, None)
            (self.menus.ask_amount if call.words else self.menus.offer_bets)(table, player)

    def _start(self, call: Call) -> None:
        player, table = call.player, self._table_of(call)
        if table.has_hand(player):
            raise Refusal("bj-in-play")
        if not table.bet_of(player):
            if not LAST_BET.is_set(player):
                raise Refusal("bj-no-bet")
            self._place(call, table, LAST_BET.of(player))
        table.call_for_cards()

    def _move(self, move: str, call: Call) -> None:
        """Play a move by its word. These also play a blackjack for one."""
        player, place = call.player, self.places.of(call.player)
        if (round := place.round) is None or round.play is None:
            raise Refusal("bj-no-hand" if place.table else "bj-not-seated")
        self.runner.catch_up(round)
        seat, table = round.seats[player.id], self.room.seat_of(player)
        if table and round.play and round.play.offer(seat, move) is None:
            report = table.report()
            raise Refusal("bj-no-double" if report and report.turn == seat else "bj-not-your-turn")
        self.runner.move(round, seat, move)

    async def _stats(self, call: Call) -> None:
        if len(call.words) > 1:
            raise call.usage("[player]")
        if call.words and (call.caller is None or call.words[0].lower() != call.caller.name.lower()):
            call.require(OTHERS_STATS)
        player = await self.accounts.require(call.words[0]) if call.words else call.player
        stats = stats_of(player, self.room.game)
        if not stats.hands:
            call.reply(Say("bj.stats.none", player=player.name))
            return
        net, rate = self.assets.words(self.room.currency, abs(stats.net)), Percent(stats.win_rate, 1)
        call.reply(Say("bj.stats.head", player=player.name, count=stats.hands))
        call.reply(Say("bj.stats.hands", won=stats.won, lost=stats.lost, pushed=stats.pushed, rate=rate))
        call.reply(Say("bj.stats.extremes", blackjacks=stats.blackjacks, busts=stats.busts))
        call.reply(Say("bj.stats.streaks", streak=stats.streak, best=stats.best_streak))
        call.reply(Say("bj.stats.down" if stats.net < 0 else "bj.stats.up", amount=net))
