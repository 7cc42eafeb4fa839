"""One hand as everyone sees it, and the rules of no-limit betting."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.game import Ms, Range, Seat

FOLD, CHECK, CALL, RAISE = "fold", "check", "call", "raise"
BET, ALL_IN, MUCK = "bet", "all-in", "muck"  # these are only said
SMALL_BLIND, BIG_BLIND = "small-blind", "big-blind"


class Spot(Struct, frozen=True):
    """One seat's points and part in the hand."""

    stack: int
    live: bool = False  # it was dealt in, and has not folded
    bet: int = 0  # in this round of betting
    paid: int = 0  # in the whole hand, `bet` included
    acted_at: int | None = None  # the level that it last answered in this round
    said: str = ""
    shown: tuple[int, ...] = ()
    shown_ms: Ms = 0
    won: int = 0


class Deal(Struct, frozen=True):
    """A hand, from the blinds to the settlement."""

    number: int
    spots: tuple[Spot, ...]
    button: Seat
    big_seat: Seat
    big_blind: int
    dealt_ms: Ms = 0
    community: tuple[int, ...] = ()
    street_ms: Ms = 0  # when the last of them were dealt
    level: int = 0  # the bet to match
    step: int = 0  # the smallest raise: the last full bet or raise of this round
    aggressor: Seat | None = None  # who last bet or raised in this round
    last: Seat | None = None  # who has just spoken
    settled_ms: Ms | None = None  # when the pot is pushed to its winners

    @property
    def pot(self) -> int:
        return sum(spot.paid for spot in self.spots)

    def changed(self, seat: Seat, **fields: Any) -> Self:
        return replace(self, spots=(*self.spots[:seat], replace(self.spots[seat], **fields), *self.spots[seat + 1 :]))

    def after(self, seat: Seat) -> list[Seat]:
        """Every seat, clockwise from the next one."""
        return [*range(seat + 1, len(self.spots)), *range(seat + 1)]

    def live(self) -> list[Seat]:
        """Those who may still win the hand, from the button's left."""
        return [seat for seat in self.after(self.button) if self.spots[seat].live]

    def in_match(self) -> list[Seat]:
        running = self.settled_ms is None
        return [seat for seat, spot in enumerate(self.spots) if spot.stack or (running and spot.live)]

    def _rivals(self, seat: Seat) -> list[Spot]:
        return [spot for other, spot in enumerate(self.spots) if spot.live and other != seat]

    def _reach(self, seat: Seat) -> int:
        """The most that any rival can have bet in this round."""
        return max((spot.bet + spot.stack for spot in self._rivals(seat)), default=0)

    def owed(self, seat: Seat) -> int:
        """What a call costs."""
        spot = self.spots[seat]
        if spot.bet >= self.level:
            return 0
        return max(0, min(spot.stack, min(self.level, self._reach(seat)) - spot.bet))

    def must_act(self, seat: Seat) -> bool:
        spot = self.spots[seat]
        if not (spot.live and spot.stack):
            return False
        return self.owed(seat) > 0 or (spot.acted_at is None and any(rival.stack for rival in self._rivals(seat)))

    def raises(self, seat: Seat) -> Range | None:
        """The totals that the seat may bet or raise to. One who has acted may raise only after a full raise."""
        spot = self.spots[seat]
        most, is_open = spot.bet + spot.stack, spot.acted_at is None or self.level - spot.acted_at >= self.step
        if not is_open or min(most, self._reach(seat)) <= self.level:
            return None
        return Range(RAISE, min(most, self.level + self.step), most)

    def pot_raise(self, seat: Seat, numerator: int, denominator: int) -> int:
        """The total of a raise by this share of the pot, as it would stand after a call."""
        return self.level + (self.pot + self.owed(seat)) * numerator // denominator

    def paying(self, seat: Seat, amount: int, said: str) -> Self:
        spot = self.spots[seat]
        amount = min(amount, spot.stack)
        said = ALL_IN if amount == spot.stack else said
        return self.changed(seat, stack=spot.stack - amount, bet=spot.bet + amount, paid=spot.paid + amount, said=said)


def posted(number: int, stacks: Iterable[int], big_seat: Seat, big_blind: int, now: Ms) -> Deal:
    """A new hand with its blinds in. With two players, the button posts the small blind."""
    spots = tuple(Spot(stack, live=stack > 0) for stack in stacks)
    deal = Deal(number, spots, big_seat, big_seat, big_blind, now, level=big_blind, step=big_blind)
    others = deal.live()[:-1]
    small_seat = others[-1]
    deal = replace(deal, button=others[-2] if len(others) > 1 else small_seat)
    return deal.paying(small_seat, big_blind // 2, SMALL_BLIND).paying(big_seat, big_blind, BIG_BLIND)


def acted(deal: Deal, seat: Seat, verb: str, total: int = 0) -> Deal:
    if verb == FOLD:
        deal = deal.changed(seat, live=False, said=FOLD)
    elif verb == RAISE:
        deal = deal.paying(seat, total - deal.spots[seat].bet, RAISE if deal.level else BET)
        deal = replace(deal, level=total, step=max(deal.step, total - deal.level), aggressor=seat)
    else:
        deal = deal.paying(seat, deal.owed(seat), verb)
    return replace(deal.changed(seat, acted_at=deal.level), last=seat)


def uncalled_returned(deal: Deal) -> Deal:
    """The part of a bet that nobody matched goes back."""
    *_, second, top = sorted(range(len(deal.spots)), key=lambda seat: deal.spots[seat].bet)
    spot = deal.spots[top]
    extra = spot.bet - deal.spots[second].bet if spot.live else 0
    return deal.changed(top, stack=spot.stack + extra, bet=spot.bet - extra, paid=spot.paid - extra)


def next_street(deal: Deal, cards: Iterable[int], now: Ms) -> Deal:
    spots = tuple(
        replace(spot, bet=0, acted_at=None, said="" if spot.live and spot.stack else spot.said) for spot in deal.spots
    )
    deal = replace(deal, spots=spots, community=(*deal.community, *cards), street_ms=now)
    return replace(deal, level=0, step=deal.big_blind, aggressor=None, last=None)
