import pytest
from pydantic import ValidationError

from croupier.games.arcade.flappybird.flight import GAP_HALF, RISE, UNIT
from croupier.games.arcade.flappybird.rules import SCROLL_PER_SPEED, Flappy
from croupier.games.arcade.flappybird.settings import FlappySettings
from tests.support.cabinets import LINKS, opened, paid, play, press, shown, started
from tests.support.rounds import scene


def flappy(**config):
    return Flappy(FlappySettings.model_validate(config))


def pilot(until_score):
    """Flaps just before sinking to the next gap's lower edge."""
    last_flap = -1000

    def moves(state, now):
        nonlocal last_flap
        if state.phase != "playing" or now < state.go_ms or state.score >= until_score or now - last_flap < 150:
            return []
        if state.height(now + 50) < state.next_post.gap_y + GAP_HALF - 5 * UNIT:
            return []
        last_flap = now
        return ["flap"]

    return moves


@pytest.mark.parametrize("link", LINKS)
def test_a_steady_pilot_passes_the_top_speed(link):
    round = started(flappy())
    state = play(round, pilot(120), LINKS[link])
    assert state.score >= 120
    assert state.speed == 7 * SCROLL_PER_SPEED
    assert paid(round) == 2 * state.score == 2 * round.game.score(state)


def test_a_bird_that_never_flaps_falls_and_wins_nothing():
    round = started(flappy())
    round.advance(None)
    assert (round.over, round.state.score, paid(round)) == (True, 0, 0)


def test_a_bird_cannot_fly_over_the_posts():
    state = play(started(flappy()), lambda state, now: ["flap"], LINKS["minecraft"])
    assert state.score == 0


def test_flaps_do_nothing_during_the_countdown():
    round = started(flappy())
    before = round.state
    press(round, "flap", 900)
    assert round.state == before


def test_a_flap_made_in_time_saves_the_bird_though_it_arrives_after_the_crash():
    round = started(flappy())
    crash_ms = round.state.crash_ms
    press(round, "flap", crash_ms - 20, now=crash_ms + 150)
    assert round.state.phase == "playing"
    assert round.state.crash_ms > crash_ms + 500


@pytest.mark.parametrize(("seen", "arrives"), [(5, 50), (-20, 250)])
def test_a_flap_that_is_made_or_arrives_too_late_saves_nothing(seen, arrives):
    round = started(flappy())
    crash_ms = round.state.crash_ms
    press(round, "flap", crash_ms + seen, now=crash_ms + arrives)
    assert round.state.crash_ms == crash_ms


def test_the_speed_starts_at_the_base_and_steps_up_to_the_cap():
    game = flappy(speedBase=3, speedStep="0.5", speedMax=4)
    speeds = [play(started(game), pilot(score), LINKS["direct"]).speed / SCROLL_PER_SPEED for score in (0, 1, 2, 5)]
    assert speeds == [3, 3.5, 4, 4]


def test_the_prize_is_rounded_down_and_ignores_the_price():
    round = started(flappy(multiplier="1.5", coinToPlay=0))
    assert play(round, pilot(3), LINKS["direct"]).score == 3
    assert paid(round) == 4


def test_the_price_is_staked_by_starting():
    assert opened(flappy(coinToPlay=7)).offer(0, "start").stake.amount == 7
    assert opened(flappy(coinToPlay=0)).offer(0, "start").stake.amount == 0


def test_leaving_pays_the_points_so_far():
    round, moves = started(flappy()), pilot(9)
    for now in range(0, 20_000, 10):
        round.advance(now)
        if round.state.score == 2:
            break
        for move in moves(round.state, now):
            press(round, move, now)
    assert paid(round) == 0
    round.act(0, "leave", now)
    assert (round.over, paid(round)) == (True, 4)


def test_the_track_and_the_preview_show_the_flight_that_the_rules_compute():
    round = started(flappy())
    press(round, "flap", 2400)
    preview = scene(round).panel.controls[0].previews[0].track
    for after in range(0, 600, 20):
        height = round.state.height(2400 + after) / UNIT
        assert shown(round, "bird", "y", 2400 + after) == pytest.approx(height, abs=0.1)
        assert round.state.flap_y / UNIT + preview.value_at(after) == pytest.approx(height, abs=0.1)
    assert round.state.height(2400) - round.state.height(2710) == RISE


def test_a_base_speed_above_the_cap_is_refused():
    with pytest.raises(ValidationError, match="at most speedMax"):
        flappy(speedBase=8)
