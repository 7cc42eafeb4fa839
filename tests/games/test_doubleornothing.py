from fractions import Fraction

import pytest

from croupier.core.game import Setup
from croupier.games.casino.doubleornothing.board import STRIP
from croupier.odds.summary import mean
from croupier.odds.walk import walk
from tests.support.draws import act, begin, figures, finish, make, paid, walked
from tests.support.rounds import node, offers, value

GAME = make("doubleornothing")


def holding(id="minecraft:diamond", custom=False, worth=None):
    return {"held": {"asset": f"item {id}", "id": id, "count": 8, "custom": custom, "worth": worth}}


@pytest.mark.parametrize("wins", range(1, 6))
def test_each_spin_takes_the_edge_again(wins):
    outcomes = walk(GAME, Setup(facts=holding()), lambda view: "take" if view.streak.wins == wins else "spin")
    assert mean(outcomes) == Fraction(97, 100) ** wins
    assert figures(GAME).options[str(wins)] == float(mean(outcomes))


def test_max_doubles_and_the_cap_hand_the_items_over():
    assert set(walked(make("doubleornothing", {"max-doubles": 2}), move="spin", facts=holding())) == {0, 4}
    assert set(walked(GAME, move="spin", facts=holding(), cap=Fraction(15))) == {0, 8}


def test_the_strip_stops_on_the_result_and_leaving_takes_a_win():
    game = make("doubleornothing", {"spin": "2s"})
    for seed in range(20):
        play = begin(game, seed, facts=holding())
        assert offers(play) == ["spin"]
        act(play, "spin").act(0, "leave", 5)
        assert finish(play).now == 2000
        middle = STRIP[(round(value(node(play, "strip"), "number", 2000)) + 1) % 2]
        assert (middle, paid(play)) in (("doubleornothing/double", 2), ("doubleornothing/nothing", 0))


@pytest.mark.parametrize(
    ("items", "facts", "reason"),
    [
        ({}, {}, "empty-hand"),
        ({}, holding("minecraft:red_shulker_box"), "refused"),
        ({}, holding("minecraft:bundle"), "refused"),
        ({"blocked": ["minecraft:DIAMOND"]}, holding(), "refused"),
        ({"blocked": ["minecraft:shulker_box"]}, holding("minecraft:red_shulker_box"), "refused"),
        ({"blocked": ["RAFT"]}, holding("minecraft:bamboo_raft"), "refused"),
        ({"blocked": ["RAFT", "cobblemon:"]}, holding(), None),
        ({"blocked": ["cobblemon:"]}, holding("cobblemon:poke_ball"), "refused"),
        ({}, holding(custom=True), None),
        ({"allow-custom": False}, holding(custom=True), "refused"),
        ({"require-worth": True}, holding(), "refused"),
        ({"require-worth": True, "max-worth": 80}, holding(worth="80"), None),
        ({"max-worth": 80}, holding(worth="80.5"), "too-dear"),
    ],
)
def test_which_items_may_be_staked(items, facts, reason):
    words = make("doubleornothing", {"items": items}).unavailable(Setup(facts=facts))
    assert (words and words.parts[0]) == (reason and f"doubleornothing.{reason}")
