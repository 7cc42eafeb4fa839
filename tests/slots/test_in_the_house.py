import re
from pathlib import Path

import pytest

from croupier import slots
from croupier.kit.reel_art import GALLERY
from tests.support.machines import coin, spins_on

MANUAL = (Path(__file__).parents[2] / "docs" / "slot-lab.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("line", "slot"), [("/machine 100", "orchard"), ("/machine 100 reef", "reef")])
async def test_a_new_home_plays_the_shipped_machines(casino, line, slot):
    ann = await casino.guest("Ann")
    await ann.do(line)
    assert (ann.chips, ann.player.round.play.state.slot) == (900, slot)
    await casino.wait(600_000)
    assert ann.player.round is None


async def test_a_machine_named_without_a_stake_asks_for_one(casino):
    ann = await casino.guest("Ann")
    await ann.do("/machine reef")
    assert ann.status.screen.field.command == "/machine {} reef"


async def test_the_shipped_machines_are_translated_and_an_owners_stays_as_typed(open_casino):
    casino = await open_casino({"config.yml": {"language": "ru"}})
    plain, ann = casino.house.config.texts.plain, await casino.guest("Ann")
    labels = " ".join(plain(fact.label) for fact in casino.house.catalogue["machine"].game.pays())
    assert "Риф сокровищ" in labels and not re.search("[a-z]", labels)
    await ann.do("/machine 10 Treasure Reef")
    assert ann.player.round.play.state.slot == "reef"
    casino.write({"machines/cove.yml": coin("cove")})
    await casino.house.reload()
    assert "cove" in [plain(pick.label) for pick in casino.house.catalogue["machine"].options[0].picks]


async def test_an_owners_machine_pays_its_free_spins_once_across_a_restart(open_casino):
    main = coin("mine", reels=[["f"]], freespins=spins_on("rich", 3))
    casino = await open_casino({"machines/mine.yml": main, "machines/rich.yml": coin("rich", reels=[["a"]])})
    ann = await casino.guest("Ann")
    await ann.do("/machine 10 mine")
    await casino.wait(6000)
    assert ann.chips == 990
    await casino.restart()
    await casino.wait(60_000)
    assert ann.chips == 990 + 3 * 20


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    listed, compact = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
    Path("demo.yml").write_text(listed)
    Path("compact.yml").write_text(compact)
    names = {}
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.S)[0], names)
    assert names["maths"].warnings == ()
    assert slots.analyze(slots.load("compact.yml")).rtp > 0
    assert all(f"`{picture}`" in MANUAL for picture in GALLERY)
