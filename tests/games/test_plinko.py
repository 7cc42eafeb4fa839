from fractions import Fraction

import pytest

from croupier.odds.summary import mean
from tests.support.draws import act, begin, figures, finish, make, paid, walked
from tests.support.rounds import node, value

GAME = make("plinko")


def test_all_4096_paths_together_return_the_rtp():
    outcomes = walked(GAME, {"risk": "high"}, "drop")
    assert mean(outcomes) == Fraction(97, 100)
    assert outcomes[Fraction(3377152, 20299)] == Fraction(2, 4096)
    assert figures(GAME).options == {"low": 0.97, "medium": 0.97, "high": 0.97}


def test_the_edges_are_scaled():
    assert [GAME.config.slots(risk)[0] for risk in ("low", "medium")] == [Fraction(198656, 20271), Fraction(3072, 95)]


def test_an_owners_lopsided_table_sets_the_rows_and_is_scaled_too():
    game = make("plinko", {"rtp": 90, "risks": {"low": [7, 0, 1, 2]}, "fall": "100ms", "hop": "50ms"})
    assert mean(walked(game, {"risk": "low"}, "drop")) == Fraction(9, 10)
    assert finish(act(begin(game, options={"risk": "low"}), "drop")).now == 100 + 3 * 50


def test_the_ball_moves_half_a_slot_at_each_peg_and_lands_on_the_slot_that_pays():
    for seed in range(20):
        play = finish(act(begin(GAME, seed, {"risk": "medium"}), "drop"))
        way = [value(node(play, "ball"), "x", 320 + 170 * row) for row in range(13)]
        assert [abs(way[row + 1] - way[row]) for row in range(12)] == pytest.approx([97 / 26] * 12, abs=0.02)
        slot = next(slot for slot in range(13) if node(play, f"slot{slot}").x == way[-1])
        assert paid(play) == GAME.config.slots("medium")[slot]


def test_an_idle_ball_is_dropped():
    play = begin(GAME, options={"risk": "low"})
    play.act(0, "idle", 60_000)
    assert paid(finish(play)) in GAME.config.slots("low")
