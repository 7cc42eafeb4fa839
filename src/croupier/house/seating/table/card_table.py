"""One blackjack table: its chairs, the bets for the next round, and the round in play."""

from croupier.core.game import MAIN, Setup
from croupier.core.refusal import Refusal
from croupier.core.scene import Button, Fact, Panel, Scene
from croupier.core.scene import Clock as ShownClock
from croupier.core.words import Say, Words
from croupier.families.cardtable import CHAIRS_FACT, CardTableSettings, Chair, Report, SeatHand
from croupier.house.base.amounts import write_short
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Timer
from croupier.house.base.committer import RETRY_MS
from croupier.house.base.notes import Note
from croupier.house.base.status import SeatStatus, TableSign
from croupier.house.money.limits import Wager
from croupier.house.money.terms import Terms, largest_stake
from croupier.house.players.accounts import SEED_BYTES
from croupier.house.players.player import Player
from croupier.house.rounds.round import Round, Table
from croupier.house.seating.table import narration, waiting
from croupier.house.seating.table.dealer_clock import DealCountdown, Sitter, track_idlers
from croupier.house.seating.table.parts import CardTableParts, rules_of, settings_of
from croupier.house.seating.table.placing import TableLimits

TOPIC = "card-tables"  # of the screens that list the tables
RESULT_MS = 6000  # how long the cards stay on the felt, unless the next deal comes first
LAST_BET = Note("table-bet", int, 0)  # the amount that Play Again repeats


class CardTable(Table):
    """A blackjack table. Whoever sits here also watches it, and so sees the rounds that they sit out."""

    def __init__(self, parts: CardTableParts, game: str, number: str, limits: TableLimits) -> None:
        super().__init__(f"blackjack-{number}", game)
        self._parts = parts
        self.number = number
        self.limits = limits
        self.sitters: dict[Player, Sitter] = {}
        self.next: Round | None = None  # takes the bets
        self.current: Round | None = None  # in play, or showing its result
        self._countdown = DealCountdown()
        self._result_until_ms = 0
        self._timer: Timer | None = None
        self._told: Report | None = None
        self._largest: tuple[GameEntry | None, Terms | None, int] = (None, None, 0)  # as last worked out

    # What others ask

    @property
    def entry(self) -> GameEntry:
        return self._parts.catalogue[self.game]

    @property
    def settings(self) -> CardTableSettings:
        return settings_of(self.entry)

    @property
    def currency(self) -> str:
        return self.next.record.asset if self.next else self._parts.config.settings.default_currency

    @property
    def in_play(self) -> bool:
        return self.current is not None and not self.current.is_over

    def chair_of(self, player: Player) -> int:
        return self.sitters[player].chair

    def free_chairs(self) -> list[int]:
        taken = {sitter.chair for sitter in self.sitters.values()}
        free = [chair for chair in range(self.limits.max_players) if chair not in taken]
        return free[: max(0, self.limits.max_players - len(taken))]

    def has_hand(self, player: Player) -> bool:
        """Whether the player is in the round that is being played."""
        return self.current is not None and self._round_of(player) is self.current

    def bet_of(self, player: Player) -> int:
        round = self._round_of(player)
        return round.record.seats[round.seats[player.id]].staked if round and round.table is self else 0

    def report(self) -> Report | None:
        round = self.current
        return rules_of(round.entry).report(round.play.state) if round and round.play else None

    def hand_of(self, player: Player) -> SeatHand | None:
        seat = self.current.seats.get(player.id) if self.current else None
        return next((hand for hand in report.hands if hand.seat == seat), None) if (report := self.report()) else None

    def leave_warning(self, player: Player) -> Words:
        if not self.has_hand(player) or (hand := self.hand_of(player)) is None:
            return ""
        return Say(f"bj.leaving.{hand.on_leave}", amount=self.money(self.bet_of(player)))

    def seat_status(self, player: Player) -> SeatStatus:
        settings = self.settings
        return SeatStatus(
            chair=self.chair_of(player),
            sits=settings.table.seat_players,
            has_felt=True,
            reach=self.limits.max_join_distance,
            allows_commands=True,
            click="" if self.in_play else "/bj bet",
            sneak="/leave",
            clock_over_hotbar=True,
            particles=settings.particles,
        )

    def sign(self) -> TableSign:
        seats, report = Say("bj.seats", taken=len(self.sitters), seats=self.limits.max_players), self.report()
        join = f"/bj join {self.number}" if self.settings.table.click_to_join else ""
        return TableSign(
            lines=(self.entry.name, self.limits_words(), seats),
            free_chairs=tuple(self.free_chairs()),
            click=join,
            chair_click=join and join + " {}",
            dealer_cards=report.dealer.arts if report else (),
            chair_cards={hand.chair: hand.arts for hand in report.hands} if report else {},
        )

    def money(self, amount: int) -> Words:
        return self._parts.assets.words(self.currency, amount)

    def read_bet(self, player: Player, typed: str) -> int:
        """A typed bet in minor units. `all` counts the one that it replaces."""
        everything = min(player.funds(self.currency) + self.bet_of(player), self.max_bet(player))
        return self._parts.limits.read_up_to(player, self.currency, typed, everything)

    def max_bet(self, player: Player | None = None) -> int:
        """The largest bet that the table, the win limit and the bank allow this player, or one who has no rank."""
        entry, currency = self.entry, self.currency
        terms = self._parts.limits.terms(player, entry, currency)
        if not terms.has_win_limit:
            return min(self.limits.max_bet, terms.bank_high)
        terms = terms._replace(high=self.limits.max_bet)
        if self._largest[:2] != (entry, terms):
            self._largest = entry, terms, largest_stake(entry, terms, {}, 10 ** self._parts.assets.decimals(currency))
        return self._largest[2]

    def limits_words(self, player: Player | None = None) -> Words:
        low = self._parts.assets.number(self.currency, self.limits.min_bet)
        return Say("bj.range", low=low, high=self.money(self.max_bet(player)))

    def quick_bets(self, player: Player | None = None) -> list[list[int]]:
        quick, high, settings = self.settings.betting.quick_bets, self.max_bet(player), self._parts.config.settings
        rows = (
            [settings.minor(self.currency, each) for each in row] for row in (quick.small, quick.medium, quick.large)
        )
        return [[amount for amount in row if self.limits.min_bet <= amount <= high] for row in rows]

    def bet_command(self, amount: int) -> str:
        return f"/bj bet {write_short(amount, self._parts.assets.decimals(self.currency))}"

    def _round_of(self, player: Player) -> Round | None:
        return self._parts.places.of(player).round

    def _late(self) -> list[Player]:
        """Those who have yet to bet."""
        return [player for player in self.sitters if self._round_of(player) is None]

    # What players do

    def check_seat(self, player: Player, chair: int | None = None) -> int:
        """Refuse a player who may not sit here. Returns their chair: the one asked for, or else one in the middle."""
        self._parts.limits.check_game(player, self.entry)
        self._parts.places.check_free(player)
        if not (free := self.free_chairs()):
            raise Refusal("bj-full", table=self.number)
        if chair is not None and chair >= self.limits.max_players:
            chair = None  # a smaller table still has four chairs to click
        if chair is not None and chair not in free:
            raise Refusal("bj-chair-taken")
        if not player.may_afford(self.currency, self.limits.min_bet):
            self._parts.ledger.require(player, self.currency, self.limits.min_bet)
        return min(free, key=lambda each: abs(2 * each - 3)) if chair is None else chair

    def sit(self, player: Player, chair: int) -> None:
        places = self._parts.places
        self._say(Say("bj.joined", player=player.name))
        places.watch(player, self)
        places.sit_at(player, self)
        places.hide_result(player)
        self.sitters[player] = Sitter(chair)
        welcome = Say("bj.welcome", table=self.number, limits=self.limits_words(player))
        self._parts.messenger.tell(player, welcome, quiet=True)
        self._go_on()

    def check_bet(self, player: Player, amount: int) -> None:
        parts, entry, sitter = self._parts, self.entry, self.sitters.get(player)
        entry.check_open()
        if self._round_of(player) not in (None, self.next):
            raise Refusal("bj-in-play")
        if amount < self.limits.min_bet:
            raise Refusal("below-minimum", amount=self.money(self.limits.min_bet))
        if amount > self.limits.max_bet:
            raise Refusal("above-maximum", amount=self.money(self.limits.max_bet))
        if sitter and sitter.bet_ms is not None:
            left_ms = sitter.bet_ms + self.settings.betting.cooldown_ms - parts.clock.now()
            if left_ms > 0:
                raise Refusal("cooldown", count=-(-left_ms // 1000))
        parts.limits.check_wager(Wager(player, entry, self.currency, max(0, amount - self.bet_of(player))))
        terms = parts.limits.terms(player, entry, self.currency)
        parts.cover.check_opening(entry, self.currency, terms, {MAIN: amount}, Setup())

    def bet(self, player: Player, amount: int) -> None:
        """Place or change a bet that has been checked."""
        parts, round, sitter = self._parts, self.betting_round(), self.sitters[player]
        if self._round_of(player) is round:
            parts.runner.unseat(round, player)
        parts.runner.seat(round, player, {MAIN: amount})
        sitter.bet_ms, sitter.idle_since_ms = parts.clock.now(), None
        parts.notes.set(player, LAST_BET, amount)
        self._say(Say("bj.bet", player=player.name, amount=self.money(amount)))
        self._go_on()

    def call_for_cards(self) -> None:
        """Deal at once if everyone has a bet, and else after a last call."""
        self._countdown.is_called = True
        self._go_on()

    def leave(self, player: Player, reason: str = "left") -> None:
        parts, round = self._parts, self._round_of(player)
        del self.sitters[player]
        parts.places.stand_up(player, self)
        if round and round is self.next:
            parts.messenger.tell(player, Say("bj.bet-back", amount=self.money(self.bet_of(player))), keep=True)
            parts.runner.unseat(round, player)
        elif round:
            if hand := self.hand_of(player):
                fate = Say(f"bj.left-hand.{hand.on_leave}", amount=self.money(self.bet_of(player)))
                parts.messenger.tell(player, fate, keep=True)
            parts.runner.leave(round, player)
        parts.places.stop_watching(player)
        parts.places.hide_result(player)
        parts.screens.close(player, self.id)
        parts.messenger.tell(player, Say(f"bj.you-{reason}"), keep=True)
        self._say(Say("bj.left", player=player.name))
        self._go_on()

    def _say(self, words: Words) -> None:
        for player in self.sitters:
            self._parts.messenger.tell(player, words, quiet=True)

    # What the house does

    def rearrange(self, limits: TableLimits, placement: str) -> None:
        self.limits, self.placement = limits, placement
        if self.next and not self.next.players:
            self.next.take_rules(self.entry)
        self._go_on()

    def dismantle(self) -> None:
        for round in (self.next, self.current):
            if round:
                self._parts.runner.void(round, "cancelled")
        for player in list(self.sitters):
            self.leave(player, "removed")
        self._parts.places.close_table(self)
        self._go_on()

    def watched(self) -> None:
        self.betting_round()

    def shown(self) -> Round | None:
        return self.current or self.next

    def stands_in_for(self, round: Round) -> Round | None:
        return self.current if round is self.next and self.in_play else None

    def after(self, round: Round, player: Player) -> tuple[Button, ...]:
        return waiting.AFTER if player in self.sitters else ()

    def stepped(self, round: Round) -> None:
        if report := self.report():
            for line in narration.news(self._parts.assets, round, self._told, report):
                self._say(line)
            for player in self.sitters:
                if prompt := narration.prompt(round, round.seats.get(player.id), self._told, report):
                    self._parts.messenger.tell(player, prompt, quiet=True)
            self._told = report

    def ended(self, round: Round) -> None:
        if round is self.next:
            self.next = None
        elif round.record.ending == "played":
            self._result_until_ms = self._parts.clock.now() + RESULT_MS
            self.stepped(round)
        else:
            self.current = None
        self._go_on()

    def waiting_scene(self, round: Round, seat: int | None) -> Scene:
        number = self._parts.assets.number
        chairs = [Chair()] * max([self.limits.max_players, *(sitter.chair + 1 for sitter in self.sitters.values())])
        for player, sitter in self.sitters.items():
            bet = number(self.currency, amount) if (amount := self.bet_of(player)) else ""
            chairs[sitter.chair] = Chair(player.name, bet, seat is not None and round.players[seat] is player)
        if seat is None:
            amounts = [row[0] for row in self.quick_bets() if row]
            quick = [Button(number(self.currency, each), command=self.bet_command(each)) for each in amounts]
            status, buttons = waiting.before_a_bet(quick)
        else:
            status, buttons = waiting.after_a_bet([player.name for player in self._late()])
        offset_ms, span = round.now() - self._parts.clock.now(), self._countdown.span
        clock = ShownClock(Say("bj.deal-in"), *(at_ms + offset_ms for at_ms in span)) if span else None
        reader = None if seat is None else round.players[seat]
        facts = (Fact(Say("bj.table"), self.number), Fact(Say("bj.limits"), self.limits_words(reader)))
        return rules_of(round.entry).draw_betting(chairs, Panel(status, buttons, facts, clock=clock))

    # Between rounds

    def betting_round(self) -> Round:
        if self.next is None:
            self.next = self._parts.runner.open(self.entry, self.currency, self._parts.entropy(SEED_BYTES), self)
        return self.next

    def _go_on(self) -> None:
        """Do whatever is due now, show it, and set the timer for what is due next."""
        parts = self._parts
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if parts.tasks.is_closing:
            return
        now, has_bets = parts.clock.now(), bool(self.next and self.next.players)
        if self.current and self.current.is_over and now >= self._result_until_ms:
            self._clear_result()
        if self.watchers:
            self.betting_round()
        elif self.next and not has_bets:
            parts.runner.void(self.next, "cancelled")
            return
        self._time_the_deal(now, has_bets and not self.in_play)
        idlers = self._idlers(now, has_bets)
        if self._countdown.span and now >= self._countdown.span[1]:
            self._deal()
        elif overdue := [player for player, due_ms in idlers.items() if now >= due_ms]:
            self.leave(overdue[0], "idled")
        else:
            due = list(idlers.values())
            due += [self._countdown.span[1]] if self._countdown.span else []
            due += [self._result_until_ms] if self.current and self.current.is_over else []
            self._timer = parts.clock.call_later(min(due) - now, self._on_timer) if due else None
            parts.places.show_watchers(self)
            parts.screens.refresh(TOPIC)

    def _on_timer(self) -> None:
        if self._parts.committer.failure:
            self._timer = self._parts.clock.call_later(RETRY_MS, self._on_timer)
        else:
            self._go_on()

    def _time_the_deal(self, now: int, can_deal: bool) -> None:
        late = self._late()
        if (seconds := self._countdown.update(now, self.settings, can_deal, bool(late))) is not None:
            last_call = narration.with_buttons(Say("bj.last-call", count=seconds), waiting.AFTER)
            for player in late:
                self._parts.messenger.tell(player, last_call)

    def _idlers(self, now: int, has_bets: bool) -> dict[Player, int]:
        """When each player who keeps others waiting loses the seat."""
        late = {player: self.sitters[player] for player in self._late()}
        track_idlers(late.values(), now, has_bets and not self.in_play, not has_bets and not self.current)
        timeout_ms = self.settings.game.auto_leave_timeout_seconds * 1000
        if not timeout_ms or not (has_bets or self.in_play):
            return {}
        return {
            player: each.idle_since_ms + timeout_ms for player, each in late.items() if each.idle_since_ms is not None
        }

    def _clear_result(self) -> None:
        self.current = None
        for player in self.sitters:
            self._parts.places.hide_result(player)

    def _deal(self) -> None:
        parts, round = self._parts, self.betting_round()
        self._countdown.stop()
        self.current, self.next, self._told = round, None, None
        for player, sitter in self.sitters.items():
            sitter.bet_ms = None
            parts.places.hide_result(player)
            if self._round_of(player) is round:
                parts.screens.close(player, self.id)
        chairs = [self.chair_of(player) for player in round.players if player]
        parts.runner.start(round, Setup(seats=len(chairs), facts={CHAIRS_FACT: chairs}))
        self._go_on()
