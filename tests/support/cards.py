"""A shoe in a known order."""

from croupier.core.chance import Chance
from croupier.core.game import Setup, Times
from croupier.core.playthrough import Playthrough
from croupier.kit.cards import blackjack_deal
from croupier.kit.cards.shoe import RANKS
from tests.support.rounds import offers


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
    round = Playthrough.start(game, setup or Setup(), Stacked(ranks))
    for move in moves:
        wait(round)
        assert move in ("leave", "idle", *offers(round)), f"{move} is not on offer"
        round.act(0, move, round.now)
    wait(round)
    return round


def wait(round):
    while not round.over and not offers(round):
        round.advance(round.wake_at())


def paid(round):
    """The multiple paid on each stake."""
    assert round.over
    return {each.stake: each.multiple for each in round.game.payouts(round.state) if isinstance(each, Times)}


def stack_shoe(monkeypatch, ranks):
    """The same for blackjack in a house, which makes its own chance."""
    cards = iter(ranks.split())
    monkeypatch.setattr(blackjack_deal, "draw_card", lambda *_: next(cards) + "s")
