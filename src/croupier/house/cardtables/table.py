"""One blackjack table: its chairs, the bets for the next round, and the round in play."""

from dataclasses import dataclass
from typing import Any

from croupier.core.cardtable import CHAIRS_FACT, CardTableGame, CardTableSettings, Report, SeatHand
from croupier.core.game import Setup
from croupier.core.refusal import Refusal
from croupier.core.scene import Button, Scene
from croupier.core.words import Say, Words
from croupier.house import stakes
from croupier.house.accounts import SEED_BYTES
from croupier.house.amounts import write_short
from croupier.house.cardtables import narration, waiting
from croupier.house.cardtables.placing import Limits
from croupier.house.clock import Timer
from croupier.house.house import House
from croupier.house.player import Player
from croupier.house.round import Round
from croupier.house.table import Table, stop_watching

TOPIC = "card-tables"
LAST_BET = "table-bet"  # a player's note: the amount that Play Again repeats
RESULT_MS = 6000  # how long the cards stay on the felt, unless the next deal comes first


@dataclass
class Sitter:
    chair: int
    idle_since_ms: int | None = None  # since when they have kept somebody waiting
    bet_ms: int | None = None  # when the bet for the next round was last changed


def game_of(round: Round) -> CardTableGame[Any, Any, Any]:
    assert isinstance(round.entry.game, CardTableGame)
    return round.entry.game


class CardTable(Table):
    """Whoever sits here also watches it, and so sees the table in rounds that they sit out."""

    def __init__(self, house: House, game: str, number: str, limits: Limits) -> None:
        super().__init__(house, f"blackjack-{number}", game)
        self.number = number
        self.limits = limits
        self.sitters: dict[Player, Sitter] = {}
        self.next: Round | None = None  # takes the bets
        self.current: Round | None = None  # in play, or showing its result
        self.countdown: tuple[int, int] | None = None  # from when, until the deal
        self._is_called = False  # somebody has asked to start
        self._timer: Timer | None = None
        self._told: Report | None = None

    # What others ask

    @property
    def settings(self) -> CardTableSettings:
        config = self.house.catalogue[self.game].config
        assert isinstance(config, CardTableSettings)
        return config

    @property
    def currency(self) -> str:
        return self.next.record.asset if self.next else self.house.settings.default_currency

    @property
    def in_play(self) -> bool:
        return self.current is not None and not self.current.is_over

    def chair_of(self, player: Player) -> int:
        return self.sitters[player].chair

    def free_chairs(self) -> list[int]:
        taken = {sitter.chair for sitter in self.sitters.values()}
        free = [chair for chair in range(self.limits.max_players) if chair not in taken]
        return free[: max(0, self.limits.max_players - len(taken))]

    def bet_of(self, player: Player) -> int:
        round = player.round
        return round.record.seats[round.seats[player.id]].staked if round and round.table is self else 0

    def report(self) -> Report | None:
        round = self.current
        return game_of(round).report(round.play.state) if round and round.play else None

    def hand_of(self, player: Player) -> SeatHand | None:
        seat = self.current.seats.get(player.id) if self.current else None
        return next((hand for hand in report.hands if hand.seat == seat), None) if (report := self.report()) else None

    def leave_warning(self, player: Player) -> Words | None:
        """What leaving would do to the bet, in the middle of a round."""
        if player.round is not self.current or (hand := self.hand_of(player)) is None:
            return None
        return Say(f"bj.leaving.{hand.on_leave}", amount=self.money(self.bet_of(player)))

    def money(self, amount: int) -> Words:
        return self.house.bank.words(self.currency, amount)

    def quick_bets(self) -> list[list[int]]:
        quick, limits = self.settings.betting.quick_bets, self.limits
        rows = (
            [self.house.settings.minor(self.currency, each) for each in row]
            for row in (quick.small, quick.medium, quick.large)
        )
        return [[amount for amount in row if limits.min_bet <= amount <= limits.max_bet] for row in rows]

    def bet_command(self, amount: int) -> str:
        return f"/bj bet {write_short(amount, self.house.bank.decimals(self.currency))}"

    # What players do

    def check_seat(self, player: Player, chair: int | None = None) -> int:
        """The chair that the player would get."""
        stakes.check_open(self.house.catalogue[self.game])
        stakes.check_free(self.house, player)
        if not (free := self.free_chairs()):
            raise Refusal("bj-full", table=self.number)
        if chair is not None and chair >= self.limits.max_players:
            chair = None  # a smaller table still has four chairs to click
        if chair is not None and chair not in free:
            raise Refusal("bj-chair-taken")
        self.house.bank.require(player, self.currency, self.limits.min_bet)
        return min(free, key=lambda each: abs(2 * each - 3)) if chair is None else chair

    def sit(self, player: Player, chair: int) -> None:
        self.say(Say("bj.joined", player=player.name))
        self.watch(player)
        self.sitters[player], player.table, player.shows_last = Sitter(chair), self, False
        self.house.tell(player, Say("bj.welcome", table=self.number, limits=self.limits_words()), quiet=True)
        self._changed()

    def check_bet(self, player: Player, amount: int) -> None:
        house, entry, sitter = self.house, self.house.catalogue[self.game], self.sitters.get(player)
        stakes.check_open(entry)
        if player.round and player.round is not self.next:
            raise Refusal("bj-in-play")
        if amount < self.limits.min_bet:
            raise Refusal("below-minimum", amount=self.money(self.limits.min_bet))
        if amount > self.limits.max_bet:
            raise Refusal("above-maximum", amount=self.money(self.limits.max_bet))
        if sitter and sitter.bet_ms is not None:
            left_ms = sitter.bet_ms + self.settings.betting.cooldown_ms - house.clock.now()
            if left_ms > 0:
                raise Refusal("cooldown", count=-(-left_ms // 1000))
        stakes.check_wager(house, stakes.Wager(player, entry, self.currency, max(0, amount - self.bet_of(player))))
        stakes.check_top_win(house, self.currency, amount, entry.game.top_multiple(Setup()))

    def bet(self, player: Player, amount: int) -> None:
        """Places or changes a bet that has been checked."""
        round, sitter = self.betting_round(), self.sitters[player]
        if player.round is round:
            round.unseat(player)
        round.seat(player, amount)
        sitter.bet_ms, sitter.idle_since_ms = self.house.clock.now(), None
        self.house.accounts.note(player, LAST_BET, amount)
        self.say(Say("bj.bet", player=player.name, amount=self.money(amount)))
        self._changed()

    def call_for_cards(self) -> None:
        """Deals at once if everyone has a bet, and else after a last call."""
        self._is_called = True
        self._changed()

    def leave(self, player: Player, reason: str = "left") -> None:
        round = player.round
        del self.sitters[player]
        player.table = None
        if round and round is self.next:
            self.house.tell(player, Say("bj.bet-back", amount=self.money(self.bet_of(player))), keep=True)
            round.unseat(player)
        elif round:
            round.leave(player)
        stop_watching(player)
        player.shows_last = False
        if player.screen_topic == self.id:
            player.screen = None
        self.house.tell(player, Say(f"bj.you-{reason}"), keep=True)
        self.say(Say("bj.left", player=player.name))
        self._changed()

    def say(self, words: Words) -> None:
        for player in self.sitters:
            self.house.tell(player, words, quiet=True)

    # What the house does

    def rearrange(self, limits: Limits, placement: str) -> None:
        self.limits, self.placement = limits, placement
        if self.next and not self.next.players:
            self.next.take_rules(self.house.catalogue[self.game])
        self._changed()

    def cancel(self) -> None:
        for round in (self.next, self.current):
            if round:
                round.void("cancelled")

    def dismantle(self) -> None:
        self.cancel()
        for player in list(self.sitters):
            self.leave(player, "removed")
        self.close()
        self._changed()

    def watch(self, player: Player) -> None:
        super().watch(player)
        self.betting_round()

    def shown(self) -> Round | None:
        return self.current or self.next

    def stands_in_for(self, round: Round) -> Round | None:
        return self.current if round is self.next and self.in_play else None

    def after(self, round: Round, player: Player) -> tuple[Button, ...]:
        return waiting.AFTER if player.table is self else ()

    def stepped(self, round: Round) -> None:
        if report := self.report():
            narration.tell_news(self, round, self._told, report)
            self._told = report

    def ended(self, round: Round) -> None:
        if round is self.next:
            self.next = None
        elif round.record.ending == "played":
            self.stepped(round)
        else:
            self.current = None
        self._changed()

    def waiting_scene(self, round: Round, seat: int | None) -> Scene:
        return game_of(round).draw_betting(waiting.chairs(self, round, seat), waiting.panel(self, round, seat))

    def limits_words(self) -> Words:
        low = self.house.bank.number(self.currency, self.limits.min_bet)
        return Say("bj.range", low=low, high=self.money(self.limits.max_bet))

    # Between rounds

    def betting_round(self) -> Round:
        if self.next is None:
            house = self.house
            self.next = Round.open(house, house.catalogue[self.game], self.currency, house.entropy(SEED_BYTES), self)
        return self.next

    def late(self) -> list[Player]:
        """Those who have yet to bet."""
        return [player for player in self.sitters if player.round is None]

    def _changed(self) -> None:
        """Does whatever is due now, shows it, and sets the timer for what is due next."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.house.is_closing:
            return
        now, has_bets = self.house.clock.now(), bool(self.next and self.next.players)
        if self.current and self.current.is_over and now >= self.current.record.ended_ms + RESULT_MS:
            self._clear_result()
        if self.watchers:
            self.betting_round()
        elif self.next and not has_bets:
            self.next.void("cancelled")
            return
        self._time_the_deal(now, has_bets and not self.in_play)
        if self.countdown and now >= self.countdown[1]:
            self._deal()
            return
        idlers = self._idlers(now, has_bets)
        if overdue := [player for player, due_ms in idlers.items() if now >= due_ms]:
            self.leave(overdue[0], "idled")
            return
        due = [*idlers.values(), *(self.countdown[1:] if self.countdown else ())]
        if self.current and self.current.is_over:
            due.append(self.current.record.ended_ms + RESULT_MS)
        if due:
            self._timer = self.house.clock.call_later(min(due) - now, self._on_timer)
        self.show_watchers()
        self.house.refresh(TOPIC)

    def _on_timer(self) -> None:
        if self.house.outbox.failure:
            self._timer = self.house.clock.call_later(1000, self._on_timer)
        else:
            self._changed()

    def _clear_result(self) -> None:
        self.current = None
        for player in self.sitters:
            player.shows_last = False

    def _time_the_deal(self, now: int, can_deal: bool) -> None:
        timing, late = self.settings.game, self.late()
        if not can_deal or (late and not self._is_called):
            self.countdown, self._is_called = None, False
            return
        seconds = timing.last_call_seconds if late else 0 if self._is_called else timing.start_delay_seconds
        if self.countdown is None or now + seconds * 1000 < self.countdown[1]:
            self.countdown = (now, now + seconds * 1000)
            for player in late:
                self.house.tell(player, narration.with_buttons(Say("bj.last-call", count=seconds), waiting.AFTER))

    def _idlers(self, now: int, has_bets: bool) -> dict[Player, int]:
        """When each player who keeps others waiting loses the seat. Sitting a round out does not stop that clock."""
        timeout_ms, due = self.settings.game.auto_leave_timeout_seconds * 1000, {}
        for player in self.late():
            sitter = self.sitters[player]
            if has_bets and not self.in_play and sitter.idle_since_ms is None:
                sitter.idle_since_ms = now
            if not has_bets and not self.current:
                sitter.idle_since_ms = None
            if timeout_ms and sitter.idle_since_ms is not None and (has_bets or self.in_play):
                due[player] = sitter.idle_since_ms + timeout_ms
        return due

    def _deal(self) -> None:
        round = self.betting_round()
        self.current, self.next, self.countdown, self._is_called, self._told = round, None, None, False, None
        for player, sitter in self.sitters.items():
            sitter.bet_ms, player.shows_last = None, False
            if player.round is round and player.screen_topic == self.id:
                player.screen = None
        chairs = [self.chair_of(player) for player in round.players if player]
        round.start(Setup(seats=len(chairs), facts={CHAIRS_FACT: chairs}))
        self._changed()
