"""`/auto`: the house repeats a player's last bet, a set number of times."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from croupier.core.game import Setup
from croupier.core.refusal import Refusal
from croupier.core.scene import Button, Fact, Look
from croupier.core.settings import Settings, setting
from croupier.core.words import Say, Words
from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.clock import Clock, Timer
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.permissions import PLAY
from croupier.house.base.screens import Entry, Field, Screen
from croupier.house.base.status import RunPanel
from croupier.house.base.tasks import Tasks
from croupier.house.features.hooks import Hooks
from croupier.house.money.slip import Slip
from croupier.house.players.access import Access
from croupier.house.players.claims import Claims
from croupier.house.players.messenger import Messenger
from croupier.house.players.player import Player
from croupier.house.players.screens import Screens
from croupier.house.players.updates import Updates
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round
from croupier.house.rounds.runner import Runner
from croupier.house.rounds.statistics import Settled
from croupier.house.seating.bet_commands import LONGEST_SLIP, BetCommands
from croupier.house.seating.betting import Betting
from croupier.house.seating.turbo import TURBO_MS
from croupier.house.sessions.commands import Call, Command

COUNTS = (10, 25, 50, 100)
LOOK_MS = 150  # how often a round in play is looked at, for a move that is due
USAGE = "<count> [stop-loss:<amount>] [stop-win:<amount>] [on <game> <bet>]"
STOP_BUTTON = Button(Say("auto.stop"), command="/auto stop", look="lose")


class AutoSettings(Settings):
    """Auto-bet, which repeats a player's last bet. It never raises a stake."""

    enabled: bool = setting(True, "Whether /auto works. Switching it off stops the runs under way.")
    max_count: int = setting(100, "The most rounds of one run.", ge=1, le=10_000)


@dataclass
class Run:
    """One run. Amounts are minor units, and a limit of 0 is none."""

    slip: Slip
    moves: Sequence[str]
    count: int
    stop_loss: int
    stop_win: int
    has_connection: bool  # an HTTP caller has none to lose, and only has to stay present
    played: int = 0
    net: int = 0
    round: Round | None = None
    last_id: str = ""  # of the round that it began last
    timer: Timer | None = None


@dataclass(frozen=True)
class AutoBet:
    """Starts, steps and stops players' runs.

    Runs live in memory alone, so a restart ends them. Each bet goes through `Betting.place` like any other.
    """

    config: CurrentConfig
    clock: Clock
    committer: Committer
    tasks: Tasks
    catalogue: Catalogue
    assets: Assets
    access: Access
    claims: Claims
    messenger: Messenger
    screens: Screens
    updates: Updates
    places: Places
    runner: Runner
    betting: Betting
    bet_commands: BetCommands
    _runs: dict[Player, Run] = field(default_factory=dict)

    def install(self, hooks: Hooks) -> None:
        counts, stop = [str(count) for count in COUNTS], Command(("stop",), self._stop_command, takes="")
        hooks.on_any_settled.append(self._count)
        hooks.commands.add(
            Command(("auto",), self._auto, "", [stop], lambda call: counts, Say("auto.help"), longest=LONGEST_SLIP)
        )
        hooks.on_disconnected.append(lambda player: self._stop(player, Say("auto.why.connection")))
        self.committer.on_failure.append(self._stop_all)

    # Starting and stopping

    def _auto(self, call: Call) -> None:
        player, settings = call.player, self.config.of(AutoSettings)
        if not settings.enabled:
            raise Refusal("auto-off")
        if player in self._runs:
            raise Refusal("auto-running")
        words, bet = _split(call.words)
        entry, slip = self.bet_commands.named_slip(call, bet) if bet else self.bet_commands.last_slip(call)
        if not slip.stakes or (moves := entry.game.auto_moves(Setup(slip.options))) is None:
            raise Refusal("auto-needs-decisions", game=entry.name)
        if not call.words:
            self.screens.show(player, self._question(slip, settings))
            return
        count, stop_loss, stop_win = self._read(call, words, slip.asset, settings)
        if 0 < stop_loss < slip.total:
            raise Refusal("auto-stop-loss-too-low", amount=self.assets.words(slip.asset, slip.total))
        run = Run(slip, moves, count, stop_loss, stop_win, bool(player.sessions))
        if wait_ms := self._cooldown_left_ms(player):
            self.betting.check_stakes(player, entry, slip)
            self._later(player, run, wait_ms)
        else:
            self._bet(player, run)
        self._runs[player] = run
        self._show(player, run)

    def _read(self, call: Call, words: list[str], currency: str, settings: AutoSettings) -> tuple[int, int, int]:
        """The count, the stop on loss and the stop on win."""
        count, *rest = words
        if not (count.isascii() and count.isdecimal() and 1 <= int(count) <= settings.max_count):
            raise Refusal("auto-bad-count", most=settings.max_count)
        stops: dict[str, int] = {}
        for word in rest:
            name, _, amount = word.lower().partition(":")
            if name not in ("stop-loss", "stop-win") or name in stops or not amount:
                raise call.usage(USAGE)
            stops[name] = call.amount(amount, self.assets.decimals(currency))
        return int(count), stops.get("stop-loss", 0), stops.get("stop-win", 0)

    def _question(self, slip: Slip, settings: AutoSettings) -> Screen:
        game, most = self.catalogue[slip.game].name, settings.max_count
        counts = tuple(
            Entry(str(count), f"/auto {count}", item="minecraft:repeater") for count in COUNTS if count <= most
        )
        body = (Say("auto.question", game=game, amount=self.assets.words(slip.asset, slip.total)), Say("auto.stops"))
        return Screen(
            "auto", "dialog", Say("auto.title"), body, counts, field=Field("text", Say("auto.rounds"), "/auto {}")
        )

    def _stop_command(self, call: Call) -> None:
        if call.player not in self._runs:
            raise Refusal("auto-not-running")
        self._stop(call.player, Say("auto.why.asked"))

    def _stop_all(self) -> None:
        for player in list(self._runs):
            self._stop(player, Say("refusal.store-down"))

    def _stop(self, player: Player, reason: Words) -> None:
        """End the run. A round that has begun stays the player's, like any other."""
        if run := self._runs.pop(player, None):
            if run.timer:
                run.timer.cancel()
            player.run_panel, player.ended_run = None, self._panel(run, reason)
            summary = Say("auto.ended", played=run.played, of=run.count, result=self._result(run), reason=reason)
            self.messenger.tell(player, summary, keep=True)

    # The run

    def _bet(self, player: Player, run: Run) -> None:
        self.betting.place(player, run.slip)
        place = self.places.of(player)
        run.round = place.round or place.last
        run.last_id = run.round.id if run.round else ""
        self._later(player, run, LOOK_MS)

    def _later(self, player: Player, run: Run, delay_ms: int) -> None:
        if run.timer:
            run.timer.cancel()
        run.timer = self.clock.call_later(delay_ms, partial(self._go_on, player, run))

    def _go_on(self, player: Player, run: Run) -> None:
        if self.tasks.is_closing:
            return
        if self.claims.holds(player) and not player.running:
            self._step(player, run)
        else:
            self.tasks.spawn(self._step_once_claimed(player, run))

    async def _step_once_claimed(self, player: Player, run: Run) -> None:
        try:
            async with self.claims.holding(player):
                while player.running:
                    await asyncio.wait([player.running])
                self._step(player, run)
        except Refusal as refusal:
            self._stop(player, refusal.words)

    def _step(self, player: Player, run: Run) -> None:
        if self._runs.get(player) is not run:
            return
        try:
            if run.round:
                self._follow_round(player, run, run.round)
            elif reason := self._reason_to_stop(player, run):
                self._stop(player, reason)
            else:
                self.access.admit(player)
                self.access.require(player, PLAY[self.catalogue[run.slip.game].listing.family])
                self._bet(player, run)
        except Refusal as refusal:
            self._stop(player, refusal.words)

    def _follow_round(self, player: Player, run: Run, round: Round) -> None:
        """Pull the lever, or whatever else the game waits for."""
        if self.places.of(player).round is not round:
            self._stop(player, Say("auto.why.left"))
            return
        self._later(player, run, LOOK_MS)
        if play := round.play:
            seat = round.seats[player.id]
            if move := next((move for move in run.moves if play.offer(seat, move)), None):
                self.runner.move(round, seat, move)

    def _count(self, settled: Settled) -> None:
        round, player, seat, result = settled
        if (run := self._runs.get(player)) is None or run.round is not round:
            return
        run.round, run.played, run.net = None, run.played + 1, run.net + seat.paid - seat.staked
        self._show(player, run)
        if result == "void":
            self._stop(player, Say("house.called-off"))
        elif reason := self._goal_reached(run):
            self._stop(player, reason)
        else:
            pause_ms = TURBO_MS if player.has_turbo_on else self.config.settings.again.delay
            pause_ms += max(0, round.record.clock_ms - round.now())  # its end may have come early
            self._later(player, run, max(pause_ms, self._cooldown_left_ms(player)))

    def _goal_reached(self, run: Run) -> Words:
        if run.played >= run.count:
            return Say("auto.why.done")
        if run.stop_win and run.net >= run.stop_win:
            return Say("auto.why.won")
        return Say("auto.why.lost") if run.stop_loss and run.slip.total - run.net > run.stop_loss else ""

    def _reason_to_stop(self, player: Player, run: Run) -> Words:
        if not self.config.of(AutoSettings).enabled:
            return Say("refusal.auto-off")
        if not (player.sessions if run.has_connection else player.is_present(self.clock.now())):
            return Say("auto.why.connection")
        place = self.places.of(player)
        is_elsewhere = not place.shows_last or (place.last and place.last.entry.id != run.slip.game)
        return Say("auto.why.left") if run.played and is_elsewhere else ""

    def _cooldown_left_ms(self, player: Player) -> int:
        if "wager" not in player.cooldowns:
            return 0
        return max(0, player.cooldowns["wager"] + self.config.settings.wager.cooldown - self.clock.now())

    # What the player sees

    def _result(self, run: Run) -> Words:
        key = "auto.even" if not run.net else "auto.up" if run.net > 0 else "auto.down"
        return Say(key, amount=self.assets.words(run.slip.asset, abs(run.net)))

    def _panel(self, run: Run, ending: Words = "") -> RunPanel:
        look: Look = "win" if run.net > 0 else "lose" if run.net else "plain"
        progress = Fact(Say("auto.title"), f"{run.played} / {run.count}")
        facts = (progress, Fact(Say("auto.result"), self._result(run), look))
        return RunPanel(facts, STOP_BUTTON, run.slip.game, run.last_id, ending)

    def _show(self, player: Player, run: Run) -> None:
        player.run_panel = self._panel(run)
        self.updates.show(player)


def _split(words: list[str]) -> tuple[list[str], list[str]]:
    """The run's own words, and those of the bet that follows `on`."""
    at = next((at for at, word in enumerate(words[:-1]) if at and word.lower() == "on"), len(words))
    return words[:at], words[at + 1 :]
