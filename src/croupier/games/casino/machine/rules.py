from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times
from croupier.core.options import Choice, Option, Pick
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Percent, Say, Words
from croupier.games.casino.machine import board, panel
from croupier.games.casino.machine.floor import PRIZES, Slot, slots
from croupier.games.casino.machine.looks import fixed_pictures
from croupier.games.casino.machine.settings import MachineSettings
from croupier.games.casino.machine.state import Play, PlayView
from croupier.games.casino.machine.timing import reel_stops
from croupier.kit.reels import SETTLE_MS

PAUSE_MS = 350
OPENING_MS = 2200
ANNOUNCING_MS = 2000
PICKS = tuple(Offer(f"pick {chest}") for chest in range(len(PRIZES)))
SKIP = (Offer("skip"),)


class VideoSlot(Game[MachineSettings, Play, PlayView]):
    """Every phase ends by itself, so a round is played out the same whether or not its player stays."""

    state_type = Play

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return slots(self.config)

    def options(self) -> Sequence[Option]:
        picks = tuple(map(_pick, self.slots.values()))
        return (Choice("machine", Say("machine.machine"), picks, default=picks[0].value),) if picks else ()

    def unavailable(self, setup: Setup) -> Words | None:
        return None if self.slots else Say("machine.none")

    def top_multiple(self, setup: Setup) -> Fraction:
        """Room for the paid spin and one free spin. Later ones are played while the cap leaves room for them."""
        if not self.slots:
            return Fraction(0)
        slot = self._chosen(setup)
        free = max(slot.ceilings.values()) if any(slot.returns.offspring[0]) else 0
        return (slot.ceilings[slot.main.id] + free) / slot.main.stake

    def pays(self) -> Sequence[Fact]:
        facts: list[Fact] = []
        for slot in self.slots.values():
            facts.append(Fact(panel.title(slot.main), Say("machine.return", rtp=Percent(slot.returns.rtp)), "accent"))
            facts += panel.pay_table(slot, slot.main)
        return facts

    def art(self) -> Mapping[str, Art]:
        looks = [each for slot in self.slots.values() for each in slot.looks.values()]
        return fixed_pictures() | {each.art[symbol]: art for each in looks for symbol, art in each.pictures.items()}

    def start(self, setup: Setup, chance: Chance) -> Play:
        main = self._chosen(setup).main
        last = setup.memory or {}
        fits = last.get("machine") == main.id and len(last["stops"]) == len(main.reels)
        before = tuple(last["stops"]) if fits else (0,) * len(main.reels)
        stops = tuple(chance.below(len(strip)) for strip in main.reels)
        return Play(main.id, main.id, stops, before, cap=None if setup.cap is None else setup.cap * main.stake)

    def play(self, state: Play, seat: Seat, move: Move, now: Ms, chance: Chance) -> Play:
        return self._open(state, move.number, now) if move.verb == "pick" else self.wake(state, now, chance)

    def wake_at(self, state: Play) -> Ms | None:
        if state.phase == "spinning":
            machine = self.slots[state.slot].machines[state.on]
            return state.since_ms + reel_stops(machine, state.stops, self.config)[-1].after_ms + SETTLE_MS
        showing = self.config.show if state.last_win or state.added or state.chests else PAUSE_MS
        waits = {"showing": showing, "picking": self.config.pick_time, "opening": OPENING_MS}
        return None if state.phase == "over" else state.since_ms + waits.get(state.phase, ANNOUNCING_MS)

    def wake(self, state: Play, now: Ms, chance: Chance) -> Play:
        state = replace(state, since_ms=now)
        if state.phase == "spinning":
            return self._land(state, chance)
        if state.phase == "picking":
            return self._open(state, 0, now)
        if state.phase == "showing" and state.chests:
            return replace(state, phase="picking")
        if not state.owed:
            return replace(state, phase="over")
        if state.added and state.phase != "announcing":
            return replace(state, phase="announcing")
        return self._free_spin(state, chance)

    def leave(self, state: Play, seat: Seat, now: Ms, chance: Chance) -> Play:
        return state

    def idle_ms(self) -> None:
        return None

    def over(self, state: Play) -> bool:
        return state.phase == "over"

    def payouts(self, state: Play) -> Sequence[Payout]:
        paid = state.phase == "over" and state.won
        return (Times(0, state.won / self.slots[state.slot].main.stake),) if paid else ()

    def view(self, state: Play, seat: Seat | None) -> PlayView:
        hidden = (Fraction(0),) * len(state.chests)
        shown = replace(state, chests=hidden if state.picked is None else state.chests)
        return PlayView(seat is not None and state.phase != "over", shown, self.wake_at(state) or 0)

    def secrets(self, state: Play, seat: Seat | None) -> Sequence[str]:
        return ("chests",) if state.chests and state.picked is None else ()

    def offers(self, view: PlayView) -> Sequence[Offer]:
        if not view.playing:
            return ()
        return PICKS if view.play.phase == "picking" else SKIP

    def draw(self, view: PlayView) -> Scene:
        return board.draw(view, self.slots[view.play.slot], self.config)

    def memory(self, state: Play) -> dict[str, object]:
        return {"machine": state.on, "stops": list(state.stops)}

    def _chosen(self, setup: Setup) -> Slot:
        return self.slots[setup.options.get("machine") or next(iter(self.slots))]

    def _land(self, state: Play, chance: Chance) -> Play:
        slot = self.slots[state.slot]
        machine, spin = slot.machines[state.on], slot.score(state.on, state.stops)
        pay = sum((slot.line_pay(machine, won) for _, won in spin.lines), Fraction(0))
        pay += sum(rule.pay(count) for rule, count in spin.scatters) * machine.stake
        added: Counter[str] = Counter()
        for rule, count in spin.scatters:
            added[rule.target] += rule.spins(count)
        for feature in (feature for _, won in spin.lines for feature in won.features(machine)):
            added[feature.target] += feature.spins * (feature.target in slot.machines)
        expected = sum((slot.line_pick(machine, won) for _, won in spin.lines), Fraction(0))
        chests = tuple(expected * share for share in _shuffled_prizes(chance)) if expected else ()
        owed = tuple((Counter(dict(state.owed)) + added).items())
        state = replace(state, won=state.won + pay, last_win=pay, owed=owed, added=added.total(), chests=chests)
        return replace(state, phase="showing" if owed or chests or (pay and state.free_played) else "over")

    def _open(self, state: Play, chest: int, now: Ms) -> Play:
        prize = state.chests[chest]
        return replace(state, phase="opening", since_ms=now, picked=chest, won=state.won + prize, last_win=prize)

    def _free_spin(self, state: Play, chance: Chance) -> Play:
        slot, ((on, count), *later) = self.slots[state.slot], state.owed
        if state.cap is not None and state.won + slot.ceilings[on] > state.cap:
            return replace(state, phase="over", owed=(), capped=True)
        reels = slot.machines[on].reels
        return replace(
            state,
            phase="spinning",
            on=on,
            stops=tuple(chance.below(len(strip)) for strip in reels),
            before=state.stops if on == state.on else (0,) * len(reels),
            owed=(*[(on, count - 1)] * (count > 1), *later),
            free_played=state.free_played + 1,
            last_win=Fraction(0),
            added=0,
            chests=(),
            picked=None,
        )


def _shuffled_prizes(chance: Chance) -> list[Fraction]:
    """The final turn alone makes every chest as likely to hold each prize, which keeps a walk of the odds short."""
    left = list(PRIZES)
    order = [left.pop(chance.cosmetic(len(left))) for _ in PRIZES]
    turn = chance.below(len(order))
    return order[turn:] + order[:turn]


def _pick(slot: Slot) -> Pick:
    main, looks = slot.main, slot.looks[slot.main.id]
    shape = Say("machine.shape", count=main.stake, reels=len(main.reels), rows=main.rows)
    detail = (shape, Say("machine.return", rtp=Percent(slot.returns.rtp)))
    top = main.symbols[0]
    item = looks.pictures[top].item or "minecraft:gold_nugget"
    return Pick(main.id, panel.title(main), detail, item, looks.art[top], looks.colour, alias=main.name)
