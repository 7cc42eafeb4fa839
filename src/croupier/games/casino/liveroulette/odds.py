from croupier.core.figures import Figures
from croupier.games.casino.liveroulette.settings import LiveRouletteSettings
from croupier.odds.roulette import wheel_figures


def figures(config: LiveRouletteSettings, minimum: int) -> Figures:
    return wheel_figures(minimum)
