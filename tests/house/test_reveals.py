"""For a client that waits until each is due, the steps of a reveal that only show something are played ahead."""

import json
import random

import pytest

from croupier.app import catalogue
from croupier.house.money.proof import verify
from tests.support.house import Guest
from tests.support.play import random_options

BANK = {"bank": {"enabled": True, "seeds": {"default": 100_000_000}}}
MOST_MOVES = 12


async def patient_guest(casino, name="Ann"):
    guest = await casino.guest(name)
    guest.visit.waits_until_due = True
    return guest


def frames(statuses):
    """All that they show, in order: when, the scene, the offers, and the money."""
    shown = {}
    for status in statuses:
        round = status.round
        shown[round.id, round.step_ms] = round.scene, round.offers, round.paid, status.balances
        shown |= {(round.id, step.at_ms): (step.scene, (), round.paid, status.balances) for step in round.later}
    return shown


async def play_round(guest, entry, seed):
    """Returns the statuses, and the proof."""
    chance, casino, first = random.Random(seed), guest.casino, len(guest.statuses)
    options = " ".join(random_options(entry.game, chance).values())
    await guest.do(f"{entry.command} 10 {options}")
    for _ in range(MOST_MOVES):
        await casino.wait(10_000)
        if guest.round.offers:
            await guest.move(chance.choice(guest.round.offers))
    if not guest.round.over:
        await guest.do("/leave")
    proof = None if guest.round.paused else await casino.house.proofs.proof(None, guest.round.id)
    return guest.statuses[first:], proof


@pytest.mark.parametrize("config", [{}, BANK])
async def test_every_casino_game_shows_and_pays_the_same_at_the_same_times_in_fewer_statuses(open_casino, config):
    stepwise = await (await open_casino({"config.yml": config})).guest("Ann")
    ahead, saving = await patient_guest(await open_casino({"config.yml": config})), set()
    for id, listing in catalogue.listings().items():
        if (listing.family, listing.seating, listing.stake) != ("casino", "solo", "typed"):
            continue
        for seed in range(2):
            wanted, wanted_proof = await play_round(stepwise, stepwise.casino.house.catalogue[id], seed)
            sent, proof = await play_round(ahead, ahead.casino.house.catalogue[id], seed)
            assert frames(sent) == frames(wanted) and proof == wanted_proof, id
            assert all(status.round.step_ms <= status.round.now_ms for status in sent), id
            saving |= {id} if len(sent) < len(wanted) else set()
    assert saving >= {"blackjack", "baccarat"}
    assert ("keno" in saving) == (config is not BANK), "a bank covers Keno step by step"


async def keno(casino):
    """A guest who has been sent the draw, and has seen its second step."""
    ann = await patient_guest(casino)
    await ann.do("/keno 10")
    while not ann.round.later:
        await ann.move(ann.round.offers[-1])
    steps, sent = ann.round.later, len(ann.statuses)
    await casino.wait(steps[0].at_ms - ann.round.now_ms)
    assert len(steps) > 2 and len(ann.statuses) == sent
    return ann, steps


async def assert_ends_well(ann):
    await ann.casino.wait(60_000)
    assert ann.round.over
    proof = await ann.casino.house.proofs.proof(None, ann.round.id)
    assert not verify(json.dumps(proof), catalogue.listings()).voided


async def test_a_status_in_the_middle_shows_the_step_that_is_due_to_any_client(casino):
    ann, steps = await keno(casino)
    other = await Guest(casino, ann.token).connect()
    assert (other.round.scene, other.round.later) == (steps[0].scene, steps[1:])
    await assert_ends_well(other)


async def test_leaving_in_the_middle_ends_the_round_at_once(casino):
    ann, steps = await keno(casino)
    await ann.do("/leave")
    assert ann.round.over and not ann.round.later and ann.round.now_ms >= steps[-1].at_ms
    await assert_ends_well(ann)


async def test_a_round_that_is_called_off_in_the_middle_shows_no_more_steps(casino):
    ann, _ = await keno(casino)
    casino.house.runner.void(ann.place.round, "error")
    await casino.settle()
    assert ann.round.over and not ann.round.later and ann.chips == 1000


@pytest.mark.parametrize("clean", [False, True])
async def test_a_restart_in_the_middle_takes_back_no_step_that_was_sent(casino, clean):
    ann, steps = await keno(casino)
    await casino.restart(clean)
    assert ann.round.scene == steps[-1].scene and ann.round.now_ms >= steps[-1].at_ms
    await assert_ends_well(ann)


async def test_each_step_of_an_automatic_run_has_its_stop_button(casino):
    ann = await patient_guest(casino)
    await ann.do("/auto 2 on baccarat 10 player")
    await casino.wait(1000)
    buttons = {step.scene.panel.buttons for status in ann.statuses if status.round for step in status.round.later}
    assert buttons == {(ann.status.run.stop,)}
