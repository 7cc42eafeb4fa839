"""What the bets of a felt pay, and from that what a slip does."""

from collections import Counter
from collections.abc import Hashable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

from croupier.core.game import Seat, Times
from croupier.core.slips import laid_on

Outcome = TypeVar("Outcome", bound=Hashable)
NOTHING = Fraction(0)


class Prices(Generic[Outcome]):
    """Each bet's multiple for each outcome that pays it. A slip is the text that `slips.slip_in` gives."""

    def __init__(self, by_bet: Mapping[str, Mapping[Outcome, Fraction]]) -> None:
        self.by_bet = by_bet

    @cached_property
    def _best(self) -> dict[str, Fraction]:
        return {bet: max(prices.values(), default=NOTHING) for bet, prices in self.by_bet.items()}

    def of(self, bet: str, outcome: Outcome) -> Fraction:
        return self.by_bet[bet].get(outcome, NOTHING)

    def each(self, slip: str, outcome: Outcome) -> tuple[Fraction, ...]:
        """The multiple of each of a slip's bets, in order."""
        return tuple(self.of(laid.bet, outcome) for laid in laid_on(slip))

    def multiple(self, slip: str, outcome: Outcome) -> Fraction:
        """What a slip pays, as a multiple of its total."""
        bets = laid_on(slip)
        if len(bets) == 1:
            return self.of(bets[0].bet, outcome)
        won = sum((laid.share * price for laid in bets if (price := self.of(laid.bet, outcome))), NOTHING)
        return won / sum(laid.share for laid in bets)

    def payouts(self, seat: Seat, slip: str, outcome: Outcome) -> list[Times]:
        return [Times(seat, price, laid.stake) for laid in laid_on(slip) if (price := self.of(laid.bet, outcome))]

    def top_payout(self, slip: str, stakes: Mapping[str, int]) -> int:
        """What the slip's best outcome pays. Bets that cannot win together do not add up."""
        bets = laid_on(slip)
        if len(bets) == 1:
            best = self._best[bets[0].bet]
            return stakes.get(bets[0].stake, 0) * best.numerator // best.denominator
        paid: Counter[Outcome] = Counter()
        for laid in bets:
            stake = stakes.get(laid.stake, 0)
            for outcome, price in self.by_bet[laid.bet].items():
                paid[outcome] += stake * price.numerator // price.denominator
        return max(paid.values(), default=0)

    def top_multiple(self, slip: str) -> Fraction:
        outcomes = {outcome for laid in laid_on(slip) for outcome in self.by_bet[laid.bet]}
        return max((self.multiple(slip, outcome) for outcome in outcomes), default=NOTHING)
