from croupier.core.figures import Figures
from croupier.games.casino.blackjack_table.settings import BlackjackTableSettings
from croupier.odds import blackjack


def figures(config: BlackjackTableSettings, minimum: int) -> Figures:
    """Where leaving refunds a hand, the best play is to leave every bad one. Forfeiting or standing never helps."""
    return blackjack.figures(config.rules, minimum, may_leave=config.game_settings.refund_on_leave == "true")
