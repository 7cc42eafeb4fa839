from random import Random

from croupier.core.figures import Advice
from croupier.core.words import Percent, Say
from croupier.games.casino.videopoker.hand import PokerView
from croupier.games.casino.videopoker.rules import VideoPoker
from croupier.kit.cards.shoe import sign_of
from croupier.odds.videopoker import best_hold


def advise(game: VideoPoker, view: PokerView, rng: Random) -> Advice:
    """The move is the next press on the way to the best hold."""
    hand = view.hand
    keep, multiple = best_hold(hand.faces, game.config.pay_table)
    wrong = [index for index, card in enumerate(hand.faces) if (card in keep) != (index in hand.held)]
    key = "videopoker.hint" if keep else "videopoker.hint-nothing"
    words = Say(key, cards=" ".join(map(sign_of, keep)), share=Percent(multiple, 0))
    return Advice(f"hold {wrong[0]}" if wrong else "draw", words)
