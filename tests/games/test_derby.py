from fractions import Fraction

import pytest
from msgspec.structs import replace

from croupier.core.game import Move
from croupier.odds.walk import branches
from tests.support.draws import act, begin, figures, finish, make, paid
from tests.support.rounds import node, offers, value

GAME = make("derby")


def true_return(game, slip):
    races = branches(lambda chance: game.wake(game.play(slip, 0, Move("race"), 0, chance), 0, chance))
    return sum(chance * payout.multiple for chance, state in races for payout in game.payouts(state))


@pytest.mark.parametrize(("rtp", "returned"), [(None, Fraction(429, 1721)), (95, Fraction(95, 100))])
def test_every_racer_of_a_field_returns_the_same(rtp, returned):
    game = make("derby", {"rtp": rtp})
    slip = replace(begin(game).state, tiers=(0, 1, 2, 3, 4, 5))
    assert {true_return(game, replace(slip, racer=racer)) for racer in range(6)} == {returned}


def test_the_figure_is_the_mean_over_real_fields():
    returns = [true_return(GAME, begin(GAME, seed).state) for seed in range(400)]
    assert float(sum(returns)) / 400 == pytest.approx(figures(GAME).rtp, abs=0.007)  # four standard errors
    assert figures(make("derby", {"rtp": 95})).rtp == 0.95


def test_the_racer_that_is_paid_is_first_at_the_line():
    game = make("derby", {"race": "3s"})
    for seed in range(25):
        play = finish(act(begin(game, seed), "back 2", "race"))
        places = [value(node(play, f"racer{lane}"), "x", play.now) for lane in range(6)]
        assert play.now == 1800 + 3000
        assert paid(play) * 10 in ((11, 12, 13, 15, 20, 30) if places[2] == max(places) else (0,))


def test_the_bet_moves_in_tens_and_never_below_ten():
    play = begin(GAME)
    assert not any(move.startswith("lower") for move in offers(play))
    assert act(play, "raise 100", "lower 10").offer(0, "race").stake.amount == 100


async def test_the_bet_cannot_pass_the_coins_in_hand(casino):
    ann = await casino.guest("Ann")
    await ann.do("/arcade derby")
    for _ in range(9):
        await ann.move("raise 10")
    assert not any(move.startswith("raise") for move in ann.round.offers)
    await ann.move("race")
    assert ann.coins == 0
