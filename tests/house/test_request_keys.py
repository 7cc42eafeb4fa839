"""A request that is sent again acts once, wherever its key is stored by then."""

import asyncio

import pytest

from croupier.core.durations import HOUR_MS, MINUTE_MS
from croupier.core.refusal import Refusal
from croupier.house.players import key_store
from croupier.store import request_keys


async def rows(casino):
    """How many rows are filed, and how many are in the log."""
    [counts] = await casino.database.query("SELECT (SELECT COUNT(*) FROM request_keys), (SELECT COUNT(*) FROM key_log)")
    return counts


async def file(casino):
    await casino.house.key_store.file()
    await casino.settle()


async def test_a_key_is_kept_for_an_hour_however_many_follow_and_across_a_restart(casino):
    ann = await casino.guest("Ann")
    await ann.do("/exchange 10", key="old")
    for number in range(1100):
        await ann.do("/balance", key=f"key {number}")
    await casino.wait(HOUR_MS)
    await ann.do("/balance", key="later")
    await casino.restart()
    await ann.do("/exchange 10", key="old")
    assert ann.chips == 900


async def test_a_used_key_with_another_body_is_refused(casino):
    ann = await casino.guest("Ann")
    await ann.do("/exchange 10", key="a")
    with pytest.raises(Refusal, match="id-used"):
        await ann.do("/exchange 20", key="a")
    assert ann.chips == 900


async def test_old_keys_leave_memory_and_the_database(casino):
    ann = await casino.guest("Ann")
    await ann.do("/exchange 10", key="old")
    await casino.wait(HOUR_MS + 10 * MINUTE_MS)
    await ann.do("/balance", key="new")
    assert await rows(casino) == (0, 1)
    await ann.do("/exchange 20", key="old")
    assert ann.chips == 700


async def test_keys_are_forgotten_oldest_first(casino):
    ann = await casino.guest("Ann")
    for number in range(9):
        await ann.do("/exchange 1", key=f"key {number}")
        await casino.wait(10 * MINUTE_MS)
    acted = []
    for number in reversed(range(9)):
        before = ann.chips
        await ann.do("/exchange 1", key=f"key {number}")
        acted += [number] * (ann.chips != before)
    assert acted == [1, 0]


async def test_the_log_is_filed_within_a_minute_in_one_row_for_each_player(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    for key in "abc":
        await ann.do("/exchange 10", key=key)
    await bob.do("/exchange 10", key="a")
    assert await rows(casino) == (0, 4)
    await casino.wait(MINUTE_MS)
    await casino.settle()
    assert await rows(casino) == (2, 0)


@pytest.mark.parametrize("filed", ["none", "some", "all"])
async def test_keys_outlive_two_kills(casino, filed):
    ann = await casino.guest("Ann")
    for key in "abc":
        await ann.do("/exchange 10", key=key)
        if filed == "all" or (filed == "some" and key == "b"):
            await file(casino)
    for new in "de":
        await casino.restart()
        for key in ("a", "b", "c", "d", new):
            await ann.do("/exchange 10", key=key)
    assert ann.chips == 500


async def test_a_kill_between_filing_and_emptying_the_log_loses_no_key(casino, monkeypatch):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/exchange 10", key="a")
    await bob.do("/exchange 10", key="a")
    with monkeypatch.context() as patch:
        patch.setattr(request_keys, "write_log_removed", lambda batch, last_number: None)
        await file(casino)
    await bob.do("/exchange 10", key="b")
    await casino.restart()
    assert (await rows(casino))[1] == 0
    for guest, key in ((ann, "a"), (bob, "a"), (bob, "b")):
        await guest.do("/exchange 10", key=key)
    assert (ann.chips, bob.chips) == (900, 800)


async def test_a_key_that_comes_while_others_are_filed_stays_in_the_log(casino, monkeypatch):
    monkeypatch.setattr(key_store, "FILED_AT_ONCE", 1)
    guests = [await casino.guest(name) for name in ("Ann", "Bob", "Cy")]
    for guest in guests:
        await guest.do("/exchange 10", key="before")
    await asyncio.gather(file(casino), *(guest.do("/exchange 10", key="during") for guest in guests))
    await casino.restart()
    for guest in guests:
        for key in ("before", "during"):
            await guest.do("/exchange 10", key=key)
    assert [guest.chips for guest in guests] == [800] * 3


async def test_a_player_stays_in_memory_until_their_keys_are_filed(casino, monkeypatch):
    ann = await casino.guest("Ann")
    await ann.do("/exchange 10", key="a")
    await ann.disconnect()
    with monkeypatch.context() as patch:
        patch.setattr(casino.house.key_store, "file", lambda: asyncio.sleep(0))
        await casino.wait(20 * MINUTE_MS)
    assert ann.player.id in casino.house.accounts.loaded
    await casino.wait(20 * MINUTE_MS)
    assert ann.player.id not in casino.house.accounts.loaded
    await ann.connect()
    await ann.do("/exchange 10", key="a")
    assert ann.chips == 900
