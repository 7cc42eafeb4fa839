from croupier.core.figures import Figures
from croupier.games.casino.plinko.settings import RISKS, PlinkoSettings
from croupier.kit.weights import by_multiple
from croupier.odds.summary import summarise


def figures(config: PlinkoSettings, minimum: int) -> Figures:
    options = {risk: by_multiple(config.slots(risk), config.chances(risk)) for risk in RISKS}
    return summarise(options["medium"], minimum, options, "medium risk")
