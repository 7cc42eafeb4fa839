from collections import Counter
from fractions import Fraction

import pytest

from croupier.odds.summary import mean
from tests.support.draws import act, begin, figures, finish, make, paid, walked
from tests.support.rounds import node

GAME = make("scratch")
FIVE = {"prizes": {name: {"item": "APPLE", "multiplier": pay} for pay, name in enumerate("abcde", 1)}, "rtp": 80}


@pytest.mark.parametrize(("keys", "rtp"), [({}, 95), (FIVE, 80)])
def test_the_prizes_are_scaled_to_the_rtp(keys, rtp):
    game = make("scratch", keys)
    assert mean(walked(game, move="all")) == Fraction(rtp, 100)
    assert figures(game).rtp == rtp / 100


def test_prizes_that_cannot_meet_the_rtp_show_their_true_return():
    game = make("scratch", {"prizes": {name: {"multiplier": 0.5} for name in "abcde"}})
    assert mean(walked(game, move="all")) == figures(game).rtp == 0.5
    assert game.warnings() == ["the prizes are too low for rtp: the return is 50.00%"]


@pytest.mark.parametrize("keys", [{}, FIVE])
def test_a_card_holds_one_line_at_most_and_that_line_pays(keys):
    game = make("scratch", keys)
    for seed in range(300):
        play = finish(act(begin(game, seed), "all"))
        (symbol, most), (_, second) = Counter(play.state.symbols).most_common(2)
        assert most <= 3
        assert second <= 2
        assert paid(play) == (game.config.prizes[symbol].multiplier if most == 3 else 0)


def test_the_order_of_scratching_changes_nothing():
    for seed in range(20):
        by_hand = act(begin(GAME, seed), *(f"scratch {tile}" for tile in range(8, -1, -1)))
        assert paid(finish(by_hand)) == paid(finish(act(begin(GAME, seed), "all")))


def test_leaving_refunds_only_an_untouched_card():
    seed = next(seed for seed in range(20) if not paid(finish(act(begin(GAME, seed), "all"))))
    untouched, touched = begin(GAME, seed), act(begin(GAME, seed), "scratch 4")
    for play in (untouched, touched):
        play.act(0, "leave", 0)
    assert (paid(untouched), paid(finish(touched)), touched.over) == (1, 0, True)


def test_an_owners_item_is_drawn_on_the_tile():
    assert node(act(begin(make("scratch", FIVE)), "scratch 0"), "symbol0").art == "item/minecraft:apple"
