"""Faults that players and owners have met in other casinos, tried in every game where they can happen."""

import random
from contextlib import suppress

import pytest
import yaml

from croupier.app import catalogue, home
from croupier.core.refusal import Refusal
from croupier.house.status import Request
from croupier.store import ledger
from tests.support.cards import stack_shoe
from tests.support.play import game_ids, random_options

IDLE_MS = 300_000
RICH = {"config.yml": {"currencies": {"coins": {"start": 1000}}}}


def games(casino, *seatings):
    return [entry for entry in casino.house.catalogue.values() if entry.listing.seating in seatings]


def opening(entry, stake="100"):
    options = random_options(entry.game, random.Random(1)).values()
    return " ".join([entry.command, *([stake] if entry.listing.stake == "typed" else []), *options])


async def one_player_each(casino, entries):
    """Each has staked, and has made one move if there was one."""
    guests = {}
    for number, entry in enumerate(entries):
        guest = guests[entry.id] = await casino.guest(f"Player{number}")
        await guest.do(opening(entry))
        for _ in range(6):
            if guest.round.offers:
                await guest.move(casino.random.choice(guest.round.offers))
            if guest.player.round is None or guest.player.round.record.transfers:
                break
    return guests


def wallets(guests):
    return {id: (guest.status.balances, guest.status.things) for id, guest in guests.items()}


@pytest.mark.parametrize("how", ["stop", "kill", "disconnect"])
async def test_an_interrupted_round_ends_as_it_would_have_and_is_paid_once(open_casino, how):
    undisturbed, disturbed = await open_casino(RICH), await open_casino(RICH)
    entries = [entry for entry in games(disturbed, "solo") if entry.game.traits.restart == "resume"]
    entries = [entry for entry in entries if not entry.game.traits.real_time]
    expected, guests = [await one_player_each(casino, entries) for casino in (undisturbed, disturbed)]
    for guest in guests.values():
        await guest.disconnect()
    for _ in range(2 * (how != "disconnect")):
        await disturbed.restart(clean=how == "stop", reconnect=False)
    for casino in (undisturbed, disturbed):
        await casino.wait(IDLE_MS)
    for guest in guests.values():
        await guest.connect()
    assert wallets(guests) == wallets(expected)
    assert any(guest.chips > 1000 for guest in guests.values())


async def test_closing_a_spin_early_and_opening_it_again_changes_no_result(open_casino):
    histories = []
    for closes in (False, True):
        casino = await open_casino()
        ann = await casino.guest("Ann")
        for id in ("slots", "machine", "wheel", "roulette", "plinko") * 4:
            await ann.do(opening(casino.house.catalogue[id], "10"))
            if ann.round.offers:
                await ann.move(ann.round.offers[0])
            if closes:
                await casino.wait(300)
                await ann.do("/leave")
            await casino.wait(IDLE_MS)
        histories.append([row.paid for row in await casino.house.history(ann.player)])
    assert histories[0] == histories[1]
    assert min(histories[0]) < 1000


async def test_bad_stakes_are_refused_with_their_cause_in_every_game(casino):
    ann = await casino.guest("Ann")
    await ann.do("/bj watch 1")
    lines = ["/bj bet {}", *(f"{entry.command} create {{}} seats:2" for entry in games(casino, "match"))]
    lines += [opening(entry, "{}") for entry in games(casino, "solo", "live") if entry.listing.stake == "typed"]
    causes = {"0": "not-positive", "-1k": "not-positive", "NaN": "not-a-number", "inf": "not-a-number"}
    for line in lines:
        for stake, cause in (causes | {"1e999": "exponent", "1000.01": "cannot-afford"}).items():
            assert await ann.refusal(line.format(stake)) == cause, line
    assert ann.chips == 1000


async def test_in_every_match_nobody_sits_twice_or_short_and_an_open_table_is_refunded_once(casino):
    poor = await casino.guest("Poor")
    await poor.do("/mines 901 3")
    await poor.move(f"reveal {poor.player.round.play.state.mines[0]}")
    await casino.wait(5000)
    hosts = []
    for number, entry in enumerate(games(casino, "match")):
        hosts.append(host := await casino.guest(f"Host{number}"))
        assert await host.refusal(f"{entry.command} duel Host{number} 100") == "own-table"
        await host.do(f"{entry.command} create 100 seats:2")
        assert await host.refusal(f"{entry.command} join") == "own-table"
        assert await poor.refusal(f"{entry.command} join") == "cannot-afford"
        assert (host.chips, poor.chips, len(host.player.round.players)) == (900, 99, 1)
    for _ in range(2):
        await casino.restart()
        assert {(host.chips, host.player.table) for host in hosts} == {(1000, None)}


async def test_any_game_that_throws_refunds_its_round_and_its_player_plays_on(open_casino, monkeypatch, caplog):
    casino = await open_casino(RICH)
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    before = (ann.status.balances, ann.status.things)
    for id in game_ids():
        entry, seating = casino.house.catalogue[id], catalogue.listings()[id].seating
        if seating == "match":
            await ann.do(f"{entry.command} duel Bob 100")
            await bob.do(f"{entry.command} accept")
        elif seating == "table":
            for line in ("/bj join", "/bj bet 100", "/bj start"):
                await ann.do(line)
        else:
            await ann.do(opening(entry))
        round = ann.player.round
        while not round.record.transfers:
            await ann.move(casino.random.choice(ann.round.offers))
        banked = sum(prize.quantity for prize in round.record.banked if not prize.asset)
        caplog.clear()
        with monkeypatch.context() as bug:
            for step in ("play", "wake", "leave", "idle"):
                bug.setattr(entry.game, step, lambda *arguments: 1 / 0)
            with suppress(Refusal):
                await ann.move(ann.round.offers[0]) if ann.round.offers else None
            await casino.wait(IDLE_MS)
        await ann.do("/leave")
        assert f"Round {round.id} of {id} failed" in caplog.text
        assert (banked, ann.status.balances, ann.status.things, bob.chips) == (0, *before, 1000), id


async def test_a_stake_sent_twice_at_once_is_taken_once_in_every_game(casino):
    for number, entry in enumerate(games(casino, "solo", "live", "match")):
        if entry.listing.stake == "typed":
            guest = await casino.guest(f"Player{number}")
            line = f"{entry.command} create 100 seats:2" if entry.listing.seating == "match" else opening(entry)
            for key in ("same", "same", "other"):
                await guest.visit.send(Request(key, line))
            await casino.settle()
            assert guest.chips == 900, line


@pytest.mark.parametrize("lines", [["/bj 100"], ["/bj join", "/bj bet 100", "/bj start"]])
async def test_a_doubled_21_against_the_dealers_21_is_a_push(casino, monkeypatch, lines):
    ann = await casino.guest("Ann")
    stack_shoe(monkeypatch, "5 7 6 4 T T")
    for line in lines:
        await ann.do(line)
    await casino.wait(6000)
    await ann.do("/bj dd")
    assert ann.chips == 800
    await casino.wait(10_000)
    assert (ann.chips, ann.round.paid) == (1000, "200.00")


async def test_the_arcade_slot_machine_says_what_the_ledger_pays(open_casino):
    casino = await open_casino(RICH)
    ann, wins = await casino.guest("Ann"), 0
    for moves in [["max"], ["bet", "bet", "spin"]] * 20:
        coins = ann.coins
        await ann.do("/arcade slotmachine")
        for move in moves:
            await ann.move(move)
        await casino.wait(IDLE_MS)
        staked, paid = int(ann.round.staked), int(ann.round.paid)
        assert ann.coins == coins - staked + paid
        assert f" {paid or staked} " in ann.messages[-1]
        wins += paid > staked
    assert wins


async def test_no_other_item_can_be_slipped_into_double_or_nothing(casino):
    ann, gold = await casino.guest("Ann"), "item minecraft:gold_ingot"
    casino.house.bank.transfer(ledger.Account.MINT, ann.player, gold, 1, "start")
    ann.visit.front, ann.player.hand = "minecraft", lambda: (gold, 1)
    await ann.do("/don")
    assert gold not in ann.status.things
    ann.player.hand = lambda: ("item minecraft:diamond", 8)
    await ann.move(ann.round.offers[0])
    await casino.wait(IDLE_MS)
    assert (ann.status.things["item minecraft:diamond"], ann.status.things.get(gold, 0) in (0, 2)) == (8, True)


def test_a_deleted_slot_symbol_stays_deleted_through_an_upgrade(tmp_path):
    home.prepare(tmp_path)
    file = tmp_path / "modules/slots/config.yml"
    config = yaml.safe_load(file.read_text(encoding="utf-8"))
    del config["symbols"]["melon"], config["jackpot"]  # a missing key is what a new release looks like
    file.write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    home.prepare(tmp_path)
    assert "jackpot" in yaml.safe_load(file.read_text(encoding="utf-8"))
    assert "melon" not in home.load(tmp_path).games["slots"].symbols
