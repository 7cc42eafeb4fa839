import contextlib
import random

import pytest

from croupier import slots
from croupier.kit.machine.library import Library
from croupier.kit.machine.returns import solve
from tests.support.machines import COMPACT, LISTED, coin, load, spins_on, write


@pytest.mark.parametrize(
    ("was", "now", "complaint"),
    [
        ("pays: [0, 2, 4]", "pays: [2, 4]", ":14: paytable [b, b, b]: has 2 pays for 3 symbols"),
        ("pays: [0, 2, 4]", "pays: [0, -2, 4]", ":14: paytable [b, b, b]: needs a number from 0"),
        ("pays: [0, 2, 4]", "pays: [0, .nan, 4]", "not '.nan'"),
        ("pays: [0, 2, 4]", "pay: [0, 2, 4]", ":13: paytable [b, b, b]: 'pays' is missing; is 'pay' a typo?"),
        ("[a, b, c, c, s, f]", "[]", ":8: reel 2: is empty"),
        ("[a, b, c, c, s, f]", "", ":8: reel 2: is empty"),
        ("[a, b, c, c, s, f]", "a" * 2001, ":8: reel 2: too large: 2,001 stops"),
        ("[a, b, c, c, s, f]", "[a, b", ":8: this is not valid YAML"),
        ("['f', 'f']", "[f', 'f']", ":23: freespins [f', f]: the symbol \"f'\" is neither declared nor on a reel; did"),
        (", expected: 45", "", ":23: freespins [f, f]: no machine in this folder has the id 'free'"),
        ("value: 5,", "value: 2.5,", ":23: freespins [f, f] value: needs a whole number from 1"),
        ("value: 4}", "value: 0}", ":16: multipliers [w, *, w] value: needs a number above 0"),
        ("special: [s, w]", "special: [a, w]", ":5: symbols special: 'a' is regular too"),
        ("version: 1.10", "lines: [[0, 1]]", ":2: payline 1: has 2 rows for 3 reels"),
        ("version: 1.10", "rows: 2\nlines: [[0, 1, 2]]", ":3: payline 1: needs a whole number from 0 to 1"),
        ("version: 1.10", "scatters: [{symbol: f, freespins: [1], machineId: x}]", ":2: scatters f: no machine"),
        ("version: 1.10", "colour: '#12'", ":2: colour: must be a colour"),
    ],
)
def test_bad_input_names_file_line_and_rule(tmp_path, was, now, complaint):
    with pytest.raises(slots.MachineError) as refusal:
        load(tmp_path, LISTED.replace(was, now))
    assert str(refusal.value).startswith(str(tmp_path / "machine.yml"))
    assert complaint in str(refusal.value)


def test_symbols_stay_text(tmp_path):
    text = "symbols: {regular: [7, no, on, 07]}\nreels: [[7, no, on, 07]]\npaytable: [{line: [no], pays: [4]}]"
    found = slots.analyze(load(tmp_path, text))
    assert (found.cabinet.main.symbols, found.rtp) == (("7", "no", "on", "07"), 1)


def test_a_digit_on_a_compact_reel_is_not_wild(tmp_path):
    found = slots.analyze(load(tmp_path, "reels: [a7bW]\npaytable: {a: [1], 7: [0]}"))
    assert found.rtp == 0.5
    assert any("'7' is read as a regular symbol" in warning for warning in found.warnings)


def test_a_misspelt_key_and_stale_counts_are_pointed_out(tmp_path):
    text = COMPACT.replace("multipliers:", "multiplyers:").replace("a: [2, 1, 1]", "a: [9, 1, 1]")
    warnings = "\n".join(load(tmp_path, text).main.warnings)
    assert "did you mean 'multipliers'?" in warnings
    assert "the reels have [2, 1, 1] of 'a'" in warnings


def test_a_machine_is_found_by_its_id_whatever_its_file_is_called(tmp_path):
    write(tmp_path, coin("free"), "anything.yaml")
    write(tmp_path, "free: [broken", "unrelated.yml")
    assert list(load(tmp_path, coin(freespins=spins_on("free", 2))).machines) == ["coin", "free"]


def test_a_broken_free_spin_machine_is_an_error_even_with_an_expected(tmp_path):
    write(tmp_path, "id: free\nreels: [[]]", "other.yml")
    with pytest.raises(slots.MachineError, match=r"other\.yml:2: reel 1: is empty"):
        load(tmp_path, coin(freespins=spins_on("free", 2, expected=1)))


def test_a_mangled_file_loads_or_is_refused():
    chance, solved = random.Random(1), 0
    for _ in range(600):
        text = chance.choice([LISTED, COMPACT])
        at = chance.randrange(len(text))
        text = (
            text[:at]
            + chance.choice(["", "[]", "{}", "~", "*", "-", "\n", "0", ": "])
            + text[at + chance.randrange(6) :]
        )
        library = Library(["a.yml"], lambda _, text=text: text)
        with contextlib.suppress(slots.MachineError):
            solved += solve(library.cabinet(library.machine("a.yml"))).rtp >= 0
    assert 0 < solved < 600
