"""Blackjack hands: what they count, what may be done with them, and what they pay."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from croupier.kit.cards.shoe import Card, Dealt, face_of

BEST = 21
DEALER_STANDS = 17
POINTS = {"A": 1, "T": 10, "J": 10, "Q": 10, "K": 10} | {str(pips): pips for pips in range(2, 10)}

Result: TypeAlias = Literal["blackjack", "win", "push", "lose", "bust", "refunded", "forfeited"]
PAYS: dict[Result, Fraction] = dict.fromkeys(get_args(Result), Fraction(0))
PAYS |= {"win": Fraction(2), "push": Fraction(1), "refunded": Fraction(1)}


class Rules(NamedTuple):
    """The rules of one blackjack game.

    The shoe is shuffled for every round, and the dealer checks for a natural before anyone plays.
    """

    decks: int = 6
    hits_soft17: bool = False
    blackjack_pays: Fraction = Fraction(3, 2)
    double: Literal["any", "9-11", "none"] = "any"
    split: bool = False
    double_after_split: bool = False
    insurance: bool = False

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < DEALER_STANDS or (total == DEALER_STANDS and soft and self.hits_soft17)

    def may_double(self, total: int, after_split: bool) -> bool:
        if self.double == "none" or (after_split and not self.double_after_split):
            return False
        return self.double == "any" or 9 <= total <= 11


class Hand(Struct, frozen=True, omit_defaults=True):
    seat: int
    cards: tuple[Dealt, ...]
    split: bool = False
    doubled: bool = False
    stood: bool = False
    withdrawn: Literal["", "refunded", "forfeited"] = ""  # by a player who left a shared table

    @property
    def faces(self) -> list[Card]:
        return list(map(face_of, self.cards))

    @property
    def total(self) -> int:
        return count(map(face_of, self.cards))[0]

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total == BEST

    @property
    def finished(self) -> bool:
        """Whether its player has nothing more to decide. Split aces take one card each."""
        split_ace = self.split and self.cards[0].card[0] == "A"
        return self.stood or self.doubled or bool(self.withdrawn) or split_ace or self.total >= BEST


def best_total(hard: int, has_ace: bool) -> tuple[int, bool]:
    """The total, and whether it is soft: an ace in it counts 11."""
    return (hard + 10, True) if has_ace and hard + 10 <= BEST else (hard, False)


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """As `best_total`, of these cards."""
    hard, has_ace = 0, False
    for card in cards:
        points = POINTS[card[0]]
        hard, has_ace = hard + points, has_ace or points == 1
    return best_total(hard, has_ace)


def is_natural(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and count(cards)[0] == BEST


def moves_for(hand: Hand, rules: Rules) -> list[str]:
    moves = ["hit", "stand"]
    if len(hand.cards) == 2:
        first, second = hand.faces
        if rules.may_double(hand.total, hand.split):
            moves.append("double")
        if rules.split and not hand.split and POINTS[first[0]] == POINTS[second[0]]:
            moves.append("split")
    return moves


def result_of(hand: Hand, dealer: Sequence[Card]) -> Result:
    if hand.withdrawn:
        return hand.withdrawn
    if (total := hand.total) > BEST:
        return "bust"
    if is_natural(dealer):
        return "push" if hand.natural else "lose"
    if hand.natural:
        return "blackjack"
    to_beat = count(dealer)[0]
    if to_beat > BEST or total > to_beat:
        return "win"
    return "push" if total == to_beat else "lose"


def multiple_of(result: Result, rules: Rules) -> Fraction:
    """What each stake on the hand pays, itself included."""
    if result == "blackjack":
        return 1 + rules.blackjack_pays
    return PAYS[result]


def top_multiple(rules: Rules) -> Fraction:
    """The most that one seat can be paid, in main stakes."""
    doubles = rules.double != "none"
    stakes = max(1 + doubles, rules.split * (2 + 2 * (doubles and rules.double_after_split)))
    insured = rules.insurance * Fraction(5, 2)  # two naturals push, and half a stake of insurance pays 2:1
    return max(Fraction(2 * stakes), 1 + rules.blackjack_pays, insured)
