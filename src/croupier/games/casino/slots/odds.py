from croupier.core.figures import Figures
from croupier.games.casino.slots.payline import Payline
from croupier.games.casino.slots.settings import SlotsSettings
from croupier.odds.summary import summarise


def figures(config: SlotsSettings, minimum: int) -> Figures:
    return summarise(Payline(config).chances(), minimum, basis=f"{config.reels} reels")
