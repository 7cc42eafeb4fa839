"""The scenes of a game's random rounds, and everything in them."""

from functools import cache

from msgspec import Struct

from croupier.core.motion import Track
from croupier.core.words import Phrase
from tests.support.play import SEEDS, default_game, played, some


def everything_in(value):
    yield value
    if isinstance(value, Track):
        return
    if isinstance(value, Struct):
        inner = (getattr(value, name) for name in value.__struct_fields__)
    else:
        inner = value.parts if isinstance(value, Phrase) else value if isinstance(value, tuple | list) else ()
    for part in inner:
        if not isinstance(part, str | int | float):
            yield from everything_in(part)


@cache
def scenes(id):
    game, rounds = default_game(id), [played(id, seed) for seed in SEEDS]
    return [
        game.draw(game.view(state, seat))
        for round, states in rounds
        for state in some(states)[::2] + states[-1:]
        for seat in (None, round.seats - 1)
    ]


@cache
def parts(id):
    return [part for scene in scenes(id) for part in everything_in(scene)]
