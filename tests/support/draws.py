"""Playing the games of pure chance without a house."""

from importlib import import_module

from croupier.app.catalogue import listings
from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from croupier.odds.walk import walk
from tests.support.rounds import offers


def make(id, keys=None):
    listing = listings()[id]
    return listing.game(listing.settings.model_validate(keys or {}))


def figures(game, minimum=1000):
    package = type(game.config).__module__.rpartition(".")[0]
    return import_module(f"{package}.odds").figures(game.config, minimum)


def begin(game, seed=0, options=None, **setup):
    return Playthrough.start(game, Setup(options or {}, **setup), FairChance(b"draws", str(seed)))


def act(play, *moves, at=None):
    """Plays each move, which must be on offer."""
    at = play.now if at is None else at
    play.advance(at)
    for move in moves:
        assert move in offers(play), f"{move} is not among {offers(play)}"
        play.act(0, move, at)
    return play


def finish(play):
    play.advance(None)
    return play


def paid(play):
    return sum(payout.multiple for payout in play.game.payouts(play.state))


def walked(game, options=None, move=None, **setup):
    """The exact chance of each multiple, for a player who only ever makes one move."""
    return walk(game, Setup(options or {}, **setup), lambda view: move)
