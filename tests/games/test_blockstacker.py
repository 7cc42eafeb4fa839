import pytest

from croupier.games.arcade.blockstacker.board import column_x
from croupier.games.arcade.blockstacker.rules import BlockStacker
from croupier.games.arcade.blockstacker.settings import StackerSettings
from tests.support.cabinets import LINKS, opened, paid, play, press, shown, started


def stacker(**config):
    return BlockStacker(StackerSettings.model_validate(config))


def stop_at(round, column):
    slider = round.state.slider
    at_ms = slider.from_ms + slider.lap.index(column) * slider.step_ms
    press(round, "stop", at_ms)
    round.advance(None)


def stacked(rows, **config):
    round = started(stacker(**config))
    for _ in range(rows):
        press(round, "continue", round.now)
        stop_at(round, 2)
    return round


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("column", [0, 1, 4])
def test_a_sharp_player_wins_the_top_prize_even_at_one_frame_a_step(link, column):
    stopped = set()

    def player(state, now):
        if state.phase == "choosing":
            return ["continue"]
        slider = state.slider
        if slider and slider not in stopped and now >= slider.from_ms and slider.columns(now)[0] == column:
            stopped.add(slider)
            return ["stop"]
        return []

    round = started(stacker(row8SpeedFrames=1))
    state = play(round, player, LINKS[link], limit_ms=30_000)
    assert (round.game.score(state), paid(round)) == (8, 1000)


def test_rows_narrow_on_the_way_up():
    assert [len(row) for row in stacked(8).state.rows] == [3, 3, 2, 2, 1, 1, 1, 1]


def test_overhanging_blocks_are_lost():
    round = stacked(1)
    stop_at(round, 4)
    assert (round.state.rows[-1], round.state.slider.width) == ((4,), 1)


def test_missing_after_going_on_loses_the_offered_prize():
    round = stacked(6)
    press(round, "continue", round.now)
    stop_at(round, 5)
    assert (round.over, paid(round)) == (True, 0)


@pytest.mark.parametrize(("rows", "prize"), [(6, 11), (7, 22)])
@pytest.mark.parametrize("move", ["take", "leave", "idle"])
def test_a_prompt_pays_its_prize_to_a_player_who_takes_it_or_walks_away(rows, prize, move):
    round = stacked(rows, row6Prize=11, row7Prize=22, coinToPlay=0)
    assert paid(round) == 0
    round.act(0, move, round.now)
    assert (round.over, paid(round)) == (True, prize)


def test_leaving_after_going_on_pays_nothing():
    round = stacked(7)
    press(round, "continue", round.now)
    round.act(0, "leave", round.now)
    assert paid(round) == 0


def test_the_top_row_pays_without_a_prompt():
    assert paid(stacked(8, row8Prize=33)) == 33


def test_speeds_follow_the_config_down_to_one_minecraft_tick():
    assert [StackerSettings().step_ms(row) for row in range(8)] == [200, 180, 160, 140, 100, 80, 60, 50]
    config = stacker(row6SpeedFrames=9, row7SpeedFrames=1, row8SpeedFrames=5).config
    assert [config.step_ms(row) for row in (5, 6, 7)] == [180, 50, 100]


def test_the_row_is_drawn_where_a_stop_would_land_it():
    round = stacked(2)
    for at_ms in range(round.now, round.now + 5000, 7):
        assert shown(round, "slider", "x", at_ms) == column_x(round.state.slider.columns(at_ms)[0])


def test_the_price_is_staked_by_starting():
    assert opened(stacker(coinToPlay=3)).offer(0, "start").stake.amount == 3
