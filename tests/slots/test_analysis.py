from fractions import Fraction
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from croupier import slots
from croupier.odds.slots import tables, whole_spin
from tests.support.machines import COMPACT, FIVE_REEL, LISTED, SHIPPED, brute_force, coin, load, spins_on


@st.composite
def machines(draw):
    symbols = st.sampled_from(["a", "b", "7", "w", "x", "plain"])
    reels = draw(st.lists(st.lists(symbols, min_size=1, max_size=4), min_size=1, max_size=4))
    known = sorted({"a", "b", "7", "w", "x", "*"}.union(*reels))
    pattern = st.lists(st.sampled_from(known), min_size=1, max_size=len(reels) + 1)
    pay, rows = st.sampled_from([0, 0, 1, 2, 5, "0.5", 40]), draw(st.integers(1, 3))

    def some(rule, least=0, most=3):
        return draw(st.lists(rule, min_size=least, max_size=most))

    def rules(**fields):
        return some(st.fixed_dictionaries({"line": pattern, **fields}))

    counts = st.lists(st.integers(0, 9), min_size=1, max_size=4)
    return {
        "id": "random",
        "symbols": {"regular": ["a", "b", "7"], "special": ["w", "x"]},
        "rows": rows,
        "lines": some(st.tuples(*[st.integers(0, rows - 1)] * len(reels)), 1),
        "reels": reels,
        "paytable": [{"line": line, "pays": some(pay, len(line), len(line))} for line in some(pattern, 1, 4)],
        "multipliers": rules(value=st.sampled_from(["0.5", 2, 3])),
        "minigames": rules(expected=st.integers(0, 20)),
        "freespins": rules(value=st.just(3), expected=st.integers(0, 20)),
        "scatters": some(st.fixed_dictionaries({"symbol": st.sampled_from(["x", "a"]), "pays": counts}), most=1),
    }


@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(machines(), st.sampled_from([1, 8, 1000]))
def test_every_figure_agrees_with_brute_force(tmp_path, machine, group_stops):
    wins = brute_force(machine)
    chances = {won: Fraction(stops, wins.total()) for won, stops in wins.items()}
    rtp = sum(won * chance for won, chance in chances.items())
    with patch.object(tables, "MAX_GROUP_STOPS", group_stops):
        found = slots.analyze(load(tmp_path, machine))
    assert found.rtp == rtp == sum(part.rtp for part in found.parts)
    assert found.wins == chances
    assert found.hit_rate == pytest.approx(1 - chances.get(0, 0))
    assert found.variance == pytest.approx(sum((won - rtp) ** 2 * chance for won, chance in chances.items()))
    assert (found.largest_win, found.largest_win_chance) == pytest.approx((max(wins), chances[max(wins)]))
    assert sum(band.rtp for band in found.distribution) == pytest.approx(rtp)
    assert (found.cycle, found.simulated) == (wins.total(), ())


def test_the_listed_dialect(tmp_path):
    found = slots.analyze(load(tmp_path, LISTED))
    parts = {kind: rtp * 216 for kind, rtp in found.by_feature().items()}
    assert found.rtp == Fraction(1297, 216)
    assert (parts["line"] + parts["multiplier"], parts["minigame"], parts["freespins"]) == (412, 60, 825)
    assert found.cabinet.main.version == "1.10"


def test_the_compact_dialect(tmp_path):
    found = slots.analyze(load(tmp_path, COMPACT))
    assert (found.rtp, found.line_hit_rate) == (Fraction(1024, 216), Fraction(55, 216))
    one_line = slots.analyze(load(tmp_path, COMPACT.replace("lines: [[0, 0, 0],", "lines: [[0, 0, 0]] #")))
    assert (one_line.largest_win, round(one_line.deviation, 3)) == (110, 15.347)


def test_the_benchmark_machine():
    assert slots.analyze(slots.load(FIVE_REEL)).rtp == Fraction(7015901, 8388608)


@pytest.mark.parametrize("name", ["orchard", "reef"])
def test_a_shipped_machine_returns_96_percent_and_draws_no_warning(name):
    found = slots.analyze(slots.load(SHIPPED / f"{name}.yml"), spins=1000)
    assert abs(found.rtp - Fraction(96, 100)) <= Fraction(1, 10_000)
    assert found.warnings == ()


def test_free_spins_are_solved_with_their_retriggers(tmp_path):
    # A free spin is worth v = 1/2 + 2v/4 = 1, so the paid one returns 1/2 + 3v/4.
    free = coin("free", freespins=spins_on("free", 2))
    found = slots.analyze(load(tmp_path, coin(freespins=spins_on("free", 3, expected=3)), free), spins=1000)
    assert found.rtp == Fraction(5, 4)
    assert [(each.id, each.spins, each.worth) for each in found.free_machines] == [("free", Fraction(3, 2), 1)]
    assert not any("expected" in warning for warning in found.warnings)
    assert found.simulated == ("distribution",)


def test_the_variance_covers_the_whole_round(tmp_path):
    # The round pays 2 on `a`, and on `f` the sum of two spins that each pay 2 one time in four.
    found = slots.analyze(load(tmp_path, coin(freespins=spins_on("free", 2)), coin("free")), spins=1000)
    chances = {2: 1 / 4 + 1 / 4 * 6 / 16, 4: 1 / 4 / 16}
    assert found.variance == pytest.approx(sum(won**2 * chance for won, chance in chances.items()) - 0.75**2)


def test_a_minigame_that_names_a_machine_is_one_spin_of_it(tmp_path):
    main = coin(minigames=[{"line": ["f"], "gameId": "wheel", "expected": 99}])
    found = slots.analyze(load(tmp_path, main, coin("wheel")), spins=1000)
    assert found.rtp == Fraction(1, 2) + Fraction(1, 8)
    assert any("expected is 99, but on 'wheel' the award is worth 0.5" in warning for warning in found.warnings)


@pytest.mark.parametrize("others", [[], [coin("other", freespins=spins_on("coin", 4))]])
def test_a_chain_that_never_ends_is_refused(tmp_path, others):
    cabinet = load(tmp_path, coin(freespins=spins_on("other" if others else "coin", 4)), *others)
    with pytest.raises(slots.MachineError, match=r"\.yml:\d+: freespins: the free spins never end"):
        slots.analyze(cabinet)


def test_warnings_name_their_line_and_rule(tmp_path):
    text = LISTED.replace(
        "  - {line: ['f', 'f']", "  - {line: [f, a, f], value: 1, expected: 1}\n  - {line: ['f', 'f']"
    )
    warnings = "\n".join(slots.analyze(load(tmp_path, text)).warnings)
    assert ":7: reel 1: 'f' is not declared" in warnings
    assert ":16: multipliers [w, *, w]: can never fire: reel 1 has no 'w'" in warnings
    assert ":22: freespins [f, *, f]: no machine has the id 'free', so its expected 100 is paid" in warnings
    assert ":23: freespins [f, a, f]: can never fire: an earlier rule always matches first" in warnings
    assert "returns 600.46%" in warnings


def test_figures_of_a_large_machine_say_that_they_are_simulated(tmp_path, monkeypatch):
    cabinet = load(tmp_path, COMPACT)
    monkeypatch.setattr(whole_spin, "QUICK_WALK", 100)
    drawn, walked = slots.analyze(cabinet, spins=100_000), slots.analyze(cabinet, exact=True)
    assert (drawn.simulated, walked.simulated) == (("hit_rate", "variance", "largest_win", "distribution"), ())
    assert (drawn.rtp, drawn.largest_win) == (walked.rtp, walked.largest_win)
    assert (drawn.hit_rate, drawn.variance) == pytest.approx((walked.hit_rate, walked.variance), rel=0.03)
    monkeypatch.setattr(whole_spin, "LONG_WALK", 100)
    with pytest.raises(slots.MachineError, match="too large for exact"):
        slots.analyze(cabinet, exact=True)


def test_rules_that_tell_too_many_cases_apart_are_refused(tmp_path):
    symbols = list("abcdefghijkl")
    boosts = [
        {"line": [*["*"] * reel, symbol, *["*"] * (4 - reel), symbol], "value": 2}
        for reel in range(5)
        for symbol in symbols
    ]
    pays = [{"line": ["*"], "pays": [1]}]
    machine = coin(symbols={"regular": symbols}, reels=[symbols] * 6, multipliers=boosts, paytable=pays)
    with pytest.raises(slots.MachineError, match="too large"):
        slots.analyze(load(tmp_path, machine))
