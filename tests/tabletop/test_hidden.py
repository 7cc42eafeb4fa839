"""Sea Battle, Liar's Dice and Rock Paper Scissors."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace

from croupier.core.words import Say
from tests.support.house import default_config
from tests.support.matches import begin, make, mover, moves, play, settle, start, time_out, winners
from tests.support.rounds import scene


def ships(round, seat):
    return [round.state.board.berth(ship, index).cells for ship, index in enumerate(round.state.hands[seat])]


@pytest.mark.parametrize(
    ("size", "fleet"), [(6, [4, 3, 2, 2]), (5, [4, 3, 2, 2]), (5, [1] * 9), (5, [5, 5, 5]), (8, [5, 4, 3, 3, 2, 1])]
)
def test_every_ship_is_laid_and_none_touch(size, fleet):
    game = make("battleship", **{"grid-size": size, "fleet": fleet})
    for seed in range(8):
        laid = ships(start(game, seed), 0)
        assert [len(ship) for ship in laid] == fleet
        for one, other in combinations(laid, 2):
            assert all(max(abs(a // size - b // size), abs(a % size - b % size)) > 1 for a, b in product(one, other))


def test_ships_that_cannot_fit_are_dropped_with_a_warning():
    game = make("battleship", **{"grid-size": 5, "fleet": [6, 5, 5, 5, 5, 2]})
    assert start(game).state.board.fleet == (5, 5, 5)
    assert "[6, 5, 2]" in game.warnings()[0]
    assert not make("battleship").warnings()


def test_shuffling_changes_only_your_fleet_and_not_the_clock():
    round = begin("battleship", **{"placement-time": "9s"})
    before = round.state.hands
    play(round, "shuffle", seat=1)
    assert (round.state.hands[0] == before[0], round.state.hands[1] == before[1]) == (True, False)
    assert not moves(play(round, "ready", seat=1), 1)
    assert round.wake_at() == 9000
    assert time_out(round).state.table.movers == (round.state.table.first,)
    assert round.wake_at() == 29_000


@pytest.mark.parametrize("again", [True, False])
def test_a_hit_fires_again_if_configured(again):
    round = play(begin("battleship", **{"hit-fires-again": again}), "ready", "ready")
    gunner = mover(round)
    play(round, f"fire {ships(round, 1 - gunner)[0][0]}")
    assert (mover(round) == gunner) == again


def test_sinking_every_ship_wins_and_a_watcher_sees_only_the_wrecks():
    round = play(begin("battleship"), "ready", "ready")
    gunner = mover(round)
    play(round, *(f"fire {cell}" for ship in ships(round, 1 - gunner) for cell in ship))
    assert winners(round) == (gunner,)
    keys = [node.key for node in round.game.draw(round.game.view(round.state, None)).nodes]
    assert [sum(key.startswith(kind) for key in keys) for kind in ("wreck", "ship")] == [4, 0]


def dice(*hands, **config):
    round = begin("liarsdice", seats=len(hands), **config)
    cups = replace(round.state.board, counts=tuple(map(len, hands)))
    round.state = replace(round.state, hands=hands).then(cups, 0)
    return round


@pytest.mark.parametrize(
    ("wild", "script", "loser"),
    [
        (True, ["bid 3 2"], 1),
        (True, ["bid 4 2"], 0),
        (False, ["bid 3 2"], 0),
        (True, ["pick 1", "bid 1 1"], 1),
        (True, ["pick 1", "bid 2 1"], 0),
    ],
)
def test_whoever_was_wrong_drops_a_die_and_opens(wild, script, loser):
    round = play(dice((1, 2), (2, 5), **{"ones-wild": wild}), *script, "call")
    assert [len(hand) for hand in round.state.hands] == [2 - (seat == loser) for seat in (0, 1)]
    assert (mover(round), round.state.board.bids) == (loser, ())


def test_a_player_without_dice_is_skipped_and_the_last_one_wins():
    round = play(dice((3,), (4,), (5,)), "bid 3 2", "call")
    assert (round.state.board.counts, mover(round)) == ((0, 1, 1), 1)
    round.state = replace(round.state, hands=((), (4,), (5,)))
    assert winners(play(round, "bid 2 2", "call")) == (2,)


def test_the_clock_calls_an_unlikely_bid_and_otherwise_raises_by_the_least():
    assert time_out(play(dice((3, 3), (2, 5)), "bid 1 2")).state.board.bids[-1][:2] == (1, 3)
    assert time_out(play(dice((3, 3), (4, 5)), "bid 2 2")).state.board.counts == (1, 2)


def test_the_highest_bid_can_only_be_called():
    assert moves(play(dice((6,), (6,)), "pick 6", "bid 2 6")) == ["call"]


def test_with_three_players_the_rest_play_on_after_a_forfeit():
    round = play(dice((3, 3), (4, 4), (5, 5)), "bid 6 2")
    round.act(1, "leave", 10)
    assert (round.state.board.counts, round.state.board.bids, mover(round)) == ((2, 0, 2), (), 2)
    round.act(2, "leave", 11)
    assert winners(round) == (0,)


def test_leaving_during_a_showdown_passes_the_opening_on():
    round = play(dice((3, 3), (4, 4), (5, 5)), "bid 6 2")
    round.act(1, "call", 10)
    round.act(0, "leave", 11)
    assert (settle(round).state.board.counts, mover(round)) == ((0, 2, 2), 1)


def test_a_player_who_is_out_leaves_without_disturbing_the_bids():
    round = play(dice((3,), (4,), (), (5,)), "bid 1 2")
    round.act(2, "leave", 10)
    assert len(round.state.board.bids) == 1


def test_two_rounds_win_and_ties_do_not_count():
    round = play(begin("rps"), "rock", "scissors", "paper", "paper", "rock", "paper")
    assert not round.over
    assert winners(play(round, "scissors", "rock")) == (1,)


def test_rps_is_drawn_after_max_rounds():
    assert winners(play(begin("rps", **{"max-rounds": 2}), "rock", "scissors", "rock", "rock")) == ()


def test_a_pick_is_final_and_the_clock_picks_only_for_the_other():
    round = play(begin("rps", **{"pick-time": "4s"}), "paper", seat=1)
    assert (moves(round, 1), round.wake_at()) == ([], 4000)
    assert time_out(round).state.board.rounds[0][1] == 1


def test_a_bidder_is_told_how_many_of_the_face_they_hold():
    round = begin("liarsdice")
    round.state = replace(round.state, hands=((1, 2, 2, 5, 6),) * 2)
    shown = {fact.label: fact.value for fact in scene(round, mover(round)).panel.facts}
    assert default_config().texts.plain(shown[Say("liarsdice.you-hold")]) == "3 × twos"


def test_a_hit_is_counted_only_once_its_shell_has_landed():
    round = play(begin("battleship"), "ready", "ready")
    seat = mover(round)
    round.act(seat, f"fire {ships(round, 1 - seat)[0][0]}", round.now + 1)
    assert [fact.value for fact in scene(round, seat).panel.facts] == ["0", "0 / 11"]
    assert [fact.value for fact in scene(settle(round), seat).panel.facts] == ["1", "1 / 11"]
