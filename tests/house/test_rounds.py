import json

import pytest

from croupier.app import catalogue
from croupier.core.chance import seed_hash
from croupier.core.refusal import Refusal
from croupier.house.money.proof import Mismatch, verify
from tests.support.mines import mine, safe_tile


async def test_a_stake_is_held_and_a_win_is_paid_rounded_down(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    assert (ann.chips, ann.round.staked, ann.round.over) == (900, "100.00", False)
    await ann.move(f"reveal {safe_tile(ann)}")
    await ann.move("cashout")
    assert (ann.round.paid, ann.round.over, ann.status.balances["chips"]) == ("110.22", True, "1010.22")
    assert ann.heard("you won 110.22 chips")


async def test_a_repeated_request_acts_once_also_across_a_restart(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3", key="bet")
    await ann.move(f"reveal {mine(ann)}")
    await ann.do("/mines 100 3", key="bet")
    await casino.restart()
    await ann.do("/mines 100 3", key="bet")
    assert (ann.chips, ann.round.over) == (900, True)


async def test_a_solo_round_resumes_after_a_kill_under_its_own_rules(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {safe_tile(ann)}")
    before = ann.round
    casino.write({"modules/mines/config.yml": {"rtp": 50}})
    await casino.restart()
    assert (ann.round.id, ann.round.offers) == (before.id, before.offers)
    await ann.move("cashout")
    assert ann.round.paid == "110.22"


async def test_a_running_round_keeps_its_rules_through_a_reload(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    casino.write({"modules/mines/config.yml": {"rtp": 50, "enabled": False}})
    await casino.house.reload()
    await ann.move(f"reveal {safe_tile(ann)}")
    await ann.move("cashout")
    assert ann.round.paid == "110.22"
    assert await ann.refusal("/mines 100 3") == "game-off"


async def test_an_idle_round_cashes_out_and_an_untouched_one_is_refunded(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    for guest in (ann, bob):
        await guest.do("/mines 100 3")
    await casino.wait(30_000)
    await ann.move(f"reveal {safe_tile(ann)}")
    await casino.wait(30_000)
    assert (ann.round.over, bob.round.over, bob.chips) == (False, True, 1000)
    await casino.wait(30_000)
    assert ann.round.paid == "110.22"
    assert ann.heard("within 15 seconds")


async def test_a_lost_connection_is_not_leaving_and_the_result_waits(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {safe_tile(ann)}")
    await ann.disconnect()
    await casino.wait(59_000)
    assert ann.place.round
    await casino.wait(2000)
    await casino.restart()
    assert ann.heard("you won 110.22 chips")


@pytest.mark.parametrize("method", ["play", "draw", "payouts", "bet", "wake_at"])
async def test_a_game_that_throws_refunds_its_round_and_harms_nothing_else(open_casino, method, caplog):
    casino = await open_casino(odds=["mines"])
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/mines 100 3")
    await bob.do("/mines 100 3")
    game = casino.house.catalogue["mines"].game
    casino.house.catalogue["mines"].has_board_bets = True
    setattr(game, method, lambda *arguments: 1 / 0)
    await ann.move("reveal 0")
    delattr(game, method)
    assert (ann.round.over, ann.chips) == (True, 1000)
    assert "ZeroDivisionError" in caplog.text
    assert ann.heard("called off")
    await bob.move(f"reveal {safe_tile(bob)}")
    await ann.do("/mines 100 3")
    assert not bob.round.over


async def test_a_round_of_older_rules_is_refunded(casino, monkeypatch):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    monkeypatch.setattr(catalogue.listings()["mines"].game, "version", 99)
    await casino.restart()
    assert (ann.round.over, ann.chips) == (True, 1000)


async def test_a_proof_comes_from_the_seed_whose_hash_was_shown(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do("/fair lucky-7")
    shown = ann.status.next_seed_hash
    await ann.do("/mines 100 3")
    with pytest.raises(Refusal):
        await casino.house.proofs.proof(ann.player, ann.round.id)
    await ann.move(f"reveal {safe_tile(ann)}")
    await ann.move("cashout")
    proof = await casino.house.proofs.proof(ann.player, ann.round.id)
    assert (seed_hash(bytes.fromhex(proof["server_seed"])), proof["client_seed"]) == (shown, "lucky-7")
    assert ann.status.next_seed_hash != shown
    assert verify(json.dumps(proof), catalogue.listings()).seats[0].paid == "11022"
    with pytest.raises(Refusal):
        await casino.house.proofs.proof(bob.player, ann.round.id)

    for change in (
        {"server_seed": "00" * 32},
        {"client_seed": "other"},
        {"seats": [proof["seats"][0] | {"paid": "11023"}]},
        {"moves": proof["moves"][1:]},
        {"config": proof["config"] | {"rtp": "99"}},
        {"game": "nothing"},
        {"state": proof["state"] | {"ended_ms": 5}},
        {"state": None},
    ):
        with pytest.raises(Mismatch):
            verify(json.dumps(proof | change), catalogue.listings())


async def test_a_proof_from_before_its_state_gained_a_field_still_verifies(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    await ann.do("/leave")
    proof = await casino.house.proofs.proof(ann.player, ann.round.id)
    assert not proof["state"].pop("revealed")
    assert verify(json.dumps(proof), catalogue.listings()).seats[0].paid == "10000"


async def test_a_restart_refunds_a_crash_flight(casino):
    ann = await casino.guest("Ann")
    await ann.do("/crash 100")
    await casino.restart()
    await casino.restart()
    assert (ann.round.over, ann.round.paid, ann.chips) == (True, "100.00", 1000)


async def test_players_who_have_gone_are_forgotten_and_come_back_whole(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 3")
    await ann.move(f"reveal {mine(ann)}")
    await ann.disconnect()
    await casino.wait(10 * 60_000)
    assert not casino.house.accounts.loaded
    await ann.connect()
    assert (ann.chips, ann.round.over, ann.player.records["mines"].losses) == (900, True, 1)
