"""The words beside the reels."""

from fractions import Fraction

from croupier.core.scene import Button, Clock, Fact, Panel
from croupier.core.words import Joined, Multiple, Percent, Say, Words, Worth
from croupier.games.casino.machine.floor import Slot
from croupier.games.casino.machine.state import PlayView
from croupier.kit.machine.model import ANY, Machine, Pattern, figure

# The shipped machines' names are translated. Any other stays as its owner typed it.
TITLES = {"Lucky Orchard": "orchard", "Treasure Reef": "reef"}
SYMBOLS = {"seven", "bar", "bell", "melon", "grapes", "lemon", "cherry", "gift", "star"}
SYMBOLS |= {"trident", "dolphin", "turtle", "fish", "crab", "chest", "octopus", "shell"}


def title(machine: Machine) -> Words:
    return Say(f"machine.title.{TITLES[machine.name]}") if machine.name in TITLES else machine.name or machine.id


def named(symbol: str) -> Words:
    if symbol in SYMBOLS:
        return Say(f"machine.symbol.{symbol}")
    return symbol.capitalize() if len(symbol) > 1 and symbol.islower() else symbol


def _pattern(pattern: Pattern) -> Words:
    if len(pattern) > 1 and len(set(pattern)) == 1 and ANY not in pattern:
        return Joined(len(pattern), named(pattern[0]), by=" × ")
    return Joined(*("–" if symbol == ANY else named(symbol) for symbol in pattern))


def _by_count(name: Words, multiples: list[Fraction]) -> list[Fact]:
    """One row, such as "3–5 × Crab" with a multiple for each count."""
    paying = [count for count, multiple in enumerate(multiples, 1) if multiple]
    if not paying:
        return []
    counts = f"{paying[0]}–{paying[-1]}" if len(paying) > 1 else str(paying[0])
    return [
        Fact(Joined(counts, name, by=" × "), Joined(*map(Multiple, multiples[paying[0] - 1 : paying[-1]]), by=" / "))
    ]


def pay_table(slot: Slot, machine: Machine) -> list[Fact]:
    """In multiples of the whole stake."""
    stake, facts = slot.main.stake, []
    for rule in machine.paytable:
        facts += _by_count(named(rule.name), [pay / stake for pay in rule.pays[: len(machine.reels)]])
    for scatter in machine.scatters:
        name = Say("machine.anywhere", symbol=named(scatter.symbol))
        facts += _by_count(name, [pay * machine.stake / stake for pay in scatter.pays])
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
    if play.phase != "over" and (play.free_played or play.owed):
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
