"""Swaps what a game calls secret, to see whether that shows."""

import itertools

from msgspec.structs import replace

from tests.support.play import SEEDS, default_game, played, some


def secret_at(state, path):
    if isinstance(path, str):
        return getattr(state, path)
    members = getattr(state, path[0])
    return members[path[1]] if path[1] < len(members) else None


def with_secret(state, path, secret):
    if isinstance(path, str):
        return replace(state, **{path: secret})
    name, index = path
    members = getattr(state, name)
    return replace(state, **{name: (*members[:index], secret, *members[index + 1 :])})


def shape(secret):
    """How many cards or dice there are is public; which they are is not."""
    return (len(secret), *map(shape, secret)) if isinstance(secret, tuple) else secret is None or secret == ""


def assert_secrets_do_not_show(id):
    game = default_game(id)
    rounds = [played(id, seed) for seed in SEEDS]
    donors = [state for _, states in rounds for state in some(states)]
    for round, states in rounds:
        for state, seat in itertools.product(some(states), (None, *range(round.seats))):
            for path in game.secrets(state, seat):
                assert not game.traits.rewind_ms, "a game with secrets may not rewind"
                real = secret_at(state, path)
                others = (secret_at(donor, path) for donor in donors)
                for other in itertools.islice((o for o in others if o != real and shape(o) == shape(real)), 2):
                    assert game.view(with_secret(state, path, other), seat) == game.view(state, seat), path
