from fractions import Fraction

import pytest

from tests.support.draws import begin, figures, finish, make, paid, walked
from tests.support.rounds import node, value


@pytest.mark.parametrize("side", ["heads", "tails"])
@pytest.mark.parametrize("rtp", [97, 80])
def test_either_call_wins_with_half_the_rtp(side, rtp):
    game = make("coinflip", {"rtp": rtp})
    assert walked(game, {"side": side})[2] == Fraction(rtp, 200)
    assert figures(game).options[side] == rtp / 100


@pytest.mark.parametrize("flip_ms", [200, 1800, 30_000])
def test_the_coin_lands_on_the_side_that_is_paid(flip_ms):
    game = make("coinflip", {"flip": f"{flip_ms}ms"})
    for seed in range(12):
        play = begin(game, seed, {"side": "tails"})
        play.advance(flip_ms - 1)
        assert not play.over
        assert paid(play) == 0
        finish(play)
        assert play.now == flip_ms
        assert value(node(play, "coin", "tails"), "opacity", flip_ms) == paid(play) / 2
        assert value(node(play, "coin", "heads"), "opacity", flip_ms) == 1 - paid(play) / 2


def test_leaving_does_not_call_a_flip_off():
    game = make("coinflip")
    for seed in range(6):
        left = begin(game, seed, {"side": "heads"})
        left.act(0, "leave", 10)
        assert paid(finish(left)) == paid(finish(begin(game, seed, {"side": "heads"})))
