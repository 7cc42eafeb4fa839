"""A few seeds of the simulation, and bugs planted to show that it finds them. tools/simulate.py runs more."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from croupier.core.scene import Text
from croupier.house import presenter
from croupier.house.player import RecentKeys
from croupier.house.purse import Purse
from croupier.house.round import Round
from tests.faults.simulation import Failure, simulate

SHORT = 300


@pytest.mark.parametrize("seed", [1, 2])
def test_money_is_conserved_no_secret_leaks_and_every_round_ends(seed):
    report = simulate(seed)
    assert len(report.played) > 15
    assert all(report.counts[fault] for fault in ("kills", "outages", "broken games", "repeats", "secrets swapped"))


def test_a_seed_gives_the_same_run_in_another_process():
    command = [sys.executable, Path(__file__).parents[2] / "tools" / "simulate.py", "4", "--steps", str(SHORT)]
    elsewhere = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, text=True)
    assert f"digest {simulate(4, SHORT).digest[:16]}" in elsewhere.stdout
    assert simulate(5, SHORT).digest[:16] not in elsewhere.stdout


def test_it_catches_one_double_payment_and_names_its_seed(monkeypatch):
    """The second payment is booked properly, so the audit alone would pass it."""
    pay, doubled = Purse._pay, []

    def pay_one_twice(purse, seat, amount, kind):
        pay(purse, seat, amount, kind)
        if kind == "payout" and amount and not doubled and purse._record.game != "liveroulette":
            doubled.append(amount)
            pay(purse, seat, amount, kind)

    monkeypatch.setattr(Purse, "_pay", pay_one_twice)
    with pytest.raises(Failure, match=r"Seed 1 fails: .*the rules pay \w+ otherwise"):
        simulate(1, SHORT)


def test_it_catches_a_repeated_request_that_acts_again(monkeypatch):
    monkeypatch.setattr(RecentKeys, "__contains__", lambda keys, digest: False)
    with pytest.raises(Failure, match="a repeated request acted again"):
        simulate(1)


@pytest.mark.parametrize(
    ("leak", "finding"),
    [
        (lambda round: repr(round.play and round.play.state), "depends on"),
        (lambda round: round.record.server_seed.hex(), "a seed was sent"),
    ],
)
def test_it_catches_a_leak(monkeypatch, leak, finding):
    draw = presenter._draw

    def draw_too_much(round, *arguments):
        scene, offers = draw(round, *arguments)
        return replace(scene, nodes=(*scene.nodes, Text("leak", 0, 0, leak(round), 1))), offers

    monkeypatch.setattr(presenter, "_draw", draw_too_much)
    with pytest.raises(Failure, match=finding):
        simulate(1)


def test_it_catches_a_round_that_never_ends(monkeypatch):
    monkeypatch.setattr(Round, "_on_timer", lambda round: None)
    with pytest.raises(Failure, match="a round never ended"):
        simulate(2, SHORT)
