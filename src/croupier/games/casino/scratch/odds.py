from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.scratch.settings import ScratchSettings
from croupier.kit.weights import by_multiple
from croupier.odds.summary import summarise


def figures(config: ScratchSettings, minimum: int) -> Figures:
    chances = config.chances()
    multiples = [symbol.multiplier for symbol in config.prizes.values()]
    return summarise(by_multiple((*multiples, Fraction(0)), (*chances, Fraction(1) - sum(chances))), minimum)
