from fractions import Fraction

import pytest

from croupier.core.playthrough import join_move
from croupier.kit.roulette.bets import BETS, POCKETS
from croupier.odds.summary import mean
from tests.support.draws import begin, figures, finish, make, paid, walked
from tests.support.house import default_config
from tests.support.rounds import node, scene, value

GAME, LIVE = make("roulette"), make("liveroulette")


def test_every_bet_returns_36_in_37():
    assert len(BETS) == 49
    for bet in BETS:
        assert mean(walked(GAME, {"bet": bet})) == Fraction(36, 37)
    assert set(figures(GAME).options.values()) == set(figures(LIVE).options.values()) == {36 / 37}


def test_the_bets_cover_the_numbers_of_a_european_table():
    assert BETS["red"] == {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
    assert BETS["black"] == set(range(1, 37)) - BETS["red"]
    assert (min(BETS["dozen_2"]), max(BETS["dozen_2"])) == (13, 24)
    assert {2, 5, 35} <= BETS["column_2"]
    assert [bet for bet, numbers in BETS.items() if 0 in numbers] == ["0"]


def test_the_bet_screen_shortens_only_the_lists_that_follow_a_pattern():
    covers = {pick.value: default_config().texts.plain(pick.detail[-1]) for pick in GAME.options()[0].picks}
    assert [covers[bet] for bet in ("red", "odd", "column_2", "high")] == [
        "Covers 18 numbers",
        "Covers 1, 3, 5 … 35",
        "Covers 2, 5, 8 … 35",
        "Covers 19–36",
    ]


@pytest.mark.parametrize("near_miss", [0, 1])
def test_the_ball_ends_in_the_pocket_that_pays(near_miss):
    game = make("roulette", {"near-miss": near_miss, "spin": "5s"})
    for seed in range(25):
        play = finish(begin(game, seed, {"bet": "red"}, memory=[str(seed)]))

        def pocket(at_ms, play=play):
            return (value(node(play, "orbit"), "turn", at_ms) - value(node(play, "rotor"), "turn", at_ms)) * 37 / 360

        assert play.now == 5000
        assert POCKETS[round(pocket(0)) % 37] == seed
        assert POCKETS[round(pocket(5000)) % 37] == play.state.result == begin(GAME, seed, {"bet": "0"}).state.result
        assert (abs(pocket(4600) - pocket(5000)) > 0.4) == near_miss
        assert paid(play) == 2 * (play.state.result in BETS["red"])


def live_table(bets, game=LIVE, seed=0, memory=None):
    play = begin(game, seed, seats=0, memory=memory)
    for seat, bet in enumerate(bets):
        play.act(seat, join_move({"bet": bet}), 0)
    return play


def test_the_live_wheel_pays_every_seat_from_one_number_once_it_lands():
    for seed in range(10):
        play = live_table(list(BETS), seed=seed)
        play.advance(20_999)
        assert not LIVE.payouts(play.state)
        play.advance(21_000)
        won = {list(BETS)[payout.seat]: payout.multiple for payout in LIVE.payouts(play.state)}
        assert won == {bet: 36 / len(numbers) for bet, numbers in BETS.items() if play.state.number in numbers}


def test_the_live_cycle_follows_its_keys():
    game = make("liveroulette", {"betting": "3s", "spin": "2s", "pause": "1s"})
    play = live_table([], game)
    play.advance(2999)
    assert game.can_join(play.state)
    play.advance(3000)
    assert not game.can_join(play.state)
    assert finish(play).now == 6000


def test_the_live_table_lists_so_many_names_and_results():
    game = make("liveroulette", {"table": {"history": 3, "names": 2}})
    play = finish(live_table(["red"] * 500, game, memory=[7, 8, 9]))
    shown = scene(play, None)
    assert [each.text for each in shown.nodes if each.key.startswith("recent")] == [str(play.state.number), "7", "8"]
    assert [fact.label.parts for fact in shown.panel.facts] == [(499,), (498,)]


async def test_a_live_bet_is_paid_to_a_player_who_has_gone(casino):
    players = [await casino.guest(name) for name in ("Ann", "Bob", "Cat")]
    for player, bet in zip(players, ("red", "black", "0"), strict=True):
        await player.do(f"/lroulette 100 {bet}")
        await player.disconnect()
    await casino.wait(30_000)
    for player in players:
        await player.connect()
    assert [player.chips for player in players] in ([1100, 900, 900], [900, 1100, 900], [900, 900, 4500])
