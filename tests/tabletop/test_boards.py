"""Tic-tac-toe, Reversi and Checkers, where they go beyond the oracles."""

import pytest
from msgspec.structs import replace

from croupier.core.scene import Box
from croupier.games.tabletop.checkers.moves import Squares
from croupier.games.tabletop.reversi.discs import Discs
from tests.support.matches import begin, mover, moves, play, time_out, winners
from tests.support.scenes import parts


def marks(*cells):
    return [f"mark {cell}" for cell in cells]


def arranged(round, board):
    round.state = round.state.then(board, 0)
    return round


def checkers(*rows, **config):
    return arranged(begin("checkers", **config), Squares("".join(rows).ljust(64, ".")))


def test_a_fourth_mark_erases_the_oldest():
    round = play(begin("tictactoe"), *marks(0, 1, 2, 4, 7, 6, 3))
    assert round.state.board.cells(round.state.table.first) == (2, 7, 3)
    assert "mark 0" in moves(round)


def test_a_fourth_mark_that_wins_keeps_the_oldest():
    round = play(begin("tictactoe"), *marks(0, 3, 1, 4, 8, 7, 2))
    assert winners(round) == (round.state.table.first,)


def test_more_marks_may_be_kept():
    round = play(begin("tictactoe", infinite={"marks-per-player": 4}), *marks(0, 1, 2, 4, 7, 6, 3))
    assert len(round.state.board.marks) == 7


def test_endless_tictactoe_is_drawn_at_max_moves():
    round = play(begin("tictactoe", infinite={"max-moves": 7}), *marks(0, 1, 2, 4, 7, 6))
    assert winners(play(round, "mark 3")) == ()


def test_reversi_times_out_into_the_most_flips():
    round = time_out(arranged(begin("reversi"), Discs(((0, 56), (1, 57, 58, 59)))))
    assert (round.state.board.placed, round.state.board.flipped) == (60, (57, 58, 59))


def test_a_stuck_reversi_player_passes_and_equal_discs_draw():
    round = play(arranged(begin("reversi"), Discs(((0, 56), (1, 57)))), "place 2")
    assert (mover(round), round.state.board.passed) == (0, 1)
    assert winners(play(arranged(begin("reversi"), Discs(((0,), (1, 61, 62, 63)))), "place 2")) == ()


CAPTURE = (
    ".b......",
    "........",
    "...b....",
    "........",
    ".b......",
    "a.....a.",
)


def test_a_chain_of_jumps_is_forced_and_played_whole():
    round = checkers(*CAPTURE)
    assert moves(round) == ["move 40-26-12"]
    assert play(round, "move 40-26-12").state.board.layout.count("b") == 1


def test_captures_may_be_optional_but_the_clock_still_takes_one():
    round = checkers(*CAPTURE, **{"forced-captures": False})
    assert "move 46-37" in moves(play(round, "pick 46"))
    assert time_out(round).state.board.last == (40, 26, 12)


def test_crowning_ends_a_chain():
    round = checkers(
        "........",
        "..b.b...",
        ".a......",
    )
    assert play(round, "move 17-3").state.board.layout[3] == "A"
    assert mover(round) == 1


def test_two_chains_that_end_alike_get_a_square_each():
    round = checkers(
        "........",
        "........",
        "........",
        "..b.b...",
        "........",
        "..b.b...",
        "...a....",
    )
    targets = [node for node in round.game.draw(round.game.view(round.state, 0)).nodes if node.move]
    assert sorted(node.move for node in targets) == ["move 51-33-19", "move 51-37-19"]
    assert len({(node.x, node.y) for node in targets}) == 2


def test_a_blocked_side_loses():
    round = checkers(*["........"] * 5, "......a.", ".......b", "......a.")
    assert winners(play(round, "pick 46", "move 46-37")) == (0,)


def test_checkers_is_drawn_by_either_limit():
    for key, reason in (("max-moves", "tabletop.move-limit"), ("quiet-moves", "checkers.too-quiet")):
        round = time_out(time_out(begin("checkers", **{key: 2})))
        assert (winners(round), round.state.table.verdict.reason) == ((), reason)


def test_a_capture_restarts_the_count_of_quiet_moves():
    round = checkers(*CAPTURE)
    round.state = replace(round.state, board=replace(round.state.board, quiet_moves=79))
    assert not play(round, "move 40-26-12").over


def test_each_checkers_player_sees_their_own_pieces_at_the_bottom():
    round = begin("checkers")
    for seat, own_corner in ((0, "piece56"), (1, "piece7")):
        nodes = {node.key: node for node in round.game.draw(round.game.view(round.state, seat)).nodes}
        assert nodes[own_corner].y > 80
        assert nodes[f"plate{seat}"].y > 100


def test_the_moves_until_a_draw_are_counted_only_while_the_match_lasts():
    def facts(round):
        return round.game.draw(round.game.view(round.state, 0)).panel.facts

    for id in ("tictactoe", "checkers"):
        round = begin(id)
        assert facts(round)
        while not round.over:
            time_out(round)
        assert not facts(round)


@pytest.mark.parametrize(("id", "key"), [("truco", "trick"), ("battleship", "mark")])
def test_a_box_that_tells_by_its_colour_is_opaque_so_that_minecraft_fills_it(id, key):
    fills = {part.fill for part in parts(id) if isinstance(part, Box) and part.key.startswith(key)}
    assert {len(fill) for fill in fills} == {len("#rrggbb")}
