"""Ways in which one player, or one faulty game, could stop the house, trap a player or undo a loss."""

import asyncio

import pytest

from croupier.core.refusal import Refusal
from croupier.house.base.status import Request
from croupier.house.rounds import runner
from croupier.house.rounds.seating import Seating
from croupier.house.seating import solo
from croupier.store.database import StoreConflict, StoreError
from tests.support.house import Casino
from tests.support.mines import safe_tile

HOUR_MS = 3_600_000


def throw(*arguments):
    raise RuntimeError("a bug")


def fail_commits(monkeypatch, casino, error):
    async def commit(writes):
        raise error

    monkeypatch.setattr(casino.database, "commit", commit)


async def test_a_second_bet_after_walking_away_from_a_live_spin_plays_the_next(casino):
    ann = await casino.guest("Ann")
    await ann.do("/liveroulette 100 red")
    await ann.do("/leave")
    await ann.do("/liveroulette 50 black")
    await casino.wait(120_000)
    assert [row.staked for row in await casino.house.round_store.history(ann.player)] == [5000, 10000]


async def test_a_request_that_outlasts_its_players_copy_uses_the_real_wallet(casino):
    ann = await casino.guest("Ann")
    stale = ann.player
    await ann.disconnect()
    await casino.wait(HOUR_MS)
    await ann.connect()
    await ann.do("/tictactoe create 1000")
    with pytest.raises(Refusal, match="at-a-table"):
        await casino.house.sessions.ask(stale, Request(line="/mines 1000 3"))
    with pytest.raises(Refusal, match="not-signed-in"):
        casino.house.sessions.enter(stale, ann)


async def test_a_minecraft_sign_in_that_is_cut_off_makes_one_wallet(casino, monkeypatch):
    accounts, commit, may_commit = casino.house.accounts, casino.database.commit, asyncio.Event()

    async def slow_commit(writes):
        await may_commit.wait()
        await commit(writes)

    monkeypatch.setattr(casino.database, "commit", slow_commit)
    first = asyncio.create_task(accounts.for_minecraft("uuid", "Ann"))
    while not accounts.loaded:
        await asyncio.sleep(0)
    first.cancel()
    second = asyncio.create_task(accounts.for_minecraft("uuid", "Ann"))
    for _ in range(10):
        await casino.database.query("SELECT 1")
    may_commit.set()
    assert [await second] == list(accounts.loaded.values())


async def test_guests_who_lose_like_names_get_different_ones(casino):
    guests = []
    for number in range(2):
        guests.append(await casino.guest(f"Longfellow{number}"))
        await casino.house.accounts.for_minecraft(f"uuid{number}", f"Longfellow{number}")
        await casino.wait(4096)
    assert guests[0].player.name != guests[1].player.name


async def test_idle_moves_cannot_force_a_refund(casino, monkeypatch):
    monkeypatch.setattr(solo, "MAX_MOVES", 10)
    ann = await casino.guest("Ann")
    await ann.do("/videopoker 100")
    await casino.wait(5000)
    for _ in range(10):
        await ann.move(next(move for move in ann.round.offers if move.startswith("hold")))
    assert ann.round.over
    assert not (await casino.house.proofs.proof(ann.player, ann.round.id))["voided"]


async def test_too_many_moves_in_a_match_stop_only_the_player_who_made_them(casino, monkeypatch):
    monkeypatch.setattr(runner, "MAX_MOVES", 3)
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/battleship duel Bob 100")
    await bob.do("/battleship accept")
    with pytest.raises(Refusal, match="not-on-offer"):
        for _ in range(5):
            await ann.move("shuffle")
    await bob.move("shuffle")
    await casino.wait(HOUR_MS - 1000)
    assert ann.chips + bob.chips in (1990, 2000)
    assert not (await casino.house.proofs.proof(ann.player, ann.round.id))["voided"]


async def test_a_result_waits_for_a_player_who_left_a_moment_before_it(casino):
    ann = await casino.guest("Ann")
    await ann.do("/coinflip 100 heads")
    await ann.disconnect()
    await casino.wait(HOUR_MS)
    ann.messages.clear()
    await ann.connect()
    assert len(ann.messages) == 1


async def test_a_paused_round_can_be_finished_after_its_game_is_switched_off(casino):
    ann = await casino.guest("Ann")
    await start_pinball(casino, ann)
    await ann.do("/leave")
    casino.write({"arcade/config.yml": {"pinball": {"seel": {"enabled": False}}}})
    await casino.house.reload()
    await ann.do("/arcade pinball seel")
    assert not ann.round.paused


async def start_pinball(casino, guest):
    await guest.do("/arcade pinball seel")
    await guest.move(guest.round.offers[0])
    await casino.wait(4000)


async def test_an_outage_costs_no_time_even_if_the_connection_drops_in_it(casino, monkeypatch):
    ann = await casino.guest("Ann")
    await start_pinball(casino, ann)
    with monkeypatch.context() as outage:
        fail_commits(outage, casino, StoreError("gone"))
        assert await ann.refusal("/daily") == "store-pending"
        await casino.wait(200_000)
        await ann.disconnect()
    await casino.until_stored()
    await ann.connect()
    assert (ann.round.paused, ann.round.now_ms) == (True, 4000)


async def test_a_game_that_cannot_say_whether_it_pauses_traps_nobody(casino, monkeypatch):
    ann = await casino.guest("Ann")
    monkeypatch.setattr(casino.house.catalogue.listings["mines"].game, "can_pause", throw)
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {safe_tile(ann)}")
    await casino.restart(clean=True)
    await ann.do("/leave")
    assert str(ann.chips) == "1010.22"


async def test_a_live_wheel_turns_on_though_its_game_cannot_remember(casino, monkeypatch):
    ann = await casino.guest("Ann")
    monkeypatch.setattr(casino.house.catalogue.listings["liveroulette"].game, "memory", throw)
    for _ in range(2):
        await ann.do("/liveroulette 100 red")
        await casino.wait(120_000)
    assert len(await casino.house.round_store.history(ann.player)) == 2


async def test_a_status_that_cannot_be_built_harms_only_its_own_request(casino, monkeypatch):
    ann = await casino.guest("Ann")
    with monkeypatch.context() as bug:
        bug.setattr(Seating, "heading", throw)
        assert await ann.refusal("/mines 100 3") == "internal"
    await ann.do("/leave")
    assert ann.chips == 1000


async def test_when_the_house_halts_nobody_is_left_waiting(tmp_path, monkeypatch):
    casino = await Casino(tmp_path).open()
    house, ann = casino.house, await casino.guest("Ann")
    fail_commits(monkeypatch, casino, StoreConflict("a rule is broken"))
    waiting = house.sessions.ask(ann.player, Request(line="/mines 100 3")), house.tokens.new_token(ann.player)
    assert [error.code for error in await asyncio.gather(*waiting, return_exceptions=True)] == ["store-down"] * 2
    assert house.committer.halted.done()
    await casino.restart()
    assert ann.chips == 1000
    await casino.close()


async def test_a_commit_that_still_waits_when_the_server_stops_logs_no_failure_and_shows_nothing(casino, caplog):
    ann = await casino.guest("Ann")
    await ann.do("/coinflip 100 heads")
    while casino.house.committer.is_idle:
        assert casino.clock.fire_next(casino.clock.now() + HOUR_MS)
    sent = len(ann.statuses)
    casino.house.committer.close()
    await casino.database.close()
    await casino.settle()
    assert len(ann.statuses) == sent and not caplog.records
    await casino.restart()
    await casino.wait(10_000)
    assert ann.round.over and len(await casino.house.round_store.history(ann.player)) == 1
