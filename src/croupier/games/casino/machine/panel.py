"""The words beside the reels."""

from functools import lru_cache

from croupier.core.scene import Button, Clock, Fact, Panel
from croupier.core.words import Percent, Say, Words, Worth
from croupier.games.casino.machine.pays import pay_table
from croupier.games.casino.machine.slot import MACHINES_KEPT, Slot
from croupier.games.casino.machine.state import PlayView


def panel(view: PlayView, slot: Slot) -> Panel:
    play = view.play
    # Once the round is over, the pay table is that of the next bet.
    on = slot.main.id if play.phase == "over" else play.on
    machine = slot.machines[on]
    facts = [Fact(Say("machine.lines"), str(len(machine.lines)))] if machine.lines else []
    if machine.mode == "ways":
        facts.append(Fact(Say("machine.ways"), str(machine.rows ** len(machine.reels))))
    if slot.rtp is not None:  # The house shows a cascade's, once a worker has found it.
        facts.append(Fact(Say("machine.machine-return"), Percent(slot.rtp)))
    if play.phase != "over" and (play.free_played or play.owed):
        facts.append(Fact(Say("machine.spins-left"), str(play.free_left), "accent"))
        facts.append(Fact(Say("machine.total-meter"), Worth(play.won / slot.main.stake), "accent"))
    skips = view.playing and play.phase != "picking"
    label = Say("machine.stop" if play.phase == "spinning" else "machine.continue")
    return Panel(
        _status(view, slot),
        (Button(label, "skip"),) if skips else (),
        tuple(facts),
        _pays(slot, on),
        Clock(Say("machine.pick"), play.since_ms, view.next_ms) if play.phase == "picking" else None,
    )


@lru_cache(MACHINES_KEPT)
def _pays(slot: Slot, on: str) -> tuple[Fact, ...]:
    return tuple(pay_table(slot, slot.machines[on]))


def _status(view: PlayView, slot: Slot) -> Words:
    play, stake = view.play, slot.main.stake
    if play.phase == "over":
        total = Worth(play.won / stake)
        return Say("machine.capped" if play.capped else "game.won" if play.won else "game.lost", amount=total)
    if play.phase == "picking":
        return Say("machine.pick-one")
    if play.phase == "opening":
        return Say("machine.chest-held", amount=Worth(play.last_win / stake))
    if play.added:
        return Say("machine.spins-won", count=play.added)
    if play.free_played:
        return Say("machine.free-spin", number=play.free_played, of=play.free_played + play.free_left)
    if play.phase == "spinning":
        return Say("machine.spinning")
    return Say("machine.pick-next" if play.chests else "machine.falling")
