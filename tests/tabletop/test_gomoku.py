from random import Random

import pytest

from tests.support.matches import begin, bot_of, mover, moves, play, time_out, winners

FAR = (110, 112, 114, 116, 118)


def placing(black, white, **config):
    points = [point for pair in zip(black, (*white, None), strict=False) for point in pair if point is not None]
    return play(begin("gomoku", **config), *(f"place {point}" for point in points))


@pytest.mark.parametrize("step", [1, 10, 11, 12])
def test_five_in_any_direction_win(step):
    line = tuple(5 + step * n for n in range(5))
    round = placing(line, FAR[:4])
    assert winners(round) == (round.state.table.first,)
    assert round.state.board.winning == line


def test_six_win_too_and_a_line_does_not_wrap_round_the_edge():
    assert placing((0, 1, 2, 4, 5, 3), FAR).state.board.winning == (0, 1, 2, 3, 4, 5)
    assert not placing((8, 9, 10, 11, 12), FAR[:4]).over


def test_a_full_board_is_a_draw():
    black = [point for point in range(81) if (point % 9 + 2 * (point // 9)) % 4 < 2]
    round = placing(black, sorted(set(range(81)) - set(black)), board={"size": 9})
    assert winners(round) == ()


def test_a_turn_that_runs_out_wins_or_else_blocks_or_else_plays_beside_a_stone():
    assert time_out(placing((0, 1, 2, 3), (22, 23, 24, 25))).state.board.played[-1] == 4
    assert time_out(placing((0, 1, 2, 3), FAR[:3])).state.board.played[-1] == 4
    assert time_out(placing((0,), ())).state.board.played[-1] in (1, 11, 12)
    assert time_out(begin("gomoku")).state.board.played == (60,)


def test_on_a_fine_board_a_press_aims_and_the_next_places():
    round = begin("gomoku", board={"size": 19})
    seat = mover(round)

    def pressed():
        return {node.move for node in round.game.draw(round.view(seat)).nodes if node.move.startswith("place")}

    assert pressed() == set()
    round.select(seat, "pick 360", 1)
    assert pressed() == {"place 360"}
    assert play(round, "place 360").state.board.played == (360,)
    assert len(moves(begin("gomoku"))) == 121


def test_random_games_agree_with_open_spiel():
    game = pytest.importorskip("pyspiel").load_game("gomoku", {"size": 9})
    for seed in range(10):
        round, theirs, rng = begin("gomoku", seed, board={"size": 9}), game.new_initial_state(), Random(seed)
        while not round.over:
            assert moves(round) == [f"place {point}" for point in theirs.legal_actions()]
            theirs.apply_action(point := rng.choice(theirs.legal_actions()))
            play(round, f"place {point}")
        assert theirs.is_terminal()
        assert winners(round) == tuple(round.state.table.first ^ n for n in (0, 1) if theirs.returns()[n] > 0)


def test_the_hard_bot_blocks_an_open_three():
    round = placing((59, 60, 61), (0, 10))
    assert bot_of("gomoku")(round.game, round.view(mover(round)), Random(0)).move in ("place 58", "place 62")


def test_the_free_points_stay_on_the_board_out_of_turn_and_are_then_not_on_offer():
    round = begin("gomoku")
    seat = mover(round)
    play(round, "place 0")
    assert sum(node.move.startswith("place") for node in round.game.draw(round.view(seat)).nodes) == 120
    assert round.offer(seat, "place 1") is None
    assert not any(node.move for node in round.game.draw(round.view(None)).nodes)
