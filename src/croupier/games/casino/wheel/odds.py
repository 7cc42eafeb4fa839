from croupier.core.figures import Figures
from croupier.games.casino.wheel.settings import WheelSettings
from croupier.kit.weights import by_multiple
from croupier.odds.summary import summarise


def figures(config: WheelSettings, minimum: int) -> Figures:
    return summarise(by_multiple([segment.multiplier for segment in config.segments], config.chances()), minimum)
