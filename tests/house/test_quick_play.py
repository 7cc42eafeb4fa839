"""Turbo, auto-bet and /refill."""

import json
import random

import pytest

from croupier.core.durations import HOUR_MS
from croupier.core.game import SKIP, Setup
from croupier.house.money.proof import verify
from tests.support.play import random_options

RICH = {"config.yml": {"currencies": {"chips": {"start": 100_000}}}}


async def played(casino, guest):
    await casino.settle()
    return len(await casino.house.round_store.history(guest.player, most=500))


async def after_one(casino, line="/coinflip 10 heads", name="Ann"):
    guest = await casino.guest(name)
    await guest.do(line)
    await casino.wait(10_000)
    return guest


def decisions(guest):
    return [move for move in guest.round.offers if move != SKIP]


async def test_turbo_reveals_every_solo_casino_round_in_half_a_second_and_changes_no_result(open_casino):
    slow, fast = await open_casino(RICH), await open_casino(RICH)
    calm, hasty = await slow.guest("Ann"), await fast.guest("Ann")
    await hasty.do("/turbo on")
    for entry in fast.house.catalogue.seated("solo"):
        if entry.listing.family != "casino" or entry.game.traits.keeps_pace:
            continue
        chance = random.Random(entry.id)
        words = [*["10"] * (entry.listing.stake == "typed"), *random_options(entry.game, chance).values()]
        for guest in (calm, hasty):
            await guest.do(" ".join([entry.command, *words]))
        while True:
            await fast.wait(500)
            assert hasty.round.over or decisions(hasty), entry.id
            while not (calm.round.over or decisions(calm)):
                await slow.wait(500)
            if hasty.round.over:
                break
            move = chance.choice(decisions(hasty)[-3:])
            await calm.move(move)
            await hasty.move(move)
        proofs = [
            await casino.house.proofs.proof(each.player, each.round.id)
            for casino, each in ((slow, calm), (fast, hasty))
        ]
        assert [(each["draws"], each["seats"]) for each in proofs[:1]] == [(proofs[1]["draws"], proofs[1]["seats"])]
        verify(json.dumps(proofs[1]), fast.house.catalogue.listings)


async def test_turbo_leaves_crash_alone_and_can_be_switched_off(casino):
    ann = await casino.guest("Ann")
    await ann.do("/turbo")
    await ann.do("/crash 10 2")
    assert (ann.status.turbo, ann.round.now_ms, await ann.refusal("/turbo fast")) == (True, 0, "usage")
    await ann.do("/leave")
    await ann.do("/turbo off")
    await ann.do("/race 10 2")
    await casino.wait(1000)
    assert not ann.round.over


async def test_auto_bet_repeats_the_bet_in_every_game_that_needs_no_decision(open_casino):
    casino, repeated = await open_casino(RICH), set()
    for number, entry in enumerate(casino.house.betting.games()):
        options = random_options(entry.game, random.Random(1))
        if entry.listing.stake != "typed" or entry.game.auto_moves(Setup(options)) is None:
            continue
        ann = await casino.guest(f"Player{number}")
        await ann.do("/turbo on")
        await ann.do(" ".join([entry.command, "20", *options.values()]))
        while not ann.round.over:
            await (ann.move(ann.round.offers[-1]) if decisions(ann) else casino.wait(1000))
        first = ann.place.last
        await ann.do("/auto 3")
        while ann.player.run_panel:
            await casino.wait(1000)
        last = ann.place.last
        assert (await played(casino, ann), last.record.seats[0].slip) == (4, first.record.seats[0].slip), entry.id
        assert entry.id != "keno" or last.play.state.picks == first.play.state.picks
        await ann.disconnect()
        repeated.add(entry.id)
    assert repeated >= {"roulette", "liveroulette", "wheel", "slots", "plinko", "keno", "scratch", "machine"}


async def test_a_run_shows_its_result_and_stops_with_one_press(casino):
    ann = await after_one(casino)
    await ann.do("/auto 50")
    await casino.wait(20_000)
    [stop] = (*ann.round.scene.panel.buttons, *ann.round.after)
    assert ann.round.scene.panel.facts[0].value == f"{await played(casino, ann) - 1} / 50"
    await ann.do(stop.command)
    await casino.wait(10_000)
    count = await played(casino, ann)
    await casino.wait(60_000)
    assert await played(casino, ann) == count < 20 and ann.heard("You stopped it")


@pytest.mark.parametrize(("stop", "reason"), [("stop-loss:25", "stop on loss"), ("stop-win:20", "stop on win")])
async def test_a_run_stops_on_its_limits_and_never_passes_the_loss(casino, stop, reason):
    ann = await after_one(casino)
    for _ in range(10):
        before = ann.chips
        await ann.do(f"/auto 100 {stop}")
        await casino.wait(HOUR_MS)
        if ann.heard(reason):
            break
    assert ann.chips - before == (-20 if "loss" in stop else 20)


@pytest.mark.parametrize("how", ["disconnect", "reload", "restart", "leave", "limit", "off", "other game"])
async def test_a_run_stops_by_itself(casino, how):
    ann = await after_one(casino)
    await ann.do("/auto 100")
    while not ann.round.over:
        await casino.wait(100)
    if how in ("disconnect", "reload"):
        await ann.disconnect()
        await (ann.connect() if how == "reload" else casino.settle())
    elif how == "restart":
        await casino.restart()
    elif how == "off":
        casino.write({"config.yml": {"auto": {"enabled": False}}})
        await casino.house.reload()
    else:
        await ann.do({"leave": "/leave", "limit": "/timeout 1h confirm", "other game": "/mines 10 3"}[how])
    await casino.wait(30_000)
    assert (await played(casino, ann), ann.player.run_panel) == (2, None)


async def test_a_run_obeys_the_cooldown(open_casino):
    casino = await open_casino({"config.yml": {"wager": {"cooldown": "30s"}}})
    ann = await after_one(casino)
    await ann.do("/auto 5")
    await casino.wait(75_000)
    assert await played(casino, ann) == 3


async def test_a_bad_run_is_refused_and_takes_nothing(casino):
    ann = await after_one(casino)
    lines = ("0", "101", "forever", "5 stop-loss:5", "5 martingale", "5 stop-win:-1", "stop")
    codes = ["auto-bad-count"] * 3 + ["auto-stop-loss-too-low", "usage", "not-positive", "auto-not-running"]
    assert [await ann.refusal(f"/auto {line}") for line in lines] == codes
    for line in ("/mines 10 3", "/crash 10"):
        await ann.do(line)
        await ann.do("/leave")
        assert await ann.refusal("/auto 5") == "auto-needs-decisions"


async def test_one_who_has_nothing_is_pointed_only_to_gifts_that_can_be_had(open_casino):
    casino = await open_casino({"config.yml": {"currencies": {"chips": {"start": 0, "daily": 10}}}})
    ann = await casino.guest("Ann")
    told = []
    for gift in ("/daily", "/refill", None):
        assert await ann.refusal("/mines all 24") == "nothing-left"
        told.append(ann.refusal_text.removeprefix("You have nothing left."))
        if gift:
            await ann.do(gift)
            await ann.do("/mines all 24")
            await ann.move(f"reveal {ann.place.round.play.state.mines[0]}")
            await casino.wait(5000)
    assert told == [" Claim your daily bonus. Get a refill.", " Get a refill.", ""]


async def test_a_refill_is_for_one_who_cannot_play_and_has_nothing_at_stake(open_casino):
    casino = await open_casino({"config.yml": {"currencies": {"chips": {"start": 15, "refill": {"every": "2h"}}}}})
    ann = await casino.guest("Ann")
    assert await ann.refusal("/refill") == "refill-not-needed"
    await ann.do("/mines 10 24")
    assert await ann.refusal("/refill") == "refill-at-stake"
    await ann.move(f"reveal {ann.place.round.play.state.mines[0]}")
    await ann.do("/refill")
    assert ann.chips == 105
    await ann.do("/exchange 10")
    await casino.restart()
    assert await ann.refusal("/refill") == "refill-claimed" and "2 h" in ann.refusal_text
    await casino.wait(2 * HOUR_MS)
    await ann.do("/refill")
    assert ann.chips == 105


async def test_a_run_can_name_its_own_bet(casino):
    ann = await after_one(casino)
    refused = {
        "/auto 3 on nothing 10": "auto-no-such-game",
        "/auto 3 on snake": "auto-no-such-game",
        "/auto 3 on coinflip": "auto-bet-unfinished",
        "/auto 3 on mines 10 3": "auto-needs-decisions",
        "/auto 3 on": "usage",
        "/auto 3 on limbo 5k 2": "cannot-afford",
    }
    assert {line: await ann.refusal(line) for line in refused} == refused and ann.status.screen is None
    for count, bet in enumerate(("roulette 10 red 20 17-18", "keno 10"), 1):
        await ann.do(f"/auto 2 stop-loss:500 on {bet}")
        await casino.wait(60_000)
        assert (await played(casino, ann), ann.round.game) == (1 + 2 * count, bet.split()[0])
        assert ann.status.run.ending and ann.status.run.round == ann.round.id
