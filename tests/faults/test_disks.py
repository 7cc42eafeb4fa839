"""A kill leaves the system's cache to finish the writing. A power cut does not."""

import pytest

from croupier.core.refusal import Refusal
from croupier.house.base.status import Request
from croupier.store import ledger
from croupier.store.sqlite import SqliteDatabase
from tests.faults.disks import Disk
from tests.support.house import Casino
from tests.support.mines import safe_tile

ROUNDS = 12


async def cuts_that_lose_something(folder, synchronous=None):
    """Cuts the power just before each sync and just after each answer. Returns how many cuts, and how many lost."""
    disk, casino = Disk(), Casino(folder / "home")
    database = disk.database(casino.folder)
    database._writer.pragma("wal_autocheckpoint", 40)  # so that checkpoints are cut short too
    await casino.open(database)
    ann = await casino.guest("Ann")
    if synchronous:
        database._writer.pragma("synchronous", synchronous)
    cuts, acknowledged = [], []

    def cut():
        cuts.append((disk.after_power_cut(), len(acknowledged)))

    disk.on_sync = cut
    for _ in range(ROUNDS):
        for step in (
            lambda: ann.do("/mines 100 3"),
            lambda: ann.move(f"reveal {safe_tile(ann)}"),
            lambda: ann.move("cashout"),
        ):
            await step()
            acknowledged.append(None)
            cut()
    await casino.close()

    lossy = 0
    for number, (files, count) in enumerate(cuts):
        (after := folder / str(number)).mkdir()
        for name, data in files.items():
            (after / name).write_bytes(data)
        database = SqliteDatabase(after / "croupier.db")
        assert await ledger.audit(database) == []
        records = await database.query("SELECT record FROM rounds UNION ALL SELECT record FROM open_rounds")
        steps = sum(1 + record.count(b'"reveal') + record.count(b'"cashout"]') for record in _journals(records))
        assert steps <= count + 1
        lossy += steps < count
        await database.close()
    return len(cuts), lossy


def _journals(rows):
    return [record.partition(b'"state"')[0] for (record,) in rows]


async def test_a_power_cut_loses_nothing_that_was_acknowledged(tmp_path):
    cuts, lossy = await cuts_that_lose_something(tmp_path)
    assert (cuts > 6 * ROUNDS, lossy) == (True, 0)


async def test_without_a_sync_at_each_commit_it_would(tmp_path):
    cuts, lossy = await cuts_that_lose_something(tmp_path, synchronous="normal")
    assert lossy > cuts // 2


@pytest.fixture
async def full_disk(tmp_path):
    """Ann is in a round of Mines and Bob is not, when the disk fills."""
    disk, casino = Disk(), Casino(tmp_path)
    await casino.open(disk.database(tmp_path))
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {safe_tile(ann)}")
    disk.is_full = True
    with pytest.raises(Refusal, match="store-pending"):
        await ann.move("cashout", key="once")
    yield disk, casino, ann, bob
    await casino.close()


# apsw also reports an exception in a VFS as one that could not be raised.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")


async def test_a_full_disk_refuses_new_stakes_and_play_goes_on_once_there_is_room(full_disk):
    disk, casino, ann, bob = full_disk
    assert await bob.refusal("/mines 100 3") == "store-down"
    assert "Nothing was charged" in bob.refusal_text
    with pytest.raises(Refusal, match="store-down"):
        await casino.house.tokens.sign_up("Cat")
    for _ in range(3):
        await casino.wait(1000)
        await casino.database._disk.run(int)  # the retry has had its turn
    assert ann.chips == 900
    disk.is_full = False
    await casino.until_stored()
    await ann.send(Request("once", round=ann.round.id, move="cashout"))
    await bob.do("/mines 100 3")
    assert (str(ann.chips), bob.chips) == ("1010.22", 900)


async def test_a_server_that_dies_on_a_full_disk_comes_back_as_last_acknowledged(full_disk):
    disk, casino, ann, _ = full_disk
    disk.is_full = False  # but no retry comes before the end
    await casino.restart()
    assert (ann.chips, ann.round.over) == (900, False)
    await ann.move("cashout", key="once")
    assert str(ann.chips) == "1010.22"
