"""The cabinet: a sign, the reels and a meter, with wins and features drawn over them."""

from fractions import Fraction
from typing import NamedTuple

from croupier.core.motion import shown_between
from croupier.core.scene import AnyNode, Box, Cue, Group, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Say, Words, Worth
from croupier.games.casino.machine import looks, panel
from croupier.games.casino.machine.floor import Slot
from croupier.games.casino.machine.settings import MachineSettings
from croupier.games.casino.machine.state import Play, PlayView
from croupier.games.casino.machine.timing import reel_stops
from croupier.kit import reels
from croupier.kit.machine.model import ANY, Machine, figure
from croupier.kit.showing import banner, pop_up

HEIGHT = 90
CENTRE = 45.5
GOLD = "#ffcf40"
TURN_MS = 1100
MAX_WINS_SHOWN = 8
MAX_LIT_CELLS = 20


class Win(NamedTuple):
    pay: Fraction
    cells: list[reels.Cell]
    words: Words
    line: int | None = None
    times: Fraction = Fraction(1)


def draw(view: PlayView, slot: Slot, config: MachineSettings) -> Scene:
    play, machine = view.play, slot.machines[view.play.on]
    cell = min(89.6 / len(machine.reels) - 0.8, 55.5 / machine.rows, 26)
    window = reels.Window(len(machine.reels), machine.rows, round(cell, 2), CENTRE)
    nodes = _cabinet(play, slot, window)
    if play.phase in ("picking", "opening"):
        nodes += _chests(play, slot)
    elif play.phase == "spinning":
        nodes += _spinning(play, slot, window, config)
    else:
        nodes += _landed(play, slot, window)
    return Scene(HEIGHT, (*nodes, *_banner(play, slot, config)), panel.panel(view, slot), _cues(play, slot, config))


def _cabinet(play: Play, slot: Slot, window: reels.Window) -> list[AnyNode]:
    look = slot.looks[play.on]
    name: Words = panel.title(slot.main)
    if play.free_played and play.phase != "over":
        name = Say("machine.free-spin", number=play.free_played, of=play.free_played + play.free_left)
    width, height = (88.8, 52) if play.phase in ("picking", "opening") else (window.width, window.height)
    total = Worth(play.won / slot.main.stake) if play.won else "–"
    return [
        Box("cabinet", 50, HEIGHT / 2, 99, HEIGHT - 1, fill=look.shade(0.5), radius=4),
        *(_pay_glass(slot, play.on) if width < 60 else ()),
        Box("sign", 50, 8.6, 92, 13, fill=look.colour, radius=3),
        Sprite("lights", 50, 8.6, looks.LIGHTS, 92, 13),
        Text("name", 50, 8.6, name, 6, ink="#ffffff", width=84),
        Box("rim", 50, CENTRE, round(width + 3.2, 2), round(height + 3.2, 2), fill=GOLD, radius=2.4),
        Box("well", 50, CENTRE, round(width + 1.8, 2), round(height + 1.8, 2), fill=look.shade(0.12), radius=1.8),
        Box("ticker", 34.5, 82, 61, 10, fill=look.shade(0.16), radius=2),
        Box("meter", 81.5, 82, 29, 10, fill=look.shade(0.16), radius=2),
        Text("meter-name", 81.5, 79.5, Say("machine.win-meter"), 3, ink="#c9d2e8", width=26),
        Text("meter-value", 81.5, 83.8, total, 5, ink=GOLD if play.won else "#c9d2e8", width=26),
    ]


def _pay_glass(slot: Slot, on: str) -> list[AnyNode]:
    """The six best symbols, in the room that a narrow window leaves."""
    look, machine = slot.looks[on], slot.machines[on]
    pays = [(max(rule.pays[: len(machine.reels)]), rule.name) for rule in machine.paytable if rule.name in look.art]
    nodes: list[AnyNode] = []
    for place, (pay, symbol) in enumerate(sorted(pays, key=lambda entry: -entry[0])[:6]):
        parts = (
            Box("plaque", 0, 0, 13, 18, fill=look.shade(0.72), radius=2),
            Sprite("symbol", 0, -2.6, look.art[symbol], 12, 12),
            Text("pay", 0, 5.6, Multiple(pay / slot.main.stake), 3.8, ink=GOLD, width=12),
        )
        nodes.append(Group(f"glass{place}", 10.5 if place < 3 else 89.5, CENTRE + 20 * (place % 3 - 1), parts))
    return nodes


def _ticker(words: Words) -> Text:
    return Text("ticker-text", 34.5, 82, words, 4, ink="#ffffff", width=57)


def _column(slot: Slot, on: str, reel: int, stop: int) -> list[str]:
    return [slot.looks[on].art[symbol] for symbol in slot.machines[on].column(reel, stop)]


def _spinning(play: Play, slot: Slot, window: reels.Window, config: MachineSettings) -> list[AnyNode]:
    machine, look, start = slot.machines[play.on], slot.looks[play.on], play.since_ms
    glows: list[AnyNode] = []
    spun: list[AnyNode] = []
    last_ms = start
    for reel, (stop, strip) in enumerate(zip(reel_stops(machine, play.stops, config), machine.reels, strict=True)):
        before, after = (_column(slot, play.on, reel, stops[reel]) for stops in (play.before, play.stops))
        filler = [look.art[strip[(play.stops[reel] + at) % len(strip)]] for at in range(40)]
        spun.append(reels.spinning(window, reel, before, after, filler, start, start + stop.after_ms, config.speed))
        if stop.tense:
            glows.append(reels.suspense(window, reel, last_ms, start + stop.after_ms))
        last_ms = start + stop.after_ms
    return [*glows, *window.drums(look.drum), *spun, _ticker(Say("machine.good-luck"))]


def _landed(play: Play, slot: Slot, window: reels.Window) -> list[AnyNode]:
    machine, look = slot.machines[play.on], slot.looks[play.on]
    nodes: list[AnyNode] = [*window.drums(look.drum)]
    for reel, stop in enumerate(play.stops):
        symbols = Joined(*map(panel.named, machine.column(reel, stop)), by=", ")
        label = Say("machine.reel", number=reel + 1, symbols=symbols)
        nodes.append(window.reel(reel, _column(slot, play.on, reel, stop), label=label))
    wins = _wins(play, slot, machine)[: min(MAX_WINS_SHOWN, 44 // window.reels)]
    if not wins:
        return [*nodes, _ticker(Say("machine.round-over" if play.won and play.phase == "over" else "machine.no-win"))]
    lines: list[AnyNode] = []
    captions: list[AnyNode] = []
    for place, win in enumerate(wins):
        turn = reels.in_turn(place, len(wins), play.since_ms, TURN_MS)
        ink = GOLD if win.line is None else reels.LINE_INKS[win.line % len(reels.LINE_INKS)]
        captions.append(Text(f"caption{place}", 34.5, 82, win.words, 4, ink=ink, width=57, tracks=turn))
        if win.line is not None:
            rows = machine.lines[win.line]
            lines.append(reels.payline(window, f"line{place}", rows, ink, *turn))
            at = round(window.x - window.width / 2 - 1.2, 2), window.y_of(rows[0])
            number = str(win.line + 1)
            captions.append(Box(f"tag{place}", *at, 5.4, 5.4, "plain", ink, 2.7, number, 3.2, "#141326", tracks=turn))
        if win.times != 1:
            reel, row = win.cells[-1]
            at = round(window.x_of(reel) + window.cell * 0.3, 2), round(window.y_of(row) - window.cell * 0.36, 2)
            times = f"×{figure(win.times)}"
            captions.append(Box(f"times{place}", *at, 10, 6.4, "plain", GOLD, 3, times, 4.6, "#3a2500", tracks=turn))
    shown = machine.window(play.stops)
    cells = list(dict.fromkeys(cell for win in wins for cell in win.cells))[:MAX_LIT_CELLS]
    lit = {(reel, row): look.art[shown[reel][row]] for reel, row in cells}
    return [*reels.dimmed(nodes), *reels.spotlight(window, lit, look.lit, play.since_ms, lines), *captions]


def _wins(play: Play, slot: Slot, machine: Machine) -> list[Win]:
    """Features first, then the best pays."""
    spin, shown, stake = slot.score(play.on, play.stops), machine.window(play.stops), slot.main.stake
    features: list[Win] = []
    pays: list[Win] = []
    for scatter, count in spin.scatters:
        cells = [(reel, row) for reel, col in enumerate(shown) for row, at in enumerate(col) if at == scatter.symbol]
        pay = scatter.pay(count) * machine.stake
        awards: list[Words] = [Worth(pay / stake)] if pay else []
        awards += [Say("machine.free-spins", count=scatter.spins(count))] if scatter.spins(count) else []
        words = Say(
            "machine.scatter-win", number=count, symbol=panel.named(scatter.symbol), award=Joined(*awards, by=" + ")
        )
        features.append(Win(pay, cells, words))
    for line, won in spin.lines:
        pay, triggered = slot.line_pay(machine, won), won.features(machine)
        patterns = [rule.pattern for rule in triggered]
        patterns += [] if won.multiplier is None else [machine.multipliers[won.multiplier].pattern]
        used = {*range(won.run), *(at for pattern in patterns for at, wanted in enumerate(pattern) if wanted != ANY)}
        awards = [Worth(pay / stake)] if pay else []
        if slot.line_pick(machine, won):
            awards.append(Say("machine.pick") if play.picked is None else Say("machine.opened"))
        awards += [Say("machine.free-spins", count=rule.spins) for rule in triggered if rule.target in slot.machines]
        words = Say("machine.line-win", number=line + 1, award=Joined(*awards, by=" + "))
        win = Win(pay, [(reel, machine.lines[line][reel]) for reel in sorted(used)], words, line, won.times(machine))
        if awards:
            (features if triggered else pays).append(win)
    return features + sorted(pays, key=lambda win: -win.pay)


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
    return [*nodes, _ticker(Say("machine.pick") if play.picked is None else found)]


def _banner(play: Play, slot: Slot, config: MachineSettings) -> list[AnyNode]:
    multiple = play.won / slot.main.stake
    if play.phase == "announcing":
        return [banner(CENTRE, f"+{play.added}", Say("machine.free-spins-sign"), "win", play.since_ms, 54)]
    if play.phase == "over" and (multiple >= config.jackpot or play.free_played):
        headline = Say("machine.big-win") if multiple >= config.jackpot else Multiple(multiple)
        plate = banner(CENTRE, headline, Worth(multiple), "win", play.since_ms, 54)
        # It steps aside again, so that the winning lines can be read.
        return [Group("verdict", 0, 0, (plate,), tracks=(shown_between(play.since_ms, play.since_ms + 3500),))]
    return []


def _cues(play: Play, slot: Slot, config: MachineSettings) -> tuple[Cue, ...]:
    sounds, at_ms, machine = config.sounds, play.since_ms, slot.machines[play.on]
    if play.phase == "spinning":
        cues, landed = [Cue(at_ms, sounds.spin)], 0
        for stop, column in zip(reel_stops(machine, play.stops, config), machine.window(play.stops), strict=True):
            scatters = sum(rule.symbol in column for rule in machine.scatters)
            cues.append(Cue(at_ms + stop.after_ms, sounds.scatter.higher(3 * landed) if scatters else sounds.stop))
            landed += scatters
        return tuple(cues)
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
