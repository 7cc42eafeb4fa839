"""The rules against OpenSpiel 2.0.2: its counts of move sequences, and random games played beside it."""

from functools import cache
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from croupier.core.game import Move
from croupier.games.tabletop.checkers.moves import OPENING, moved, paths, written
from croupier.games.tabletop.rps.throws import SIGNS
from tests.support.matches import begin, make, mover, moves, play, start, winners

CLASSIC = {"infinite": {"enabled": False}}
SEQUENCES = {
    "tictactoe": (CLASSIC, [9, 72, 504, 3024, 15120, 54720]),
    "fourinarow": ({}, [7, 49, 343, 2401, 16807, 117649]),
    "reversi": ({}, [4, 12, 56, 244, 1396, 8200]),
}


@pytest.fixture(scope="module")
def load():
    return pytest.importorskip("pyspiel").load_game


@pytest.mark.parametrize("id", SEQUENCES)
def test_counts_of_move_sequences(id):
    config, expected = SEQUENCES[id]
    game, counts = make(id, **config), [0] * len(expected)

    def walk(state, depth):
        for seat in state.table.movers:
            legal = game.legal(game.view(state, seat))
            counts[depth] += len(legal)
            for move in legal if depth + 1 < len(expected) else ():
                walk(game.apply(state, seat, Move(*move.split()), None), depth + 1)

    walk(start(game).state, 0)
    assert counts == expected


def test_counts_of_checkers_sequences_with_a_chain_as_one_move():
    @cache
    def count(layout, seat, depth):
        legal = paths(layout, seat, forced_captures=True)
        return len(legal) if depth == 1 else sum(count(moved(layout, path), 1 - seat, depth - 1) for path in legal)

    assert [count(OPENING, 0, depth) for depth in range(1, 8)] == [7, 49, 302, 1469, 7361, 36768, 179740]


def same_result(round, theirs):
    first = round.state.table.first
    assert theirs.is_terminal()
    assert winners(round) == tuple(first ^ player for player in (0, 1) if theirs.returns()[player] > 0)


@pytest.mark.parametrize(
    ("id", "name"), [("tictactoe", "tic_tac_toe"), ("fourinarow", "connect_four"), ("reversi", "othello")]
)
def test_placing_games_agree(load, id, name):
    othello_pass = 64
    for seed in range(40):
        round, theirs, rng = begin(id, seed, **SEQUENCES[id][0]), load(name).new_initial_state(), Random(seed)
        while not round.over:
            if theirs.legal_actions() == [othello_pass]:
                theirs.apply_action(othello_pass)
            ours = {int(move.split()[1]): move for move in moves(round)}
            assert sorted(ours) == theirs.legal_actions()
            assert mover(round) ^ round.state.table.first == theirs.current_player()
            action = rng.choice(theirs.legal_actions())
            theirs.apply_action(action)
            play(round, ours[action])
        same_result(round, theirs)


def test_checkers_agrees_until_either_draws(load):
    """OpenSpiel plays each hop as an action, and has its own limit on quiet moves."""

    def turns(state, hops=()):
        for action in state.legal_actions():
            after, chain = state.child(action), (*hops, state.action_to_string(action))
            if not after.is_terminal() and after.current_player() == state.current_player():
                yield from turns(after, chain)
            else:
                yield chain, after

    decided = 0
    for seed in range(30):
        round, theirs, rng = begin("checkers", seed), load("checkers").new_initial_state(), Random(seed)
        names = [f"{file}{rank}" for rank in "87654321" for file in "abcdefgh"][:: -1 if mover(round) else 1]
        while not round.over and not theirs.is_terminal():
            legal = round.game.paths(round.game.view(round.state, mover(round)))
            ours = {tuple(names[a] + names[b] for a, b in pairwise(path)): path for path in legal}
            following = dict(turns(theirs))
            assert set(ours) == set(following)
            chain = rng.choice(sorted(ours))
            if written(ours[chain]) not in moves(round):
                play(round, f"pick {ours[chain][0]}")
            play(round, written(ours[chain]))
            theirs = following[chain]
        if any(theirs.returns()):
            same_result(round, theirs)
            decided += 1
    assert decided >= 20


def test_sea_battle_agrees_when_a_hit_earns_no_extra_shot(load):
    def act(state, words):
        (action,) = (action for action in state.legal_actions() if words in state.action_to_string(action))
        state.apply_action(action)

    rules = {"board_width": 6, "board_height": 6, "ship_sizes": "[4;3;2;2]", "ship_values": "[1;1;1;1]"}
    for seed in range(20):
        round, rng = play(begin("battleship", seed, **{"hit-fires-again": False}), "ready", "ready"), Random(seed)
        theirs = load("battleship", {**rules, "num_shots": 36, "allow_repeated_shots": False}).new_initial_state()
        for ship, player in product(range(4), (0, 1)):
            cells = round.state.board.berth(ship, round.state.hands[mover(round) ^ player][ship]).cells
            way = "horizontally" if cells[1] - cells[0] == 1 else "vertically"
            act(theirs, f"{way} with top-left corner in {divmod(cells[0], 6)}")
        while not round.over:
            move = rng.choice(moves(round))
            act(theirs, str(divmod(int(move.split()[1]), 6)))
            play(round, move)
        same_result(round, theirs)


def test_liars_dice_agrees_on_raises_and_on_who_was_wrong(load):
    """OpenSpiel's wild face is the six, so a showdown is compared with ones and sixes swapped."""
    swapped = {1: 6, 6: 1}
    for seed in range(100):
        round, rng = begin("liarsdice", seed, dice=3), Random(seed)
        first, theirs = mover(round), load("liars_dice", {"numdice": 3}).new_initial_state()
        for die in round.state.hands[first] + round.state.hands[1 - first]:
            theirs.apply_action(swapped.get(die, die) - 1)
        showdown = theirs.clone()
        for _ in range(rng.choice((1, 3))):
            raises = round.state.board.raises()
            bids = [theirs.action_to_string(action) for action in theirs.legal_actions()]
            assert [f"{bid.amount}-{bid.face}" for bid in raises] == [bid for bid in bids if bid != "Liar"]
            bid = rng.choice(raises[:9])
            theirs.apply_action(6 * (bid.amount - 1) + bid.face - 1)
            if bid.face != round.state.board.face_in_hand(None):
                play(round, f"pick {bid.face}")
            play(round, f"bid {bid.amount} {bid.face}")
        showdown.apply_action(6 * (bid.amount - 1) + swapped.get(bid.face, bid.face) - 1)
        showdown.apply_action(showdown.legal_actions()[-1])
        play(round, "call")
        assert round.state.board.counts[first] == (3 if showdown.returns()[0] > 0 else 2)


def test_rock_paper_scissors_agrees(load):
    for picks in product(range(3), repeat=2):
        round, theirs = begin("rps", **{"wins-needed": 1, "max-rounds": 1}), load("matrix_rps").new_initial_state()
        round.state = replace(round.state, table=replace(round.state.table, first=0))
        theirs.apply_actions(list(picks))
        same_result(play(round, *(SIGNS[pick] for pick in picks)), theirs)
