"""The figures of the European wheel, which no config changes."""

from croupier.core.figures import Figures
from croupier.kit.roulette.bets import BETS, price, win_chance
from croupier.odds.summary import summarise, win_or_lose


def wheel_figures(minimum: int) -> Figures:
    options = {bet: win_or_lose(win_chance(bet), price(bet)) for bet in BETS}
    return summarise(options["red"], minimum, options, "a bet on red")
