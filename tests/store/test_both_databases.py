"""One suite for SQLite and PostgreSQL."""

import asyncio

import pytest

from croupier.app.databases import open_database
from croupier.store import cashier, credentials, leaders, ledger, players, records, request_keys, rounds
from croupier.store.database import Batch, StoreConflict
from croupier.store.ledger import Account
from croupier.store.players import PlayerRow
from croupier.store.records import Record, Totals
from croupier.store.rounds import SeatRow

ANN, BOB = 2**60 + 1, 2**60 + 2
NOW_MS = 1_800_000_000_000
AWKWARD = "Robert'); DROP TABLE players; -- ? $1 \\ 🎲"


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request):
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None


@pytest.fixture
async def connect(server, tmp_path):
    url, opened = server and await server.new_database(), []

    async def connect():
        opened.append(await open_database(tmp_path, url))
        return opened[-1]

    yield connect
    for database in opened:
        await database.close()


@pytest.fixture
async def database(connect):
    """Ann and Bob have 100 chips each."""
    database, batch = await connect(), Batch()
    for id, name in ((ANN, "Ann"), (BOB, "Bob")):
        players.write_new_player(batch, PlayerRow(id, name, None, NOW_MS, b"\0\xff", None))
        pay(batch, id, id, 100)
    await database.commit(batch.writes())
    return database


def pay(batch, ref, player, amount):
    accounts = (Account.MINT, player) if amount > 0 else (player, Account.MINT)
    ledger.write_transfer(batch, ref, 0, NOW_MS, "gift", *accounts, "chips", abs(amount))
    ledger.write_balance_change(batch, player, "chips", amount)


async def write(database, statement, *arguments):
    statement(batch := Batch(), *arguments)
    await database.commit(batch.writes())


async def test_what_is_committed_is_there_when_the_database_is_opened_again(database, connect):
    again = await connect()
    assert await players.read_player(again, ANN) == PlayerRow(ANN, "Ann", None, NOW_MS, b"\0\xff", None)
    assert await ledger.read_balances(again, BOB) == {"chips": 100}
    assert (await ledger.audit(again), await ledger.count_transfers(again)) == ([], 2)
    assert await ledger.latest_id(again) == BOB


@pytest.mark.parametrize(
    "breach",
    [
        pytest.param(lambda batch: pay(batch, 2, BOB, -101), id="overdraft"),
        pytest.param(lambda batch: pay(batch, BOB, BOB, 100), id="second payment"),
        pytest.param(lambda batch: pay(batch, 2, BOB, 2**63), id="too large"),
        pytest.param(lambda batch: players.write_name(batch, BOB, "ANN"), id="taken name"),
    ],
)
async def test_a_batch_that_breaks_a_rule_writes_nothing(database, breach):
    batch = Batch()
    players.write_note(batch, ANN, "seen", True)
    pay(batch, 1, ANN, 5)
    breach(batch)
    with pytest.raises(StoreConflict):
        await database.commit(batch.writes())
    await write(database, pay, 3, ANN, -100)
    assert (await ledger.read_balances(database, ANN), await players.read_notes(database, ANN)) == ({}, {})
    assert await ledger.audit(database) == []


async def test_a_reader_never_sees_half_a_batch(database):
    async def keep_paying():
        for ref in range(1, 30):
            await write(database, pay, ref, ANN, ref)

    paying = asyncio.create_task(keep_paying())
    while not paying.done():
        assert await ledger.audit(database) == []
    assert await ledger.read_balances(database, ANN) == {"chips": 100 + sum(range(30))}


async def test_text_stays_text(database):
    await write(database, players.write_name, ANN, AWKWARD)
    await write(database, players.write_note, ANN, AWKWARD, {"said": AWKWARD + "\0"})
    assert await players.id_by_name(database, AWKWARD.upper()) == ANN
    assert await players.read_notes(database, ANN) == {AWKWARD: {"said": AWKWARD + "\0"}}
    assert list(await database.query("SELECT '?', name FROM players /* one */ WHERE id = ?", BOB)) == [("?", "Bob")]


async def test_a_note_is_replaced_and_removed_in_the_order_written(database):
    batch = Batch()
    for name, value in (("a", 1), ("b", 1), ("a", None), ("b", None), ("b", 2), ("b", 3)):
        players.write_note(batch, ANN, name, value)
    await database.commit(batch.writes())
    assert await players.read_notes(database, ANN) == {"b": 3}


async def test_request_keys_are_kept_in_order_until_they_expire(database):
    for serial, digest in ((1, b"one"), (0, b"zero"), (1024, b"again")):
        await write(database, request_keys.write_filed, ANN, serial, 5, digest)
    await write(database, request_keys.write_expired, ANN, 0)
    assert list(await request_keys.read_filed(database, ANN)) == [(1, 5, b"one"), (1024, 5, b"again")]


async def test_a_debit_of_a_wallet_that_has_no_row_is_refused(database):
    with pytest.raises(StoreConflict):
        await write(database, ledger.write_balance_change, ANN, "gems", -5)
    assert "gems" not in await ledger.read_balances(database, ANN)


async def test_a_link_makes_one_token(database):
    await write(database, credentials.write_link, ANN, b"link", NOW_MS + 1, False)
    assert [await credentials.id_by_link(database, b"link", NOW_MS + late) for late in (0, 1)] == [ANN, None]
    for token in (b"first", b"second"):
        await write(database, credentials.write_redeemed, b"link", token, NOW_MS)
    first, second = [await credentials.read_token(database, token) for token in (b"first", b"second")]
    assert (first.player, second) == (ANN, None)
    assert await credentials.id_by_link(database, b"first", NOW_MS) is None


async def test_a_round_runs_pauses_and_finishes(database):
    await write(database, rounds.write_open, 7, ANN, False, 0, b"running", 1)
    assert (await rounds.read_running(database), await rounds.read_paused(database, ANN)) == ([b"running"], [])
    await write(database, rounds.write_open, 7, ANN, True, 0, b"paused", 1)
    assert (await rounds.read_running(database), await rounds.read_paused(database, ANN)) == ([], [b"paused"])
    await write(database, rounds.write_finished, 7, "snake", NOW_MS, b"over")
    assert await ledger.audit(database) == ["round 7 is both open and finished"]
    await write(database, rounds.write_closed, 7)
    assert (await rounds.read_finished(database, 7), await ledger.audit(database)) == (b"over", [])


async def test_history_is_newest_first_and_its_sums_are_whole(database):
    seats = [SeatRow(ANN, n, game, NOW_MS + n, "chips", 10, 2**55 + n, "win") for n, game in enumerate("abab")]
    for seat in seats:
        await write(database, rounds.write_seat, seat)
    assert await rounds.read_history(database, ANN, None, 2, 1) == [seats[2], seats[1]]
    assert await rounds.read_history(database, ANN, "a", 9) == [seats[2], seats[0]]
    assert await leaders.net_since(database, ANN, "chips", NOW_MS + 2) == 2**56 - 15
    [(total,)] = await database.query("SELECT SUM(staked) FROM seats")
    assert (total, type(total)) == (40, int)


async def test_rankings_break_ties_by_age(database):
    record = Record(wins=3, high_score=2**40, tally={"blackjacks": 1})
    await write(database, records.write_record, ANN, "snake", Record(wins=1))
    await write(database, records.write_record, BOB, "snake", Record(wins=2))
    await write(database, records.write_record, BOB, "snake", record)
    assert await records.read_records(database, BOB) == {"snake": record}
    everyone = leaders.Entrants(NOW_MS, None)
    assert await leaders.best_at(database, "snake", "wins", 5, everyone) == [("Bob", 3), ("Ann", 1)]
    assert await leaders.richest(database, "chips", 1, everyone) == [("Ann", 100)]


async def test_each_process_adds_to_its_own_totals(database):
    totals = Totals()
    totals.add(10, 30)
    for node in (1, 1, 2):
        await write(database, records.write_totals, NOW_MS, "mines", "chips", node, totals)
    rows = await database.query("SELECT node, rounds, paid, staked_by_paid FROM totals ORDER BY node")
    assert list(rows) == [(1, 2, 60.0, 600.0), (2, 1, 30.0, 300.0)]


async def test_the_audit_names_what_is_wrong(database):
    await write(database, ledger.write_balance_change, ANN, "chips", 1)
    await write(database, rounds.write_open, 255, ANN, False, 50, b"", 1)
    assert await ledger.audit(database) == [
        "chips does not sum to zero: it is off by 1",
        f"player {ANN} holds 101 of chips, but their postings come to 100",
        "round ff has 0 held in the ledger, but an open round accounts for 50",
    ]


async def test_only_the_process_that_has_a_passage_may_change_it(database):
    passage = cashier.Passage(2**60, ANN, "out", "chips", 2**40, "sent", NOW_MS, node=200)
    await write(database, cashier.write_passage, passage)
    await write(database, cashier.write_adoption, 7)
    [adopted] = await cashier.read_open(database)
    assert (adopted.node, await players.read_names(database, [adopted.player])) == (7, {ANN: "Ann"})
    with pytest.raises(StoreConflict):
        await write(database, cashier.write_passage, passage)
    adopted.state = "done"
    await write(database, cashier.write_passage, adopted)
    assert [each.state for each in await cashier.read_latest(database, ANN, 5)] == ["done"]
