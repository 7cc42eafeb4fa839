"""The cabinet: a sign, the reels and a meter, with wins and features drawn over them."""

from functools import lru_cache

from croupier.core.motion import shown_between, shown_from, tween
from croupier.core.scene import AnyNode, Box, Cue, Group, Reel, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Say, Words, Worth
from croupier.games.casino.machine import feature_bar, looks, motions, panel, wins
from croupier.games.casino.machine.names import named, title
from croupier.games.casino.machine.settings import MachineSettings
from croupier.games.casino.machine.slot import MACHINES_KEPT, Slot
from croupier.games.casino.machine.state import Play, PlayView
from croupier.games.casino.machine.timing import (
    DRAWING_MS,
    NEXT_REEL_MS,
    being_drawn,
    expansion_ms,
    reel_stops,
    showing_ms,
    wilds_ms,
)
from croupier.games.casino.machine.wins import GOLD
from croupier.kit import reels
from croupier.kit.showing import banner, pop_up

HEIGHT = 90
CENTRE = 45.5
TURN_MS, SHORTEST_TURN_MS = 1100, 420
MAX_WINS_SHOWN = 8
MAX_LIT_CELLS = 20


def draw(view: PlayView, slot: Slot, config: MachineSettings) -> Scene:
    play, machine = view.play, slot.machines[view.play.on]
    cell = min(89.6 / len(machine.reels) - 0.8, 55.5 / machine.rows, 26)
    window = reels.Window(len(machine.reels), machine.rows, round(cell, 2), CENTRE)
    nodes = _cabinet(play, slot, window)
    if play.phase in ("picking", "opening"):
        nodes += _chests(play, slot)
    elif play.phase == "spinning":
        nodes += _spinning(play, slot, window, config)
    elif play.phase == "falling":
        nodes += _falling(play, slot, window)
    else:
        nodes += _landed(play, slot, window, config)
    nodes += _banner(play, slot, config)
    return Scene(_height(slot), tuple(nodes), panel.panel(view, slot), _cues(play, slot, config))


def _height(slot: Slot) -> int:
    return HEIGHT + (0 if slot.cabinet.is_classic else feature_bar.HEIGHT)


def _cabinet(play: Play, slot: Slot, window: reels.Window) -> list[AnyNode]:
    look, height = slot.looks[play.on], _height(slot)
    name: Words = title(slot.main)
    if play.free_played and play.phase != "over":
        name = Say("machine.free-spin", number=play.free_played, of=play.free_played + play.free_left)
    sign: list[AnyNode] = [
        Box("sign", 50, 8.6, 92, 13, fill=look.colour, radius=3),
        Sprite("lights", 50, 8.6, looks.LIGHTS, 92, 13),
        Text("name", 50, 8.6, name, 6, ink="#ffffff", width=84),
    ]
    if look.backdrop:
        sign = [
            Sprite("backdrop", 50, height / 2, look.backdrop, 99, height - 1),
            Box("sign-rim", 50, 9, 56, 10.6, fill=GOLD, radius=5.3),
            Box("sign", 50, 9, 54.8, 9.4, fill=look.shade(0.5), radius=4.7),
            Text("name", 50, 9, name, 5.4, ink="#ffffff", width=49),
        ]
    width, high = (88.8, 52) if play.phase in ("picking", "opening") else (window.width, window.height)
    total, foot = Worth(play.won / slot.main.stake) if play.won else "–", height - 8
    meter = Say("machine.total-meter" if play.free_played else "machine.win-meter")
    grows = (pop_up(play.since_ms, 1.5),) if play.last_win and play.phase in ("showing", "expanding") else ()
    return [
        Box("cabinet", 50, height / 2, 99, height - 1, fill=look.shade(0.5), radius=4),
        *sign,
        *(_pay_glass(slot, slot.main.id if play.phase == "over" else play.on) if width < 60 else ()),
        Box("rim", 50, CENTRE, round(width + 3.2, 2), round(high + 3.2, 2), fill=GOLD, radius=2.4),
        Box("well", 50, CENTRE, round(width + 1.8, 2), round(high + 1.8, 2), fill=look.shade(0.12), radius=1.8),
        *(() if slot.cabinet.is_classic else feature_bar.feature_bar(play, slot, foot - 9.8)),
        Box("ticker", 34.5, foot, 61, 10, fill=look.shade(0.16), radius=2),
        Box("meter", 81.5, foot, 29, 10, fill=look.shade(0.16), radius=2),
        Text("meter-name", 81.5, foot - 2.5, meter, 3, ink="#c9d2e8", width=26),
        Text("meter-value", 81.5, foot + 1.8, total, 5, ink=GOLD if play.won else "#c9d2e8", width=26, tracks=grows),
    ]


@lru_cache(MACHINES_KEPT)
def _pay_glass(slot: Slot, on: str) -> tuple[AnyNode, ...]:
    """The six best symbols, in the room that a narrow window leaves."""
    look, machine = slot.looks[on], slot.machines[on]
    longest = len(machine.reels) * (machine.rows if machine.mode == "count" else 1)
    pays = [(max(rule.pays[:longest]), rule.name) for rule in machine.paytable if rule.name in look.art]
    nodes: list[AnyNode] = []
    for place, (pay, symbol) in enumerate(sorted(pays, key=lambda entry: -entry[0])[:6]):
        parts = (
            Box("plaque", 0, 0, 13, 18, fill=look.shade(0.72), radius=2),
            Sprite("symbol", 0, -2.6, look.art[symbol], 12, 12),
            Text("pay", 0, 5.6, Multiple(pay / slot.main.stake), 3.8, ink=GOLD, width=12),
        )
        nodes.append(Group(f"glass{place}", 10.5 if place < 3 else 89.5, CENTRE + 20 * (place % 3 - 1), parts))
    return tuple(nodes)


def _ticker(slot: Slot, words: Words) -> Text:
    return Text("ticker-text", 34.5, _height(slot) - 8, words, 4, ink="#ffffff", width=57)


def _spinning(play: Play, slot: Slot, window: reels.Window, config: MachineSettings) -> list[AnyNode]:
    machine, look, start = slot.machines[play.on], slot.looks[play.on], play.since_ms
    glows: list[AnyNode] = []
    spun: list[AnyNode] = []
    last_ms = start
    for reel, (stop, strip) in enumerate(zip(reel_stops(machine, play.stops, config), machine.reels, strict=True)):
        rested = play.rested[reel] if play.rested else machine.column(reel, play.before[reel])
        before, after = (
            [look.art[each] for each in column] for column in (rested, machine.column(reel, play.stops[reel]))
        )
        filler = [look.art[strip[(play.stops[reel] + at) % len(strip)]] for at in range(40)]
        spun.append(reels.spinning(window, reel, before, after, filler, start, start + stop.after_ms, config.speed))
        if stop.tense:
            glows.append(reels.suspense(window, reel, last_ms, start + stop.after_ms))
        last_ms = start + stop.after_ms
    return [*glows, *window.drums(look.drum), *spun, _ticker(slot, Say("machine.good-luck"))]


def _falling(play: Play, slot: Slot, window: reels.Window) -> list[AnyNode]:
    look, (before, after) = slot.looks[play.on], slot.windows(play)[play.window - 1 : play.window + 1]
    cleared = before.cleared(slot.machines[play.on])
    symbols = motions.falling(window, look, before.landed, cleared, after.landed, play.since_ms)
    return [*window.drums(look.drum), *symbols, _ticker(slot, Say("machine.streak", count=play.window))]


def _landed(play: Play, slot: Slot, window: reels.Window, config: MachineSettings) -> list[AnyNode]:
    machine, look, scored = slot.machines[play.on], slot.looks[play.on], slot.window(play)
    nodes: list[AnyNode] = [*window.drums(look.drum)]
    for reel, column in enumerate(scored.landed):
        label = Say("machine.reel", number=reel + 1, symbols=Joined(*map(named, column), by=", "))
        nodes.append(window.reel(reel, [look.art[symbol] for symbol in column], label=label))
    filled, lit_ms = _filled_reels(play, slot, window)
    found = wins.wins_of(play, slot)[: min(MAX_WINS_SHOWN, 44 // window.reels)]
    if not found:
        words = Say("machine.round-over" if play.won and play.phase == "over" else "machine.no-win")
        return [*nodes, *filled, _ticker(slot, Say("machine.streak", count=play.window) if play.window else words)]
    each_ms = TURN_MS
    if machine.cascade:  # The wins burst soon, so each gets its share of the time.
        each_ms = max(SHORTEST_TURN_MS, showing_ms(play, slot, config) // len(found))
    lines: list[AnyNode] = []
    captions: list[AnyNode] = []
    for place, win in enumerate(found):
        turn = reels.in_turn(place, len(found), lit_ms, each_ms)
        captions.append(
            Text(f"caption{place}", 34.5, _height(slot) - 8, win.words, 4, ink=win.ink, width=57, tracks=turn)
        )
        lines += wins.strokes(win, place, machine, window, turn)
        captions += wins.tags(win, place, machine, window, turn)
    cells = list(dict.fromkeys(cell for win in found for cell in win.cells))[:MAX_LIT_CELLS]
    # A filled reel is lit already, and its symbols must not hide a line.
    is_filled = {int(group.key.removeprefix("expanded")) for group in filled}
    lit = {(reel, row): look.art[scored.shown[reel][row]] for reel, row in cells if reel not in is_filled}
    lights = [*reels.spotlight(window, lit, look.lit, lit_ms, lines), *captions]
    if lit_ms > play.since_ms:
        lights = [Group("lights-on", 0, 0, tuple(lights), tracks=(shown_from(lit_ms),))]
    return [*reels.dimmed(nodes), *filled, *lights]


def _filled_reels(play: Play, slot: Slot, window: reels.Window) -> tuple[list[AnyNode], int]:
    """The reels that a wild or the expanding symbol fills, and the time at which the last is full."""
    look, scored, start_ms = slot.looks[play.on], slot.window(play), play.since_ms
    just_landed = play.phase == "showing" or (
        play.phase == "over" and not (play.free_played or play.chests or play.capped)
    )
    nodes: list[AnyNode] = []
    for reel, (landed, shown) in enumerate(zip(scored.landed, scored.shown, strict=True)):
        if landed != shown:
            at_ms = start_ms if just_landed else None
            nodes.append(motions.expanding(window, look, reel, landed.index(shown[0]), shown[0], at_ms))
    if not (play.expanded and (win := scored.expansion)):
        return nodes, start_ms + wilds_ms(scored) * just_landed
    for place, reel in enumerate(dict.fromkeys(reel for reel, _ in win.cells)):
        at_ms = start_ms + NEXT_REEL_MS * place if play.phase == "expanding" else None
        nodes.append(motions.expanding(window, look, reel, scored.shown[reel].index(win.symbol), win.symbol, at_ms))
    return nodes, start_ms + expansion_ms(scored) * (play.phase == "expanding")


def _chests(play: Play, slot: Slot) -> list[AnyNode]:
    nodes: list[AnyNode] = []
    look = slot.looks[play.on]
    for chest, prize in enumerate(play.chests):
        x, y, picked = 20.4 + 29.6 * (chest % 3), CENTRE + (-13 if chest < 3 else 13), chest == play.picked
        parts: list[AnyNode] = [Box("tile", 0, 0, 28, 24.6, fill=look.shade(1 if picked else 0.36), radius=2)]
        if play.picked is None:
            pop = pop_up(play.since_ms + 70 * chest)
            parts.append(Sprite("chest", 0, 0, looks.CHEST, 24, 24, tracks=(pop,)))
            move, label = f"pick {chest}", Say("machine.chest", number=chest + 1)
            nodes.append(Group(f"chest{chest}", round(x, 1), y, tuple(parts), 28, 24.6, move=move, label=label))
            continue
        pop = pop_up(play.since_ms + (0 if picked else 700))
        worth, ink = Worth(prize / slot.main.stake), GOLD if picked else "#c9d2e8"
        parts.append(Sprite("chest", 0, -3, looks.OPEN_CHEST, 18, 18, "win" if picked else "muted"))
        parts.append(Text("prize", 0, 8, worth, 5.4 if picked else 4, ink=ink, width=25, tracks=(pop,)))
        nodes.append(Group(f"chest{chest}", round(x, 1), y, tuple(parts)))
    found = Say("machine.chest-held", amount=Worth(play.last_win / slot.main.stake))
    return [*nodes, _ticker(slot, Say("machine.pick") if play.picked is None else found)]


def _banner(play: Play, slot: Slot, config: MachineSettings) -> list[AnyNode]:
    multiple = play.won / slot.main.stake
    if play.phase == "announcing":
        on = being_drawn(play)
        sign = banner(
            CENTRE - 16 * bool(on), f"+{play.added}", Say("machine.free-spins-sign"), "win", play.since_ms, 54
        )
        return [sign, _symbol_draw(play, slot, on)] if on else [sign]
    if play.phase == "over" and (multiple >= config.jackpot or play.free_played):
        headline = Say("machine.big-win") if multiple >= config.jackpot else Multiple(multiple)
        plate = banner(CENTRE, headline, Worth(multiple), "win", play.since_ms, 54)
        # It steps aside again, so that the winning lines can be read.
        return [Group("verdict", 0, 0, (plate,), tracks=(shown_between(play.since_ms, play.since_ms + 3500),))]
    return []


def _symbol_draw(play: Play, slot: Slot, on: str) -> Group:
    """A little reel of the symbols that may expand, which stops on the one that was drawn."""
    look, symbols, drawn = slot.looks[on], slot.machines[on].expanding, play.expanding(on)
    strip = tuple(look.art[symbol] for symbol in symbols)
    stop, done_ms = symbols.index(drawn), play.since_ms + DRAWING_MS
    roll = tween("number", stop + 14, stop, play.since_ms, DRAWING_MS)
    words = Say("machine.symbol-expands", symbol=named(drawn))
    parts = (
        Box("frame", 0, 0, 54, 31, fill=GOLD, radius=2.6),
        Box("face", 0, 0, 52.4, 29.4, fill=look.shade(0.3), radius=2),
        Reel("symbols", 0, -3.4, strip, 20, 20, 1, stop, tracks=(roll,)),
        Text("name", 0, 10.4, words, 4.2, ink=GOLD, width=49, tracks=(shown_from(done_ms),)),
    )
    return Group("draw", 50, CENTRE + 11.5, parts, tracks=(pop_up(play.since_ms),))


def _cues(play: Play, slot: Slot, config: MachineSettings) -> tuple[Cue, ...]:
    sounds, at_ms, machine = config.sounds, play.since_ms, slot.machines[play.on]
    if play.phase == "spinning":
        cues, landed = [Cue(at_ms, sounds.spin)], 0
        for stop, column in zip(reel_stops(machine, play.stops, config), machine.window(play.stops), strict=True):
            scatters = sum(rule.symbol in column for rule in machine.scatters)
            cues.append(Cue(at_ms + stop.after_ms, sounds.scatter.higher(3 * landed) if scatters else sounds.stop))
            landed += scatters
        return tuple(cues)
    if play.phase == "falling":
        landed_ms = at_ms + motions.BURST_MS + motions.DROP_MS
        return Cue(at_ms, sounds.burst.higher(2 * min(play.window - 1, 6))), Cue(landed_ms, sounds.stop)
    if play.phase == "expanding":
        return Cue(at_ms, sounds.expand), Cue(at_ms + expansion_ms(slot.window(play)), sounds.win, "win")
    fills = wilds_ms(slot.window(play)) and play.phase in ("showing", "over")
    return (*[Cue(at_ms, sounds.expand)] * bool(fills), *_result_cues(play, slot, config))


def _result_cues(play: Play, slot: Slot, config: MachineSettings) -> tuple[Cue, ...]:
    sounds, at_ms = config.sounds, play.since_ms
    if play.phase == "over" and play.won:
        multiple = play.won / slot.main.stake
        if multiple >= config.jackpot:
            return (Cue(at_ms, sounds.jackpot, "jackpot"),)
        return (Cue(at_ms, sounds.win, "win" if multiple > 1 else ""),)
    if play.phase in ("announcing", "picking"):
        return (Cue(at_ms, sounds.feature, "win"),)
    if play.phase == "opening":
        return (Cue(at_ms, sounds.pick),)
    return (Cue(at_ms, sounds.win),) if play.last_win else ()
