"""The course of a blackjack round, a card at a time, for any number of seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import MAIN, Ms, Offer, Seat, Stake, Times
from croupier.core.memo import remembered
from croupier.kit.cards.blackjack import (
    BEST,
    POINTS,
    Hand,
    Result,
    Rules,
    count,
    is_natural,
    moves_for,
    multiple_of,
    result_of,
)
from croupier.kit.cards.shoe import FACE_DOWN, Card, Dealt, draw_card, face_of

Phase: TypeAlias = Literal["betting", "dealing", "insurance", "peek", "turn", "drawing", "dealer", "showdown", "over"]

INSURANCE = Stake("insurance", Fraction(1, 2))
INSURANCE_PAYS = Fraction(3)
SPLIT = Stake("split", Fraction(1))


class Layout(Struct, frozen=True, cache_hash=True):
    """All that lies on the felt, which everyone may see."""

    phase: Phase = "betting"
    hands: tuple[Hand, ...] = ()
    dealer: tuple[Dealt, ...] = ()
    turn: int = 0  # the hand being played
    since_ms: Ms = 0
    until_ms: Ms | None = None
    insured: bool = False
    settled: tuple[int, ...] = ()  # hands, in the order that they were paid

    @property
    def dealer_faces(self) -> list[Card]:
        return list(filter(None, map(face_of, self.dealer)))

    @property
    def cards(self) -> list[Dealt]:
        cards = list(self.dealer)
        for hand in self.hands:
            cards += hand.cards
        return cards

    def result(self, index: int) -> Result | None:
        return _result(self, index) if index in self.settled else None

    def stakes_on(self, index: int) -> list[str]:
        """The names of the stakes that ride on a hand."""
        hand = self.hands[index]
        return [SPLIT.name if hand.split and index else MAIN, *([f"double-{index}"] if hand.doubled else [])]


@remembered
def _result(layout: Layout, index: int) -> Result:
    return result_of(layout.hands[index], layout.dealer_faces)


class Deal(Struct, frozen=True):
    layout: Layout = Layout()
    hole: Card = FACE_DOWN  # until the dealer turns it over


D = TypeVar("D", bound=Deal)


@dataclass(frozen=True, slots=True, eq=False)
class Dealer:
    """Deals and plays a round under given rules.

    `pace_ms` is the time that a card takes. A player who lets `turn_ms` pass stands; 0 waits for ever.
    """

    rules: Rules
    pace_ms: Ms
    turn_ms: Ms = 0

    def deal(self, state: D, order: Sequence[Seat], now: Ms, chance: Chance) -> D:
        """Twice round the table, the dealer last."""
        seats = len(order)
        faces: list[Card] = []
        for _ in range(2 * (seats + 1)):
            faces.append(draw_card(chance, self.rules.decks, faces))
        cards = [Dealt(card, now + index * self.pace_ms // 2) for index, card in enumerate(faces)]
        hands = tuple(Hand(seat, (cards[place], cards[seats + 1 + place])) for place, seat in enumerate(order))
        dealer = (cards[seats], Dealt(FACE_DOWN, cards[-1].at_ms))
        layout = Layout("dealing", hands, dealer, 0, now, cards[-1].at_ms + self.pace_ms)
        return replace(state, layout=layout, hole=faces[-1])

    def offers(self, layout: Layout, seat: Seat | None) -> list[Offer]:
        if layout.phase not in ("turn", "insurance") or layout.hands[layout.turn].seat != seat:
            return []
        if layout.phase == "insurance":
            return [Offer("insure", INSURANCE), Offer("decline")]
        return [_offer(move, layout.turn) for move in moves_for(layout.hands[layout.turn], self.rules)]

    def play(self, state: D, move: str, now: Ms, chance: Chance) -> D:
        layout = state.layout
        hand = layout.hands[layout.turn]
        if move in ("insure", "decline"):
            return self._enter(replace(state, layout=replace(layout, insured=move == "insure")), "peek", now)
        if move == "split":
            hands = tuple(Hand(hand.seat, (dealt,), split=True) for dealt in hand.cards)
            return self._enter(replace(state, layout=replace(layout, hands=hands)), "drawing", now)
        if move == "stand":
            return self._carry_on(with_hand(state, layout.turn, replace(hand, stood=True)), now, chance)
        return self._hit(with_hand(state, layout.turn, replace(hand, doubled=move == "double")), now, chance)

    def wake(self, state: D, now: Ms, chance: Chance) -> D:
        layout = state.layout
        if layout.phase == "dealing":
            upcard = POINTS[layout.dealer[0].card[0]]
            if upcard == 1 and self.rules.insurance and not layout.hands[0].stood:
                return self._enter(state, "insurance", now)
            if upcard in (1, 10):
                return self._enter(state, "peek", now)
        if layout.phase == "peek" and dealer_has_natural(state):
            return self._turn_hole(state, now)
        if layout.phase == "turn":
            return self.play(state, "stand", now, chance)
        if layout.phase == "dealer":
            return self._dealer_plays(state, now, chance)
        if layout.phase == "showdown":
            return self._enter(settle(state, range(len(layout.hands))), "over", now)
        return self._carry_on(state, now, chance)

    def stand_all(self, state: D, seat: Seat, now: Ms, chance: Chance) -> D:
        """The seat takes no more decisions, so wakes alone play its hands out."""
        for index, hand in enumerate(state.layout.hands):
            if hand.seat == seat and not hand.natural:
                state = with_hand(state, index, replace(hand, stood=True))
        if state.layout.phase == "insurance":
            return self._enter(state, "peek", now)
        return self.skip_finished(state, now, chance)

    def skip_finished(self, state: D, now: Ms, chance: Chance) -> D:
        layout = state.layout
        waiting_in_vain = layout.phase == "turn" and layout.hands[layout.turn].finished
        return self._carry_on(state, now, chance) if waiting_in_vain else state

    def payouts(self, layout: Layout) -> list[Times]:
        if not layout.settled:
            return []
        payouts = [
            Times(layout.hands[index].seat, multiple, stake)
            for index in layout.settled
            if (multiple := multiple_of(_result(layout, index), self.rules))
            for stake in layout.stakes_on(index)
        ]
        if layout.phase == "over" and layout.insured and is_natural(layout.dealer_faces):
            payouts.append(Times(0, INSURANCE_PAYS, INSURANCE.name))
        return payouts

    def _carry_on(self, state: D, now: Ms, chance: Chance) -> D:
        """Go to the first hand that still needs a card or a decision, or else to the dealer."""
        for index, hand in enumerate(state.layout.hands):
            if len(hand.cards) == 1 or not hand.finished:
                state = replace(state, layout=replace(state.layout, turn=index))
                return self._hit(state, now, chance) if len(hand.cards) == 1 else self._enter(state, "turn", now)
        return self._turn_hole(state, now)

    def _hit(self, state: D, now: Ms, chance: Chance) -> D:
        hand = state.layout.hands[state.layout.turn]
        hand = replace(hand, cards=(*hand.cards, self._draw(state, now, chance)))
        return self._enter(with_hand(state, state.layout.turn, hand), "drawing", now)

    def _turn_hole(self, state: D, now: Ms) -> D:
        dealer = (state.layout.dealer[0], Dealt(state.hole, now, turned=True))
        return self._enter(replace(state, layout=replace(state.layout, dealer=dealer), hole=FACE_DOWN), "dealer", now)

    def _dealer_plays(self, state: D, now: Ms, chance: Chance) -> D:
        layout = state.layout
        contested = any(hand.total <= BEST and not hand.natural and not hand.withdrawn for hand in layout.hands)
        if not (contested and self.rules.dealer_draws(*count(layout.dealer_faces))):
            return self._enter(state, "showdown", now)
        dealer = (*layout.dealer, self._draw(state, now, chance))
        return self._enter(replace(state, layout=replace(layout, dealer=dealer)), "dealer", now)

    def _draw(self, state: Deal, now: Ms, chance: Chance) -> Dealt:
        gone = [state.hole, *map(face_of, state.layout.cards)]
        return Dealt(draw_card(chance, self.rules.decks, gone), now)

    def _enter(self, state: D, phase: Phase, now: Ms) -> D:
        if phase in ("turn", "insurance", "over"):
            wait_ms = self.turn_ms if phase == "turn" else 0
        else:
            wait_ms = self.pace_ms * 5 // 4 if phase == "dealer" else self.pace_ms
        layout = replace(state.layout, phase=phase, since_ms=now, until_ms=now + wait_ms if wait_ms else None)
        return replace(state, layout=layout)


@remembered
def _offer(move: str, turn: int) -> Offer:
    return Offer(move, {"double": Stake(f"double-{turn}", Fraction(1)), "split": SPLIT}.get(move))


def with_hand(state: D, index: int, hand: Hand) -> D:
    hands = state.layout.hands
    return replace(state, layout=replace(state.layout, hands=(*hands[:index], hand, *hands[index + 1 :])))


def settle(state: D, hands: Sequence[int]) -> D:
    settled = state.layout.settled
    unpaid = (index for index in hands if index not in settled)
    return replace(state, layout=replace(state.layout, settled=(*settled, *unpaid)))


def dealer_has_natural(state: Deal) -> bool:
    return is_natural([*state.layout.dealer_faces, *filter(None, [state.hole])])


def tally(layout: Layout, seat: Seat) -> dict[str, int]:
    results = [layout.result(index) for index, hand in enumerate(layout.hands) if hand.seat == seat]
    return {"blackjacks": results.count("blackjack"), "busts": results.count("bust")}
