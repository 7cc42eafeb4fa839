from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.videopoker.settings import VideoPokerSettings
from croupier.kit.weights import by_multiple
from croupier.odds.summary import summarise
from croupier.odds.videopoker import TOTAL, final_hands


def figures(config: VideoPokerSettings, minimum: int) -> Figures:
    pays = config.pay_table
    hands = final_hands(pays)
    outcomes = by_multiple(list(pays.values()), [Fraction(hands[kind], TOTAL) for kind in pays])
    return summarise(outcomes, minimum, basis="perfect play")
