from croupier.core.figures import Figures
from croupier.games.casino.roulette.settings import RouletteSettings
from croupier.odds.roulette import wheel_figures


def figures(config: RouletteSettings, minimum: int) -> Figures:
    return wheel_figures(minimum)
