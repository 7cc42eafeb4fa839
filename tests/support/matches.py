"""Plays tabletop games without a house."""

import importlib
from random import Random

from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from croupier.games.tabletop.rps.throws import SIGNS
from tests.support.rounds import offers

GAMES = ["tictactoe", "fourinarow", "reversi", "checkers", "battleship", "liarsdice", "rps", "truco"]


def make(id, **config):
    listing = importlib.import_module(f"croupier.games.tabletop.{id}").LISTING
    return listing.game(listing.settings.model_validate(config))


def begin(id, seed=0, seats=2, **config):
    return start(make(id, **config), seed, seats)


def start(game, seed=0, seats=2):
    return settle(Playthrough.start(game, Setup(seats=seats), FairChance(b"matches", str(seed))))


def settle(round):
    """Let every animation finish."""
    while round.state.table.held:
        round.advance(round.wake_at())
    return round


def mover(round):
    return round.state.table.movers[0]


def moves(round, seat=None):
    return offers(round, mover(round) if seat is None else seat)


def play(round, *script, seat=None):
    for move in script:
        assert move in moves(round, seat), f"{move} is not among {moves(round, seat)}"
        round.act(mover(round) if seat is None else seat, move, round.now + 1)
        settle(round)
    return round


def time_out(round):
    round.advance(round.wake_at())
    return settle(round)


def winners(round):
    (pot,) = round.game.payouts(round.state)
    return pot.winners


def at_random(round, rng):
    return rng.choice(moves(round))


def _stepping(step):
    def habit(round, rng):
        past = round.state.board.rounds
        return SIGNS[(past[-1][mover(round)] + step) % 3] if past else rng.choice(SIGNS)

    return habit


RPS_HABITS = {"repeating": _stepping(0), "cycling": _stepping(1)}


def bot_of(id):
    return importlib.import_module(f"croupier.games.tabletop.{id}.advice").advise


def bot_against(id, seed, seats=2, rival=at_random, advise=None, **config):
    """The bot's result: 1 for a win, 0 for a draw and -1 for a loss. In Truco it is its own partner."""
    advise = advise or bot_of(id)
    round, rng = begin(id, seed, seats, **config), Random(seed)
    bots = range(seed % 2, seats, 2) if id == "truco" else [seed % seats]
    while not round.over:
        seat = mover(round)
        view = round.game.view(round.state, seat)
        play(round, advise(round.game, view, rng).move if seat in bots else rival(round, rng))
    return 0 if not winners(round) else 1 if bots[0] in winners(round) else -1
