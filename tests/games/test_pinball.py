import random

import pytest
from msgspec.structs import replace

from croupier.kit.arcade import COUNTDOWN_MS
from croupier.kit.pinball.layout import ONE
from croupier.kit.pinball.physics import LIFT
from croupier.kit.pinball.table import Dice
from tests.support.cabinets import LINKS, opened, paid, play, press, shown, started
from tests.support.pinball import TABLES, aiming_player, table
from tests.support.rounds import scene

TOP_PRIZES = {"meowth": 60, "diglett": 150, "seel": 80, "gengar": 250}


class Hits:
    """A table's scoring, without the ball."""

    def __init__(self, name):
        self.table, self.dice = table(name).table, Dice(1)
        self.progress = self.table.opening(self.dice)

    def all(self, kind):
        return [target for target in self.progress.targets if target.kind == kind]

    def hit(self, kind, times=1):
        for _ in range(times):
            counted = replace(self.progress, hits=self.progress.hits + 1)
            self.progress = self.table.hit(counted, self.all(kind)[0], 1000, self.dice)
        return self.progress.points

    def lose_ball(self):
        self.progress = self.table.lose_ball(self.progress)
        return self.progress.points


@pytest.mark.parametrize("link", ["100ms", "minecraft"])
@pytest.mark.parametrize("name", TABLES)
def test_a_player_who_aims_clears_the_table_within_three_games(name, link):
    game = table(name)
    for seed in range(3):
        round = started(game, seed)
        if play(round, aiming_player(game), LINKS[link]).world.progress.ending == "cleared":
            break
    assert paid(round) == TOP_PRIZES[name]
    spare_seconds = game.config.time - round.state.world.at_ms / 1000
    assert game.score(round.state) == round.state.world.progress.points + int(spare_seconds)


def test_a_late_flip_plays_out_as_if_it_had_come_at_once():
    game = table("meowth", time=20)
    direct, late = (play(started(game), aiming_player(game), LINKS[link]) for link in ("direct", "100ms"))
    assert direct.flipped_ms is not None
    assert direct.world.progress == late.world.progress


@pytest.mark.parametrize(("name", "seconds"), [("meowth", 60), ("diglett", 120), ("seel", 90), ("gengar", 90)])
def test_each_table_has_its_own_time_and_costs_a_coin(name, seconds):
    assert table(name).config.time == seconds
    assert opened(table(name)).offer(0, "start").stake.amount == 1
    assert opened(table(name, coinToPlay=0)).offer(0, "start").stake.amount == 0


def test_the_round_ends_on_time_and_pays_what_was_scored():
    round = started(table("gengar", time=12))
    round.advance(11_995)
    assert (round.state.phase, paid(round)) == ("playing", 0)
    round.advance(None)
    world = round.state.world
    assert (world.progress.ending, world.at_ms) == ("time", 12_000)
    assert paid(round) == 3 * world.progress.hits > 0


def test_a_pause_changes_nothing_but_adds_a_countdown():
    plain, paused = started(table("seel", time=15)), started(table("seel", time=15))
    paused.advance(2345)
    where = {key: shown(paused, key, "x", 2345) for key in ("ball", "target0")}
    assert paused.game.can_pause(paused.state)
    paused.act(0, "resume", 2345)
    for key, x in where.items():
        assert (
            shown(paused, key, "x", 2345) == shown(paused, key, "x", 2345 + COUNTDOWN_MS) == pytest.approx(x, abs=0.5)
        )
    assert scene(paused).panel.clock.until_ms == 15_000 + COUNTDOWN_MS
    plain.advance(None)
    paused.advance(None)
    assert paused.state.world.progress == plain.state.world.progress
    assert paused.state.world.ball == plain.state.world.ball


def test_a_flipper_that_was_held_at_a_pause_is_let_go_and_can_be_raised_in_the_countdown():
    round = started(table("seel"))
    press(round, "raise left", 100)
    round.act(0, "resume", 300)
    press(round, "raise right", 900)
    round.advance(300 + COUNTDOWN_MS + 500)
    assert [flipper.lift for flipper in round.state.world.flippers] == [0, LIFT]


def test_the_shortest_tap_makes_a_whole_stroke():
    round = started(table("seel"))
    press(round, "raise left", 100)
    press(round, "drop left", 100)
    assert [shown(round, "flipper0", "turn", at_ms) for at_ms in (100, 175, 275)] == [28, -28, 28]


def test_players_always_hold_the_path_for_a_while_past_the_next_wake():
    round = started(table("gengar", time=20))
    while (due := round.wake_at()) < 19_000:
        ahead = shown(round, "ball", "y", due + 250)
        assert ahead == pytest.approx(round.game.simulation(round.state.world).run(due + 250).ball[1] / ONE, abs=0.6)
        round.advance(due)


def test_jewels_in_a_row_score_one_to_six_and_a_new_drop_restarts_the_count():
    hits = Hits("meowth")
    hits.hit("bandit", 3)
    assert len({(jewel.x, jewel.y) for jewel in hits.all("jewel")}) == len(hits.all("jewel")) == 6
    assert [hits.hit("jewel") for _ in range(3)] == [1, 3, 6]
    hits.hit("bandit")
    assert [hits.hit("jewel") for _ in range(5)] == [7, 9, 12, 16, 20]
    assert hits.progress.ending == "cleared"


def test_jewels_blink_and_then_disappear():
    hits, round = Hits("meowth"), started(table("meowth"))
    hits.hit("bandit")
    jewel = hits.all("jewel")[0]
    world = replace(round.state.world, progress=hits.progress, serve_ms=60_000)
    round.state = replace(round.state, world=world)
    opacities = [shown(round, f"target{jewel.id}", "opacity", jewel.until_ms - left) for left in (3000, 500, 300, 100)]
    assert opacities == [1, 0.25, 1, 0.25]
    round.advance(jewel.until_ms)
    assert [target.kind for target in round.state.world.progress.targets] == ["bandit"]


@pytest.mark.parametrize("name", ["meowth", "seel"])
def test_a_lost_ball_costs_four_points_and_the_streak(name):
    hits = Hits(name)
    hits.progress = replace(hits.progress, points=6, streak=3)
    assert [hits.lose_ball(), hits.lose_ball()] == [2, 0]
    assert (hits.progress.streak, hits.progress.ending) == (0, "")


def test_a_new_ball_follows_a_lost_one():
    round = started(table("meowth"))
    round.advance(None)
    assert round.state.world.serve_ms > 40_000


def test_seals_score_the_streak_grow_shy_and_end_it_by_diving_unhit():
    hits, times_up = Hits("seel"), []
    for points in (1, 3, 6):
        assert hits.hit("seal") == points
        times_up.append(hits.all("seal")[0].until_ms - hits.all("seal")[0].from_ms)
    assert times_up == [3000, 2000, 2000]
    hits.progress = hits.table.expire(hits.progress, hits.all("seal")[1], 4200, hits.dice)
    assert hits.hit("seal") == 7


def test_moles_pay_three_each_then_100_and_their_king_150():
    hits = Hits("diglett")
    assert [hits.hit("mole", 30), hits.hit("mole"), hits.hit("king", 2), hits.hit("king")] == [90, 100, 100, 150]
    assert hits.progress.ending == "cleared"


def test_the_mole_table_ends_with_its_only_ball():
    round = started(table("diglett"))
    round.advance(None)
    assert round.state.world.progress.ending == "drained"
    assert paid(round) == 3 * round.state.world.progress.hits


def test_the_manor_sends_three_wisps_two_bats_and_the_count():
    hits = Hits("gengar")
    for kind, on_table, times, total in (("wisp", 3, 10, 30), ("bat", 2, 10, 100), ("count", 1, 5, 250)):
        assert len(hits.all(kind)) == len(hits.progress.targets) == on_table
        assert hits.table.lose_ball(hits.progress) == hits.progress
        assert hits.hit(kind, times) == total
    assert hits.progress.ending == "cleared"


def test_a_press_previews_the_shot_that_it_will_make():
    round, errors = started(table("gengar", time=40)), []
    while round.state.phase == "playing":
        for control in scene(round).panel.controls:
            for preview in (preview for preview in control.previews if preview.during):
                axis, press_ms = "xy".index(preview.track.property), sum(preview.during) // 2
                then = round.game.simulation(round.state.world).run(press_ms)
                after = round.game.simulation(then.pressed(int(control.tap == "right"), True)).run(press_ms + 120)
                errors.append(abs((after.ball[axis] - then.ball[axis]) / ONE - preview.track.value_at(120)))
        round.advance(round.wake_at())
    assert len(errors) > 20
    assert sum(errors) / len(errors) < 1


def test_the_path_that_players_hold_is_true_after_every_press():
    round, rng = started(table("seel", time=20)), random.Random(1)
    for now in range(0, 19_000, 70):
        press(round, f"{rng.choice(('raise', 'drop'))} {rng.choice(('left', 'right'))}", now)
        at_ms, *place = round.state.forecast.path[-1]
        assert round.game.simulation(round.state.world).run(at_ms).ball[:2] == tuple(place)
