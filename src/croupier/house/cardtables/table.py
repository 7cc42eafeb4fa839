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
from croupier.house.cardtables.pace import Pace
from croupier.house.cardtables.placing import Limits
from croupier.house.house import House
from croupier.house.player import Player
from croupier.house.round import Round
from croupier.house.table import Table, stop_watching

LAST_BET = "table-bet"  # a player's note: the amount that Play Again repeats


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
        self.pace = Pace(self)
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

    def clear_result(self) -> None:
        self.current = None
        for player in self.sitters:
            player.shows_last = False

    def deal(self) -> None:
        round = self.betting_round()
        self.current, self.next, self._told = round, None, None
        for player, sitter in self.sitters.items():
            sitter.bet_ms, player.shows_last = None, False
            if player.round is round and player.screen_topic == self.id:
                player.screen = None
        chairs = [self.chair_of(player) for player in round.players if player]
        round.start(Setup(seats=len(chairs), facts={CHAIRS_FACT: chairs}))
        self._changed()

    def _changed(self) -> None:
        self.pace.go_on()
