"""A busy house gathers its rounds' wakes into beats."""

import gc
import json
import weakref

import pytest

from croupier.house.money import proof
from croupier.house.rounds.beats import BEAT_MS, FEWEST_ROUNDS, can_wait


@pytest.fixture
async def casino(casino):
    casino.house.committer.rounds_in_play = lambda: FEWEST_ROUNDS
    await casino.wait(2 * BEAT_MS - casino.clock.now() % (2 * BEAT_MS))
    return casino


async def lateness_of_steps(casino, guest):
    """How late each wake is run, up to the player's next decision or the end."""
    round, late = guest.place.round, []
    while (due_ms := round.play.wake_at()) is not None and not guest.round.offers:
        began_ms = casino.clock.now() - round.now()
        while round.play.now < due_ms:
            await casino.wait(1)
        late.append(casino.clock.now() - began_ms - due_ms)
        assert casino.clock.now() % (2 * BEAT_MS) == 0
    return late


async def test_a_busy_house_runs_wakes_on_a_beat_and_those_of_a_race_at_their_time(casino):
    ann, bob, cara, dan = guests = [await casino.guest(name) for name in ("Ann", "Bob", "Cara", "Dan")]
    for guest, line in zip(guests, ("/hilo 10", "/hilo 10", "/hilo 10", "/crash 10"), strict=True):
        await casino.wait(3)
        await guest.do(line)
    due_ms = ann.place.round.play.wake_at()
    await cara.do("/leave")
    shown_ms = {}
    for _ in range(due_ms + BEAT_MS):
        await casino.wait(1)
        shown_ms |= {each: casino.clock.now() for each in (ann, bob) if each.round.offers and each not in shown_ms}
    assert shown_ms[ann] == shown_ms[bob] and shown_ms[ann] % BEAT_MS == 0
    assert ann.place.round.play.now == bob.place.round.play.now == due_ms
    assert cara.round.over and not can_wait(dan.round.entry.game.traits)


async def test_a_reveal_goes_by_the_nearest_even_beat_and_its_round_verifies(casino):
    ann, late = await casino.guest("Ann"), []
    for _ in range(8):
        await casino.wait(1013)
        await ann.do("/blackjack 10")
        while not ann.round.over:
            late += await lateness_of_steps(casino, ann)
            if ann.round.offers:
                await ann.move("stand")
        record = ann.place.last.record
        assert record.clock_ms >= record.step_ms
        proof.verify(json.dumps(await casino.house.proofs.proof(None, ann.round.id)), casino.house.catalogue.listings)
    assert -BEAT_MS <= min(late) < 0 < max(late) <= BEAT_MS


async def test_a_move_right_after_an_early_wake_counts_at_that_wake_and_can_end_the_round(casino):
    ann = await casino.guest("Ann")
    for _ in range(50):
        await casino.wait(1013)
        await ann.do("/hilo 10")
        await lateness_of_steps(casino, ann)
        await casino.wait(70)
        await ann.move(next(move for move in ann.round.offers if move.startswith(("higher", "lower"))))
        late = await lateness_of_steps(casino, ann)
        if "cashout" in ann.round.offers and late[-1] < 0:
            break
        if not ann.round.over:
            await ann.do("/leave")
    woke_ms, chips = ann.place.round.play.now, ann.chips
    await ann.move("cashout")
    assert ann.round.over and ann.chips > chips
    assert ann.place.last.record.journal[-1].at_ms == ann.place.last.record.clock_ms == woke_ms


@pytest.mark.parametrize("wait_ms", range(1, 2 * BEAT_MS, 14))
async def test_a_player_with_a_move_to_make_loses_no_time(casino, wait_ms):
    ann = await casino.guest("Ann")
    await casino.wait(wait_ms)
    await ann.do("/slots 10")
    await casino.wait(ann.place.round.play.wake_at() - 1)
    assert "spin" in ann.round.offers


async def test_a_finished_round_is_freed_without_the_cycle_collector(casino):
    ann = await casino.guest("Ann")
    gc.disable()
    try:
        await ann.do("/slots 10")
        round = weakref.ref(ann.place.round)
        await casino.wait(60_000)
        await ann.do("/slots 10")
        await casino.wait(60_000)
        assert round() is None
    finally:
        gc.enable()
