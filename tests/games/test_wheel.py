from fractions import Fraction

import pytest

from croupier.odds.summary import mean
from tests.support.draws import act, begin, figures, finish, make, paid, walked
from tests.support.rounds import node, value

GAME = make("wheel")


def segments(*pairs):
    return {"segments": [{"multiplier": multiplier, "weight": weight} for multiplier, weight in pairs]}


def under_the_pointer(play):
    """In segments clockwise from the top one, with the fraction."""
    return -value(node(play, "wheel"), "turn", play.now) % 360 / 22.5


@pytest.mark.parametrize(
    ("keys", "rtp"),
    [
        ({}, Fraction(96, 100)),
        ({"rtp": "88.8"}, Fraction(888, 1000)),
        (segments((3, "0.5"), (0, 1), (0, 7)), Fraction(96, 100)),
        (segments(("0.5", 1), (1, 1), (0, 5)), Fraction(3, 4)),
        (segments((2, 1), (1, 1)), Fraction(3, 2)),
    ],
)
def test_losing_weights_are_scaled_to_the_rtp_where_they_can_be(keys, rtp):
    game = make("wheel", keys)
    assert mean(walked(game, move="spin")) == rtp
    assert figures(game).rtp == float(rtp)
    assert bool(game.warnings()) == (rtp != game.config.rtp / 100)


def test_the_default_wheel_has_eight_paying_and_eight_losing_segments():
    multipliers = sorted((each.multiplier for each in GAME.config.segments), reverse=True)
    assert multipliers == [25, 10, 5, 3, 2, 2, 1.5, 1.5, *[0] * 8]


def test_the_segment_under_the_pointer_pays():
    for seed in range(40):
        play = finish(act(begin(GAME, seed, memory=[str(seed % 16)]), "spin"))
        assert GAME.config.segments[round(under_the_pointer(play)) % 16].multiplier == paid(play)


def test_a_near_miss_changes_where_it_stops_and_never_what_it_pays():
    never, always = make("wheel", {"near-miss": 0}), make("wheel", {"near-miss": 1})
    for seed in range(30):
        plain, teased = (finish(act(begin(game, seed), "spin")) for game in (never, always))
        assert plain.state.result == teased.state.result
        assert abs(under_the_pointer(plain) % 1 - 0.5) > 0.2
        assert abs(under_the_pointer(teased) % 1 - 0.5) < 0.05


def test_spin_turns_and_brake_shape_the_motion():
    def share_left_near_the_end(brake):
        play = finish(act(begin(make("wheel", {"spin": "4s", "turns": 5, "brake": brake})), "spin"))
        end = value(node(play, "wheel"), "turn", 4000)
        assert play.now == 4000
        assert end // 360 == 5
        return 1 - value(node(play, "wheel"), "turn", 3500) / end

    assert share_left_near_the_end(2) == pytest.approx(1 / 64, abs=1e-4)
    assert share_left_near_the_end(5) < 1 / 128


def test_a_wheel_that_nobody_spins_spins_itself():
    assert finish(begin(make("wheel", {"auto-spin": "5s"}))).now == 5000 + 7500


def test_leaving_before_the_spin_refunds():
    play = begin(GAME)
    play.act(0, "leave", 100)
    assert play.over
    assert paid(play) == 1
