from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.doubleornothing.settings import DoubleOrNothingSettings
from croupier.odds.summary import summarise, win_or_lose


def figures(config: DoubleOrNothingSettings, minimum: int) -> Figures:
    streaks = range(1, config.max_doubles + 1)
    options = {str(wins): win_or_lose(config.win_chance**wins, Fraction(2**wins)) for wins in streaks}
    return summarise(options["1"], minimum, options, "one spin; each further spin takes the edge again")
