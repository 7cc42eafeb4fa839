"""A shoe in a known order."""

from croupier.core.chance import Chance
from croupier.core.game import Setup, Times
from croupier.core.playthrough import Playthrough
from croupier.kit.cards.shoe import RANKS


class Stacked(Chance):
    """Deals the given ranks in order, and fails if the game wants more."""

    def __init__(self, ranks):
        self.ranks = ranks.split()

    def weighted(self, weights):
        return RANKS.index(self.ranks.pop(0))

    def below(self, n):
        return 0


def dealt(game, ranks, *moves, setup=None):
    """The round after those moves, once it waits for another or is over."""
    round_ = Playthrough.start(game, setup or Setup(), Stacked(ranks))
    for move in moves:
        wait(round_)
        assert move in ("leave", "idle", *offers(round_)), f"{move} is not on offer"
        round_.act(0, move, round_.now)
    wait(round_)
    return round_


def wait(round_):
    while not round_.over and not offers(round_):
        round_.advance(round_.wake_at())


def offers(round_, seat=0):
    return [offer.move for offer in round_.game.offers(round_.game.view(round_.state, seat))]


def paid(round_):
    """The multiple paid on each stake."""
    assert round_.over
    return {each.stake: each.multiple for each in round_.game.payouts(round_.state) if isinstance(each, Times)}
