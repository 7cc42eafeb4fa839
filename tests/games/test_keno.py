from collections import Counter
from fractions import Fraction

import pytest

from croupier.games.casino.keno.ticket import hit_chances
from tests.support.draws import act, begin, figures, finish, make, paid
from tests.support.rounds import node, offers, value

GAME = make("keno")


def test_the_default_returns_run_from_95_5_to_96_7_and_the_lowest_is_shown():
    found = figures(GAME)
    assert (round(found.rtp, 3), round(max(found.options.values()), 3)) == (0.955, 0.967)
    assert found.rtp == min(found.options.values())
    assert found.largest_multiple == GAME.config.pays.ten[10] == 10_000


def test_a_generous_row_shows_in_its_own_figure():
    assert figures(make("keno", {"pays": {"one": [0, 5]}})).options["1"] == 1.25


def test_hit_chances_match_the_counted_ways():
    assert [chance * 658_008 for chance in hit_chances(5)] == [142_506, 274_050, 182_700, 52_200, 6300, 252]
    assert hit_chances(10)[10] == Fraction(1, 847_660_528)


@pytest.mark.parametrize("picks", [1, 4, 10])
def test_seeded_play_hits_as_often_as_the_odds_say_and_pays_by_the_table(picks):
    rounds, seen = 1500, Counter()
    for seed in range(rounds):
        play = begin(GAME, seed, memory=list(range(41 - picks, 41)))
        play.act(0, "draw", 0)
        hits = len(set(play.state.balls) & set(play.state.picks))
        assert paid(finish(play)) == GAME.config.pays.row(picks)[hits]
        seen[hits] += 1
    for hits, chance in enumerate(hit_chances(picks)):
        assert abs(seen[hits] - rounds * chance) <= 4 * (rounds * chance * (1 - chance)) ** 0.5 + 1


def test_numbers_toggle_up_to_ten():
    play = begin(GAME)
    assert "draw" not in offers(play)
    act(play, *(f"pick {number}" for number in range(1, 11)))
    assert "pick 11" not in offers(play)
    assert act(play, "pick 3", "pick 11").state.picks == (1, 2, *range(4, 12))
    assert act(play, "clear").state.picks == ()


def test_random_picks_quick_pick_numbers_or_as_many_as_were_picked():
    play = act(begin(make("keno", {"quick-pick": 7})), "random")
    assert len(play.state.picks) == 7
    assert len(act(play, "clear", "pick 1", "pick 2", "random").state.picks) == 2


def test_balls_roll_onto_their_tiles_at_the_set_pace():
    play = finish(act(begin(make("keno", {"pace": "500ms", "roll": "200ms"})), "random", "draw"))
    assert play.now == 9 * 500 + 200
    ball, tile = node(play, "ball3"), node(play, f"tile{play.state.balls[3]}")
    assert value(ball, "y", 1500) == ball.y
    assert (value(ball, "x", 1700), value(ball, "y", 1700)) == (tile.x, tile.y)


def test_the_cap_limits_the_picks_and_never_a_win():
    assert len(begin(GAME, memory=list(range(1, 11)), cap=Fraction(300)).state.picks) == 5


def test_an_idle_ticket_is_drawn_unless_it_is_empty():
    empty, filled = begin(GAME), act(begin(GAME), "random")
    for play in (empty, filled):
        play.act(0, "idle", 60_000)
    assert (paid(empty), finish(filled).state.phase) == (1, "paid")
