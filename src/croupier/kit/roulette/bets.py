"""The pockets, and the bets on them."""

from fractions import Fraction

from croupier.core.chance import Chance
from croupier.core.options import Choice, Pick
from croupier.core.scene import Fact
from croupier.core.words import Multiple, Percent, Say, Words
from croupier.kit.braking import resting_place
from croupier.kit.roulette.settings import WheelLook

POCKETS = (
    0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
    5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
)  # fmt: skip
REDS = frozenset(POCKETS[1::2])

OUTSIDE = {
    "red": REDS,
    "black": frozenset(POCKETS[2::2]),
    "even": frozenset(range(2, 37, 2)),
    "odd": frozenset(range(1, 37, 2)),
    "low": frozenset(range(1, 19)),
    "high": frozenset(range(19, 37)),
    **{f"dozen_{each + 1}": frozenset(range(12 * each + 1, 12 * each + 13)) for each in range(3)},
    **{f"column_{each}": frozenset(range(each, 37, 3)) for each in (1, 2, 3)},
}
BETS = {**OUTSIDE, **{str(number): frozenset((number,)) for number in range(37)}}


def spin(chance: Chance, near_miss: float) -> tuple[int, int]:
    """The number, and where in its pocket the ball comes to rest."""
    return chance.below(len(POCKETS)), resting_place(chance, near_miss)


def price(bet: str) -> Fraction:
    return Fraction(36, len(BETS[bet]))


def multiple(bet: str, number: int) -> Fraction:
    return price(bet) if number in BETS[bet] else Fraction(0)


def win_chance(bet: str) -> Fraction:
    return Fraction(len(BETS[bet]), len(POCKETS))


def colour_of(number: int) -> str:
    return "green" if number == 0 else "red" if number in REDS else "black"


def fill_of(number: int, look: WheelLook) -> str:
    return str(getattr(look, colour_of(number)))


def bet_name(bet: str) -> Words:
    return Say(f"roulette-table.bets.{bet}") if bet in OUTSIDE else bet


def bet_facts(bet: str) -> tuple[Fact, ...]:
    return (
        Fact(Say("roulette-table.bet"), bet_name(bet)),
        Fact(Say("draws.pays"), Multiple(price(bet))),
        Fact(Say("draws.chance"), Percent(win_chance(bet), 1)),
    )


def _pick(bet: str, look: WheelLook) -> Pick:
    numbers = sorted(BETS[bet])
    colours = {colour_of(number) for number in numbers}
    colour = colours.pop() if len(colours) == 1 else ""
    detail: tuple[Words, ...] = (Say("draws.pays-detail", multiple=Multiple(price(bet))),)
    if colour and len(numbers) > 1:  # these follow no pattern that a few of them could show
        detail = (*detail, Say("roulette-table.covers-colour"))
    elif len(numbers) > 1:
        is_run = numbers[-1] - numbers[0] == len(numbers) - 1
        covered = f"{numbers[0]}–{numbers[-1]}" if is_run else f"{', '.join(map(str, numbers[:3]))} … {numbers[-1]}"
        detail = (*detail, Say("roulette-table.covers", numbers=covered))
    item = f"minecraft:{colour or 'cyan'}_concrete"
    return Pick(bet, bet_name(bet), detail, item, colour=fill_of(numbers[0], look) if colour else "")


def bet_choice(look: WheelLook) -> Choice:
    return Choice("bet", Say("roulette-table.bet"), tuple(_pick(bet, look) for bet in BETS), menu="user/roulette_bet")


def pay_table() -> tuple[Fact, ...]:
    kinds = {"number": "0", "twelve": "dozen_1", "half": "red"}
    return tuple(Fact(Say(f"roulette-table.kinds.{kind}"), Multiple(price(bet))) for kind, bet in kinds.items())
