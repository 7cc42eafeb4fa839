from croupier.core.figures import Figures
from croupier.games.arcade.arcade_blackjack.board import STEP
from croupier.games.arcade.arcade_blackjack.settings import ArcadeBlackjackSettings
from croupier.odds import blackjack


def figures(config: ArcadeBlackjackSettings, minimum: int) -> Figures:
    """Insurance is left out: with only three cards gone from the shoe, it never gives back its price."""
    return blackjack.figures(config.rules, STEP)
