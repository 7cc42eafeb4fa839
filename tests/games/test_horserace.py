from fractions import Fraction

import pytest

from croupier.kit.race import Race, standings
from croupier.odds.summary import mean
from tests.support.draws import begin, figures, finish, make, paid, walked
from tests.support.rounds import node, value

GAME = make("horserace")


def test_every_horse_returns_the_rtp():
    for lane, weight in enumerate((32, 24, 18, 12, 9, 5), 1):
        assert walked(GAME, {"horse": str(lane)})[Fraction(95, weight)] == Fraction(weight, 100)
    assert set(figures(GAME).options.values()) == {0.95}


def test_an_owners_field_is_priced_from_its_weights():
    game = make("horserace", {"rtp": 90, "horses": [{"name": "Ash", "weight": "0.5"}, {"name": "Oak", "weight": 20}]})
    assert [mean(walked(game, {"horse": lane})) for lane in "12"] == [Fraction(9, 10)] * 2
    assert "Oak" in game.warnings()[0]


def test_the_horse_that_is_paid_is_first_at_the_line():
    for seed in range(30):
        play = finish(begin(GAME, seed, {"horse": "1"}))
        noses = [value(node(play, f"horse{lane}"), "x", play.now) for lane in range(6)]
        assert bool(paid(play)) == (noses[0] == max(noses))
        assert noses.count(max(noses)) == 1


@pytest.mark.parametrize("legs", [1, 2, 3, 6, 20])
def test_no_horse_ever_runs_backwards(legs):
    for story in range(200):
        for lane in zip(*standings(Race(6, story % 6, story, 0, 8000, legs, 1.8)), strict=True):
            assert [0, *lane] == sorted([0, *lane])


def test_the_lead_changes_and_says_nothing_about_the_winner():
    one, other = (standings(Race(6, winner, 1, 0, 8000, 6, 1.8)) for winner in (0, 5))
    assert one[:-1] == other[:-1]
    assert len({leg.index(max(leg)) for leg in one}) > 1


def test_the_timing_keys_set_the_legs():
    play = finish(begin(make("horserace", {"gates": "1s", "race": "6s", "legs": 4, "finale": 3}), 0, {"horse": "2"}))
    assert [key.at_ms for key in node(play, "horse0").tracks[0].keys] == [1000, 2000, 3000, 4000, 7000]
    assert play.now == 7000


async def test_the_shipped_horses_are_translated_and_an_owners_stay_as_typed(open_casino):
    horses = [{"name": "Comet"}, {"name": "Old oak"}]
    casino = await open_casino({"config.yml": {"language": "ru"}, "modules/horserace/config.yml": {"horses": horses}})
    ann = await casino.guest("Ann")
    for typed, shown in (("comet", "Комета"), ("комета", "Комета"), ("old oak", "Old oak")):
        await ann.do(f"/horserace 10 {typed}")
        assert casino.house.config.texts.plain(ann.status.round.scene.panel.facts[0].value) == shown
        await casino.wait(60_000)


def test_a_running_horse_always_carries_one_name_tag_and_it_stays_on_the_turf():
    for seed in range(5):
        play = begin(GAME, seed, {"horse": "1"})
        horse = node(play, "horse3")
        for at_ms in range(GAME.config.gates, GAME.motion_ms("1"), 100):
            (tag,) = (tag for tag in horse.children[1:] if value(tag, "opacity", at_ms))
            far_end = value(horse, "x", at_ms) + tag.x + (tag.width if tag.align == "left" else -tag.width)
            assert 6 <= far_end <= 89
