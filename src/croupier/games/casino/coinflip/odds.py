from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.coinflip.settings import SIDES, CoinflipSettings
from croupier.odds.summary import summarise, win_or_lose


def figures(config: CoinflipSettings, minimum: int) -> Figures:
    call = win_or_lose(config.win_chance, Fraction(2))
    return summarise(call, minimum, dict.fromkeys(SIDES, call))
