"""Plays tabletop games without a house."""

import importlib
from random import Random

from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from croupier.games.tabletop.rps.throws import SIGNS

GAMES = ["tictactoe", "fourinarow", "reversi", "checkers", "battleship", "liarsdice", "rps", "truco"]


def make(id, **config):
    listing = importlib.import_module(f"croupier.games.tabletop.{id}").LISTING
    return listing.game(listing.settings.model_validate(config))


def begin(id, seed=0, seats=2, **config):
    return start(make(id, **config), seed, seats)


def start(game, seed=0, seats=2):
    return settle(Playthrough.start(game, Setup(seats=seats), FairChance(b"matches", str(seed))))


def settle(round_):
    """Let every animation finish."""
    while round_.state.table.held:
        round_.advance(round_.wake_at())
    return round_


def mover(round_):
    return round_.state.table.movers[0]


def moves(round_, seat=None):
    view = round_.game.view(round_.state, mover(round_) if seat is None else seat)
    return [offer.move for offer in round_.game.offers(view)]


def play(round_, *script, seat=None):
    for move in script:
        assert move in moves(round_, seat), f"{move} is not among {moves(round_, seat)}"
        round_.act(mover(round_) if seat is None else seat, move, round_.now + 1)
        settle(round_)
    return round_


def time_out(round_):
    round_.advance(round_.wake_at())
    return settle(round_)


def winners(round_):
    (pot,) = round_.game.payouts(round_.state)
    return pot.winners


def at_random(round_, rng):
    return rng.choice(moves(round_))


def _stepping(step):
    def habit(round_, rng):
        past = round_.state.board.rounds
        return SIGNS[(past[-1][mover(round_)] + step) % 3] if past else rng.choice(SIGNS)

    return habit


RPS_HABITS = {"repeating": _stepping(0), "cycling": _stepping(1)}


def bot_of(id):
    return importlib.import_module(f"croupier.games.tabletop.{id}.advice").advise


def bot_against(id, seed, seats=2, rival=at_random, advise=None, **config):
    """The bot's result: 1 for a win, 0 for a draw and -1 for a loss. In Truco it is its own partner."""
    advise = advise or bot_of(id)
    round_, rng = begin(id, seed, seats, **config), Random(seed)
    bots = range(seed % 2, seats, 2) if id == "truco" else [seed % seats]
    while not round_.over:
        seat = mover(round_)
        view = round_.game.view(round_.state, seat)
        play(round_, advise(round_.game, view, rng).move if seat in bots else rival(round_, rng))
    return 0 if not winners(round_) else 1 if bots[0] in winners(round_) else -1
