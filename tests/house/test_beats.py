"""A busy house gathers its rounds' wakes into beats."""

import gc
import json
import weakref

import pytest

from croupier.house.money import proof
from croupier.house.rounds import beats
from croupier.house.rounds.beats import BEAT_MS, FEWEST_ROUNDS, LONG_BEAT_MS, can_wait
from tests.support.house import Guest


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


async def patient_guest(casino, name):
    guest = await casino.guest(name)
    guest.visit.waits_until_due = True
    return guest


async def lateness_in_blackjack(casino, guest):
    """Of every step of eight rounds, each of which has to verify."""
    late = []
    for _ in range(8):
        await casino.wait(1013)
        await guest.do("/blackjack 10")
        while not guest.round.over:
            late += await lateness_of_steps(casino, guest)
            assert guest.round.step_ms - guest.round.now_ms == -late[-1]
            if guest.round.offers:
                await guest.move("stand")
        record = guest.place.last.record
        assert record.clock_ms >= record.step_ms
        proof.verify(json.dumps(await casino.house.proofs.proof(None, guest.round.id)), casino.house.catalogue.listings)
    return late


async def test_a_reveal_goes_by_the_nearest_even_beat_while_any_client_would_show_it_at_once(casino):
    ann = await patient_guest(casino, "Ann")
    await Guest(casino, ann.token).connect()
    late = await lateness_in_blackjack(casino, ann)
    assert -BEAT_MS <= min(late) < 0 < max(late) <= BEAT_MS


@pytest.mark.parametrize("rounds", [2, FEWEST_ROUNDS])
async def test_a_client_that_waits_until_a_step_is_due_gets_it_a_long_beat_ahead_and_never_late(casino, rounds):
    casino.house.committer.rounds_in_play = lambda: rounds
    late = await lateness_in_blackjack(casino, await patient_guest(casino, "Ann"))
    assert -LONG_BEAT_MS < min(late) < -2 * BEAT_MS and max(late) <= 0


async def test_a_long_beat_that_is_full_leaves_the_rest_to_the_short_ones(casino, monkeypatch):
    monkeypatch.setattr(beats, "MOST_IN_A_LONG_BEAT", 2)
    timers, start_ms, ran = beats.Beats(casino.clock, casino.house.committer), casino.clock.now(), []
    assert start_ms % LONG_BEAT_MS == 2 * BEAT_MS
    for _ in range(3):
        timers.call_later(410, lambda: ran.append(casino.clock.now() - start_ms), LONG_BEAT_MS)
    await casino.wait(1000)
    assert ran == [200, 200, 400]


async def test_an_automatic_run_leaves_a_result_up_for_its_whole_pause_though_it_came_early(casino):
    ann = await patient_guest(casino, "Ann")
    await ann.do("/auto 6 on coinflip 10 heads")
    await casino.wait(120_000)
    shown = [(status.sent_ms, status.round) for status in ann.statuses if status.round]
    ends = {round.id: (sent_ms, round.step_ms - round.now_ms) for sent_ms, round in reversed(shown) if round.over}
    starts = sorted(sent_ms for sent_ms, round in shown if not round.now_ms)
    pauses = [start - sum(end) for end, start in zip(sorted(ends.values()), starts[1:], strict=False)]
    assert max(early_ms for _, early_ms in ends.values()) > BEAT_MS
    assert pauses == [casino.house.config.settings.again.delay] * 5


@pytest.mark.parametrize("line", ["/blackjack 10", "/keno 10", "/hilo 10", "/videopoker 10"])
async def test_a_crash_takes_back_no_step_of_a_reveal_though_only_its_time_was_stored(casino, line):
    ann, from_wakes = await patient_guest(casino, "Ann"), 0
    await ann.do(line)
    while not ann.round.over:
        casino.house.committer.rounds_in_play = lambda: FEWEST_ROUNDS
        shown = ann.round
        await (ann.move(shown.offers[-1]) if shown.offers else ann.do("/balance"))
        while not (ann.round.over or ann.round.offers) and ann.round.step_ms == shown.step_ms:
            await casino.wait(BEAT_MS)
        for _ in range(3):
            await casino.wait(0 if ann.round.offers else LONG_BEAT_MS)
        [(row,)] = await casino.database.query("SELECT record FROM open_rounds UNION ALL SELECT record FROM rounds")
        from_wakes += json.loads(row).get("step_ms", 0) < ann.round.step_ms
        shown = ann.round
        await casino.restart()
        assert (ann.round.scene, ann.round.offers, ann.round.step_ms) == (shown.scene, shown.offers, shown.step_ms)
    assert from_wakes
    assert not await casino.database.query("SELECT * FROM wakes")
    proof.verify(json.dumps(await casino.house.proofs.proof(None, ann.round.id)), casino.house.catalogue.listings)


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
