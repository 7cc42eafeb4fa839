from random import Random

from croupier.core.figures import Advice
from croupier.core.words import Say
from croupier.games.arcade.arcade_blackjack.rules import ArcadeBlackjack, ArcadeView
from croupier.odds import blackjack


def advise(game: ArcadeBlackjack, view: ArcadeView, rng: Random) -> Advice:
    if view.layout.phase == "betting":
        return Advice("deal", Say("cards.blackjack.status.betting"))
    return blackjack.advise(view.layout, game.dealer.rules)
