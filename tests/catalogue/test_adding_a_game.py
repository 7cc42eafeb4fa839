"""Follows docs/adding-a-game.md: its game, in another package, passes the catalogue's suite."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from croupier.app import catalogue, reports, workers
from croupier.core.figures import Figures
from croupier.house.catalogue import GameEntry
from tests.support.house import default_config

ROOT = Path(__file__).parents[2]


def test_the_manuals_game_is_found_through_its_entry_point_and_passes_the_suite(tmp_path):
    page = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    files = {f"highdie/{name}": text for name, text in re.findall(r"```\w+ (\S+)\n(.*?)```", page, re.S)}
    files["highdie-1.dist-info/METADATA"] = "Metadata-Version: 2.1\nName: highdie\nVersion: 1\n"
    files["highdie-1.dist-info/entry_points.txt"] = "[croupier.games]\nhighdie = highdie\n"
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-m", *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert json.loads(run("croupier", "odds", "highdie", "--json", "--home", tmp_path))["highdie"]["rtp"] == 0.97
    run("pytest", "tests/catalogue", "-k", "highdie", "-p", "no:cacheprovider")


def test_cached_figures_are_dropped_when_another_packages_game_changes(tmp_path, monkeypatch):
    (tmp_path / "rules.py").touch()
    monkeypatch.setattr(workers, "folder_of", lambda listing: tmp_path)
    entry = GameEntry(catalogue.listings()["mines"], default_config().games["mines"])
    before = workers.OddsCache(tmp_path)
    before.put(entry, 1, Figures(0.5))
    before.save()
    assert workers.OddsCache(tmp_path).get(entry, 1) == Figures(0.5)

    os.utime(tmp_path / "rules.py", (time.time() + 60,) * 2)
    workers._last_change.cache_clear()  # as in a new process
    assert workers.OddsCache(tmp_path).get(entry, 1) is None


@pytest.mark.parametrize(
    ("game", "why"), [("voltorbflip", "no odds.py"), ("snake", "in real time"), ("liarsdice", "against other players")]
)
def test_the_odds_report_says_why_a_game_has_no_return(tmp_path, capsys, game, why):
    reports.odds(tmp_path, game, as_json=False)
    assert why in capsys.readouterr().out
