"""A home folder from the first release, which stopped in mid-play. tools/format_fixture.py made it."""

import json
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

from croupier.app import catalogue, home
from croupier.house.proof import verify
from tests.support.house import Casino, Guest, ManualClock

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"
FACTS = json.loads((FIXTURE / "facts.json").read_text(encoding="utf-8"))
REFUNDS = {"Cat": 100, "Dan": 100}  # an open table and a flight


@pytest.fixture
async def casino(tmp_path):
    casino = Casino(tmp_path, clock=ManualClock(FACTS["now_ms"] + 60_000))
    shutil.copytree(FIXTURE / "home", tmp_path, dirs_exist_ok=True)
    home.prepare(tmp_path)
    await casino.open()
    casino.guests = [await Guest(casino, player["token"]).connect() for player in FACTS["players"].values()]
    yield casino
    await casino.close()


async def test_wallets_rounds_and_the_owners_edits_are_whole(casino):
    for guest, (name, then) in zip(casino.guests, FACTS["players"].items(), strict=True):
        chips = Decimal(then["balances"]["chips"]) + REFUNDS.get(name, 0)
        assert (guest.player.name, guest.chips, guest.coins) == (name, chips, int(then["balances"]["coins"]))
        assert (guest.status.things, guest.status.next_seed_hash) == (then["things"], then["next_seed_hash"])
        assert sorted(guest.player.paused) == then["paused"]
        for id in then["finished"]:
            assert not verify(json.dumps(await casino.house.proof(guest.player, id)), catalogue.listings()).voided
    ann = casino.guests[0]
    assert (ann.player.client_seed, await ann.refusal("/daily")) == ("lucky", "daily-claimed")
    assert (await casino.house.accounts.by_name("Eve")).uuid
    config = casino.house.config
    assert (casino.house.settings.wager.fee_percent, config.games["keno"].enabled) == (10, False)
    assert "# The owner's own note." in (casino.folder / "config.yml").read_text(encoding="utf-8")


async def test_open_and_paused_rounds_go_on_under_their_own_rules(casino):
    ann, bob, *_ = casino.guests
    await ann.do("/mines 100 3", key="sent-before")
    await ann.move("cashout")
    assert ann.round.paid == "102.27"  # 90% of 25/22
    await bob.do("/arcade voltorbflip")
    assert (bob.round.paused, bool(bob.round.offers)) == (False, True)
    await bob.do("/arcade pinball seel")
    assert bob.round.now_ms == 4000
    await casino.wait(60_000)
    assert bob.round.over
    assert not (await casino.house.proof(bob.player, bob.round.id))["voided"]
