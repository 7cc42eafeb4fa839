import pytest
from msgspec.structs import replace

from croupier.games.arcade.snake.garden import CELLS, COLUMNS, ROWS
from croupier.games.arcade.snake.rules import Snake
from croupier.games.arcade.snake.settings import SnakeSettings
from tests.support.cabinets import LINKS, opened, paid, play, press, started
from tests.support.play import RandomRound
from tests.support.rounds import scene


def snake(**config):
    return Snake(SnakeSettings.model_validate(config))


def arranged(body, berry=(8, 0), **config):
    round = started(snake(**config))
    round.state = replace(round.state, body=body, berry=berry)
    return round


def step(round, times=1):
    for _ in range(times):
        round.advance(round.wake_at())
    return round.state


def way_round(column, row):
    """A tour of every cell: to and fro along the rows, and back up the first column."""
    if column == 0:
        return "up" if row else "right"
    if row % 2 == 0:
        return "right" if column < COLUMNS - 1 else "down"
    return "left" if column > 1 or row == ROWS - 1 else "down"


@pytest.mark.parametrize("link", LINKS)
def test_a_patient_player_fills_the_garden_turning_at_the_last_moment(link):
    def player(state, now):
        wanted = way_round(*state.body[-1])
        return [f"turn {wanted}"] if wanted != state.heading and 0 < state.arrive_ms - now <= 50 else []

    round = started(snake())
    state = play(round, player, LINKS[link])
    assert sorted(state.body) == sorted(CELLS)
    assert (round.game.score(state), paid(round)) == (69, 138)


def test_a_berry_adds_a_point_and_a_bead_and_another_grows_on_a_free_cell():
    state = step(arranged(((0, 4), (1, 4), (2, 4)), berry=(3, 4)))
    assert (state.score, state.body) == (1, ((0, 4), (1, 4), (2, 4), (3, 4)))
    assert state.berry in set(CELLS) - set(state.body)


def test_the_hedge_ends_the_game_and_pays_the_score_times_the_multiplier():
    round = arranged(tuple((column, 4) for column in range(6)), multiplier="2.5", coinToPlay=0)
    round.advance(None)
    assert (round.state.body[-1], paid(round)) == ((8, 4), 7)


def test_biting_the_body_ends_the_game():
    round = arranged(((4, 2), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2), (2, 2)))
    round.advance(None)
    assert (round.over, round.state.steps) == (True, 0)


def test_the_head_may_follow_the_tail():
    assert step(arranged(((3, 2), (3, 3), (2, 3), (1, 3), (1, 2), (2, 2)))).body[-1] == (3, 2)


def test_the_snake_cannot_reverse():
    round = started(snake())
    press(round, "turn left", 100)
    assert step(round).body[-1] == (3, 4)


def test_two_quick_turns_make_a_u_turn():
    round = started(snake())
    for move in ("turn up", "turn left", "turn down"):
        press(round, move, 100)
    assert step(round, 3).body[-3:] == ((2, 3), (1, 3), (0, 3))


def test_a_turn_just_after_touching_the_hedge_still_counts():
    round = arranged(((6, 4), (7, 4), (8, 4)))
    assert step(round).blocked
    press(round, "turn left", round.now + 50)
    press(round, "turn down", round.now + 100)
    assert round.state.body[-1] == (8, 5)


def test_a_step_changes_few_nodes_however_long_the_snake_is():
    round = arranged((*((column, 3) for column in range(8, -1, -1)), (0, 4), (1, 4)))
    step(round)
    before = set(scene(round).nodes)
    step(round)
    assert len(set(scene(round).nodes) - before) <= 4


def test_the_price_is_staked_by_starting():
    assert opened(snake(coinToPlay=3)).offer(0, "start").stake.amount == 3


def test_pressing_every_key_soon_crashes():
    for seed in range(20):
        round = RandomRound("snake", seed)
        play = round.play
        for now in range(0, 30_000, 10):
            play.advance(now)
            if offers := round.offers(0):
                play.act(0, round.random.choice(offers).move, now)
        assert play.over
