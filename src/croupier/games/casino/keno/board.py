from collections.abc import Sequence
from fractions import Fraction

from croupier.core.colours import blend
from croupier.core.motion import Key, Track, shown_from, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Percent, Say, Words, Worth
from croupier.games.casino.keno.settings import KenoSettings
from croupier.games.casino.keno.ticket import BALLS, NUMBERS, Ticket, hit_chances
from croupier.kit.colours import ink_on
from croupier.kit.showing import pop_up, result_cue, result_words

COLUMNS, PITCH, TILE = 8, 12, 10.9
RACK, PAYS = 7, 85
INK = "#10131c"


def _centre(number: int) -> tuple[float, float]:
    row, column = divmod(number - 1, COLUMNS)
    return 8 + column * PITCH, 21.5 + row * PITCH


def draw(ticket: Ticket, config: KenoSettings) -> Scene:
    row = config.pays.row(len(ticket.picks)) if ticket.picks else ()
    nodes: list[AnyNode] = [
        Box("rack", 50, RACK, 95, 10.5, "sunken", radius=5.2),
        *(_tile(number, ticket, config) for number in NUMBERS),
        *_pay_strip(ticket, row),
        *(_ball(index, ticket, config) for index in range(BALLS)),
    ]
    cues = _cues(ticket, config)
    if ticket.phase == "paid":
        at_ms, multiple = ticket.lands_ms(BALLS - 1, config), row[ticket.hits]
        cues.append(result_cue(multiple, at_ms + 200, config.sounds))
        hits = Say("keno.hits", count=ticket.hits)
        words = Joined(hits, Multiple(multiple), Worth(multiple), by=" · ") if multiple else hits
        look: Look = "win" if multiple > 1 else "panel"
        pop = pop_up(at_ms + 200)
        nodes.append(Box("verdict", 50, RACK, 95, 10.5, look, radius=5.2, text=words, size=5.6, tracks=(pop,)))
    return Scene(94, tuple(nodes), _panel(ticket, row), tuple(cues))


def _tile(number: int, ticket: Ticket, config: KenoSettings) -> Box:
    key, (x, y), text = f"tile{number}", _centre(number), str(number)
    picked, move = number in ticket.picks, f"pick {number}"
    if number in ticket.balls[: ticket.landed]:
        return Box(key, x, y, TILE, TILE, "win" if picked else "sunken")
    if picked:
        fill, label = blend(config.board.accent, "#000000", 0.12), Say("keno.picked-number", number=number)
        return Box(key, x, y, TILE, TILE, "raised", fill, text=text, size=4.8, ink=ink_on(fill), move=move, label=label)
    return Box(key, x, y, TILE, TILE, "raised", "#25386b", text=text, size=4.4, ink="#ffffff", move=move)


def _ball(index: int, ticket: Ticket, config: KenoSettings) -> Group:
    """It waits in the rack without a number, and gets one as it leaves."""
    key, x = f"ball{index}", round(9 + index * 9.1, 1)
    if index > ticket.landed + config.roll // max(1, config.pace) + 1 or not ticket.balls:
        return Group(key, x, RACK, (Sprite("shell", 0, 0, "keno/ball", 10, 10),), scale=0.8)
    number, lands_ms = ticket.balls[index], ticket.lands_ms(index, config)
    leaves_ms, (to_x, to_y) = lands_ms - config.roll, _centre(number)
    shell = "keno/hit" if index < ticket.landed and number in ticket.picks else "keno/ball"
    parts = (
        Sprite("shell", 0, 0, shell, 10, 10),
        Text("number", 0, 0, str(number), 4, ink=INK, tracks=(shown_from(leaves_ms),)),
    )
    lift = (Key(leaves_ms, 0.8), Key(leaves_ms + config.roll // 2, 1.6, "out"), Key(lands_ms, 1, "in"))
    tracks = (
        tween("x", x, to_x, leaves_ms, config.roll),
        tween("y", RACK, to_y, leaves_ms, config.roll, "in-out"),
        tween("turn", 0, 360 if to_x > x else -360, leaves_ms, config.roll),
        Track("scale", lift),
    )
    return Group(key, x, RACK, parts, tracks=tracks)


def _pay_strip(ticket: Ticket, row: Sequence[Fraction]) -> list[AnyNode]:
    if not row:
        words = Say("keno.choose", most=ticket.most_picks)
        return [Box("prompt", 50, PAYS, 95, 12.5, "panel", text=words, size=4)]
    paying = [(hits, pay) for hits, pay in enumerate(row) if pay]
    pitch = 96 / max(1, len(paying))
    nodes: list[AnyNode] = []
    for index, (hits, pay) in enumerate(paying):
        reached = bool(ticket.balls) and hits == ticket.hits
        x, width = round(2 + (index + 0.5) * pitch, 1), round(pitch - 1, 1)
        ink, soft = (INK, INK) if reached else ("#ffffff", "#a9b8e8")
        count: Words = Say("keno.hits", count=hits) if pitch >= 19 else f"{hits}/{len(ticket.picks)}"
        nodes += (
            Box(f"pay{hits}", x, PAYS, width, 12.5, fill="#fde047" if reached else "#182a57"),
            Text(f"multiple{hits}", x, PAYS - 2.4, Multiple(pay), 4, ink=ink, width=width - 1),
            Text(f"hits{hits}", x, PAYS + 3, count, 3.2, ink=soft, width=width - 1),
        )
    return nodes


def _panel(ticket: Ticket, row: Sequence[Fraction]) -> Panel:
    facts = [Fact(Say("keno.picked"), f"{len(ticket.picks)} / {ticket.most_picks}")]
    if row:
        wins = sum(
            (chance for chance, pay in zip(hit_chances(len(ticket.picks)), row, strict=True) if pay), Fraction(0)
        )
        facts.append(Fact(Say("keno.chance"), Percent(wins, 1)))
    hits = Say("keno.hits", count=ticket.hits)
    if ticket.phase == "picking":
        status: Words = Say("keno.ready") if ticket.picks else Say("keno.choose", most=ticket.most_picks)
        buttons = (
            Button(Say("keno.draw"), "draw", look="accent"),
            Button(Say("keno.random"), "random"),
            Button(Say("keno.clear"), "clear"),
        )
        return Panel(status, buttons, tuple(facts))
    if ticket.phase == "drawing":
        return Panel(Say("keno.drawing", ball=ticket.landed + 1, hits=hits), facts=tuple(facts))
    status = Joined(hits, result_words(row[ticket.hits]), by=". ") if ticket.phase == "paid" else Say("game.stake-back")
    return Panel(status, facts=tuple(facts))


def _cues(ticket: Ticket, config: KenoSettings) -> list[Cue]:
    if ticket.phase == "picking":
        return [Cue(ticket.moved_ms, config.sounds.pick.higher(len(ticket.picks)))] if ticket.moved_ms else []
    cues, hits = [], 0
    for index, number in enumerate(ticket.balls):
        hits += number in ticket.picks
        sound = config.sounds.hit.higher(2 * hits) if number in ticket.picks else config.sounds.miss
        cues.append(Cue(ticket.lands_ms(index, config), sound))
    return cues
