from croupier.core.figures import Figures
from croupier.games.casino.blackjack.settings import BlackjackSettings
from croupier.odds import blackjack


def figures(config: BlackjackSettings, minimum: int) -> Figures:
    return blackjack.figures(config.rules, minimum)
