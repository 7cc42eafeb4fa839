from random import Random

from croupier.core.figures import Advice
from croupier.games.casino.blackjack.rules import Blackjack, BlackjackView
from croupier.odds import blackjack


def advise(game: Blackjack, view: BlackjackView, rng: Random) -> Advice:
    return blackjack.advise(view.layout, game.dealer.rules)
