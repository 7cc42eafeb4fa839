"""The bets of the usual table. A throw is one number from 0 to 215, whose digits in base six are its dice."""

from fractions import Fraction
from itertools import combinations

from croupier.core.memo import remembered
from croupier.core.words import Joined, Multiple, Say, Words
from croupier.games.casino.sicbo.settings import Pays
from croupier.kit.felt.prices import Prices

THROWS = range(216)
FACES = range(1, 7)

WORDED = ("small", "odd", "triple", "even", "big")
TOTALS = tuple(f"total_{total}" for total in range(4, 18))
SINGLES = tuple(str(face) for face in FACES)
PAIRS = tuple(f"{one}-{other}" for one, other in combinations(FACES, 2))
DOUBLES = tuple(f"{face}-{face}" for face in FACES)
TRIPLES = tuple(f"{face}-{face}-{face}" for face in FACES)
BETS = (*WORDED, *DOUBLES, *TRIPLES, *TOTALS, *PAIRS, *SINGLES)
KINDS = {"single": SINGLES, "pair": PAIRS, "double": DOUBLES, "named-triple": TRIPLES}


def dice_of(throw: int) -> tuple[int, int, int]:
    return throw // 36 + 1, throw // 6 % 6 + 1, throw % 6 + 1


def faces_named(bet: str) -> list[int]:
    return [int(face) for face in bet.split("-")] if bet[0].isdigit() else []


def total_named(bet: str) -> int:
    return int(bet.removeprefix("total_"))


def kind_of(throw: int) -> str:
    """What the table calls it: small, big or triple."""
    dice = dice_of(throw)
    return "triple" if len(set(dice)) == 1 else "small" if sum(dice) <= 10 else "big"


def multiple(bet: str, throw: int, pays: Pays) -> int:
    dice, kind = dice_of(throw), kind_of(throw)
    if bet == "triple":
        return pays.any_triple * (kind == "triple")
    if bet in WORDED:
        return pays.half * (kind != "triple" and bet in (kind, "odd" if sum(dice) % 2 else "even"))
    if bet in TOTALS:
        return pays.total(total_named(bet)) * (sum(dice) == total_named(bet))
    if bet in SINGLES:
        return (0, pays.one_die, pays.two_dice, pays.three_dice)[dice.count(int(bet))]
    named = faces_named(bet)
    if bet in PAIRS:
        return pays.pair * (named[0] in dice and named[1] in dice)
    return (pays.double if bet in DOUBLES else pays.triple) * (dice.count(named[0]) >= len(named))


def prices_of(pays: Pays) -> Prices[int]:
    return Prices(
        {bet: {throw: Fraction(won) for throw in THROWS if (won := multiple(bet, throw, pays))} for bet in BETS}
    )


def price_range(bet: str, prices: Prices[int]) -> list[Fraction]:
    """The one multiple that a bet pays, or its lowest and its highest."""
    multiples = prices.by_bet[bet].values()
    return sorted({min(multiples), max(multiples)})


@remembered
def price_words(bet: str, prices: Prices[int]) -> Words:
    return Joined(*map(Multiple, price_range(bet, prices)), by="–")


@remembered
def bet_name(bet: str) -> Words:
    if bet in WORDED:
        return Say(f"sicbo.bets.{bet}")
    if bet in TOTALS:
        return Say("sicbo.bets.total", total=total_named(bet))
    kind = next(kind for kind, bets in KINDS.items() if bet in bets)
    return Say(f"sicbo.bets.{kind}", dice=bet if kind == "pair" else bet[0])
