"""The words beside the reels."""

from croupier.core.scene import Button, Clock, Fact, Panel
from croupier.core.words import Joined, Multiple, Percent, Say, Words, Worth
from croupier.games.casino.machine.floor import Slot
from croupier.games.casino.machine.state import PlayView
from croupier.kit.machine.model import ANY, Machine, Pattern, figure


def title(machine: Machine) -> str:
    return machine.name or machine.id


def _pattern(pattern: Pattern) -> str:
    return " ".join("–" if symbol == ANY else symbol for symbol in pattern)


def _by_count(awards: list[tuple[int, Words]]) -> Words:
    return Joined(*(Joined(count, award, by=": ") for count, award in awards), by=" · ")


def pay_table(slot: Slot, machine: Machine) -> list[Fact]:
    """In multiples of the whole stake."""
    stake, facts = slot.main.stake, []
    for rule in machine.paytable:
        runs: list[tuple[int, Words]] = [(run, Multiple(pay / stake)) for run, pay in enumerate(rule.pays, 1) if pay]
        facts.append(Fact(rule.name, _by_count(runs)))
    for scatter in machine.scatters:
        name = Say("machine.anywhere", symbol=scatter.symbol)
        if any(scatter.pays):
            pays = enumerate(scatter.pays, 1)
            facts.append(Fact(name, _by_count([(n, Multiple(pay * machine.stake / stake)) for n, pay in pays if pay])))
        for count, spins in enumerate(scatter.freespins, 1):
            if spins and spins != scatter.spins(count - 1):
                facts.append(Fact(Joined(count, name, by=" × "), Say("machine.free-spins", count=spins)))
    facts += [
        Fact(_pattern(rule.pattern), Say("machine.boost", times=figure(rule.value))) for rule in machine.multipliers
    ]
    for feature in (*machine.minigames, *machine.freespins):
        award: Words = Multiple(slot.returns.cabinet.flat_pay(feature) / stake)
        if feature.target in slot.machines:
            award = Say("machine.free-spins", count=feature.spins)
        elif feature in machine.minigames:
            award = Say("machine.prize-pick", mean=award)
        facts.append(Fact(_pattern(feature.pattern), award))
    return facts


def panel(view: PlayView, slot: Slot) -> Panel:
    play = view.play
    facts = [
        Fact(Say("machine.lines"), str(slot.machines[play.on].stake)),
        Fact(Say("machine.machine-return"), Percent(slot.returns.rtp)),
    ]
    if play.free_played or play.owed:
        facts.append(Fact(Say("machine.spins-left"), str(play.free_left), "accent"))
    skips = view.playing and play.phase != "picking"
    label = Say("machine.stop" if play.phase == "spinning" else "machine.continue")
    return Panel(
        _status(view, slot),
        (Button(label, "skip"),) if skips else (),
        tuple(facts),
        tuple(pay_table(slot, slot.machines[play.on])),
        Clock(Say("machine.pick"), play.since_ms, view.next_ms) if play.phase == "picking" else None,
    )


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
    return Say("machine.spinning" if play.phase == "spinning" else "machine.pick-next")
