"""Nothing is shown before it is stored, and the books can tell when they are wrong."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import apsw
import pytest

from croupier.house.base import committer
from croupier.house.base.status import Request
from croupier.house.players.player import TURBO
from croupier.store import ledger
from croupier.store.database import StoreError
from tests.support.house import Casino
from tests.support.mines import safe_tile


async def test_nobody_hears_of_a_change_before_its_commit_and_changes_commit_together(casino, monkeypatch):
    guests = [await casino.guest(f"Guest{number}") for number in range(5)]
    commit, may_commit, batches = casino.database.commit, asyncio.Event(), []

    async def slow_commit(writes):
        batches.append(writes)
        await may_commit.wait()
        await commit(writes)

    monkeypatch.setattr(casino.database, "commit", slow_commit)
    for guest in guests:
        await guest.visit.send(Request("k", "/mines 100 3"))
        await asyncio.sleep(0)
    assert [guest.chips for guest in guests] == [1000] * 5
    may_commit.set()
    await casino.settle()
    assert ([guest.chips for guest in guests], len(batches)) == ([900] * 5, 2)


async def test_play_is_held_while_the_database_is_down_and_goes_on_after(casino, monkeypatch):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/mines 100 3")

    async def full_disk(writes):
        raise StoreError("disk is full")

    with monkeypatch.context() as outage:
        outage.setattr(casino.database, "commit", full_disk)
        await ann.visit.send(Request("k", round=ann.round.id, move=f"reveal {safe_tile(ann)}"))
        await casino.settle()
        assert await bob.refusal("/mines 100 3") == "store-down"
        await casino.wait(120_000)
        assert "cashout" not in ann.round.offers
    await casino.wait(1000)
    await casino.house.committer.stored()
    await ann.move("cashout")
    assert (str(ann.chips), bob.chips) == ("1010.22", 1000)


async def test_who_connects_just_before_or_during_an_outage_is_told_and_then_served(casino, monkeypatch):
    standing = list(casino.house.committer.on_failure)
    ann, may_fail = await casino.guest("Ann"), asyncio.Event()
    early, late = Mock(), Mock()

    async def lost_disk(writes):
        await may_fail.wait()
        raise StoreError("disk is gone")

    with monkeypatch.context() as outage:
        outage.setattr(casino.database, "commit", lost_disk)
        await ann.visit.send(Request("k", "/daily"))
        await asyncio.sleep(0)
        casino.house.sessions.enter(ann.player, early)
        may_fail.set()
        await casino.settle()
        casino.house.sessions.enter(ann.player, late)
        for listener in (early, late):
            assert listener.refused.call_args.args[0].code == "store-down" and not listener.update.called
    await casino.wait(1000)
    await casino.house.committer.stored()
    assert early.update.called and late.update.called and casino.house.committer.on_failure == standing


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        ("UPDATE balances SET amount = amount + 1 WHERE asset = 'coins'", "coins does not sum to zero"),
        ("UPDATE transfers SET amount = amount + 1 WHERE kind = 'start'", "their postings come to"),
        ("DELETE FROM open_rounds", "has 10000 held in the ledger"),
    ],
)
async def test_the_audit_finds_tampering(tmp_path, tampering, fault):
    casino = await Casino(tmp_path).open()
    await (await casino.guest("Ann")).do("/mines 100 3")
    assert await ledger.audit(casino.database) == []
    apsw.Connection(str(tmp_path / "croupier.db")).execute(tampering)
    assert any(fault in found for found in await ledger.audit(casino.database))
    await casino.kill()


async def test_a_busy_house_spaces_its_commits_and_waits_less_for_an_answer(casino, monkeypatch):
    ann, now, sleep = await casino.guest("Ann"), [0.0], asyncio.sleep

    async def pass_time(seconds):
        now[0] += seconds
        await sleep(0)

    async def waited_ms(step):
        began = now[0]
        await step
        return round(1000 * (now[0] - began))

    monkeypatch.setattr(committer, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(asyncio, "sleep", pass_time)
    casino.house.committer._written_s = -1
    casino.house.committer.rounds_in_play = lambda: 1
    assert [await waited_ms(ann.do(line)) for line in ("/mines 10 3", "/leave")] == [0, 0]
    casino.house.committer.rounds_in_play = lambda: 1000
    assert await waited_ms(ann.do("/videopoker 10")) == 5
    casino.house.notes.set(ann.player, TURBO, True)
    assert await waited_ms(casino.settle()) == 25


async def test_a_status_that_changes_no_view_draws_no_scene(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    assert (await ann.do("/mines 10 3")).round.scene is (await bob.do("/mines 50 3")).round.scene
    await casino.wait(100)
    moved = await ann.move(f"reveal {safe_tile(ann)}")
    assert (await ann.do("/balance")).round.scene is moved.round.scene != bob.round.scene
