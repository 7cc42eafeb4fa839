from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_between, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Say, Words
from croupier.games.casino.plinko.art import HEIGHT, peg, pitch, slot_colour
from croupier.games.casino.plinko.settings import PlinkoSettings
from croupier.kit.oneshot import Shot, ShotView
from croupier.kit.showing import result_banner, result_cue, result_words

START, SLOTS, BALL = 4.5, 90, 4.2
INK = "#2a0d18"
RECENT = 5
FALLS_KEPT = 512  # fewer than usual, since each holds a whole animation
MOST_ROOMY_ROWS = 12  # with more, a slot is too narrow for its figure on a phone


def draw(view: ShotView, slots: tuple[Multiple, ...], recent: Sequence[str], config: PlinkoSettings) -> Scene:
    shot, rows = view.shot, len(slots) - 1
    nodes: list[AnyNode] = [
        Sprite("pegs", 50, HEIGHT / 2, f"plinko/pegs-{rows}", 100, HEIGHT),
        *map(_recent, range(RECENT), recent),
    ]
    cues: list[Cue] = []
    if shot.phase in ("moving", "paid"):
        falling, pings = _fall(replace(shot, recent=(), phase="moving"), rows, config)
        nodes += falling
        cues += pings
    else:
        nodes.append(_held_ball())
    row_of_slots, best = _slots(slots)
    first_slot = len(nodes)
    nodes += row_of_slots
    if shot.phase == "paid":
        won = shot.result.bit_count()
        nodes[first_slot + won] = _dipping(row_of_slots[won], shot.ends_ms)
    status: Words = Say("game.stake-back")
    buttons: tuple[Button, ...] = ()
    if view.multiple is not None:
        nodes.append(result_banner(52, view.multiple, shot.ends_ms))
        cues.append(result_cue(view.multiple, shot.ends_ms, config.sounds))
        status = result_words(view.multiple)
    elif shot.phase != "refunded":
        status, buttons = Say(f"plinko.{shot.phase}"), (Button(Say("plinko.drop"), "drop", look="accent"),)
    facts = (Fact(Say("plinko.risk"), Say(f"plinko.{shot.pick}")), Fact(Say("plinko.best"), best))
    return Scene(97, tuple(nodes), Panel(status, buttons, facts), tuple(cues))


@remembered
def _held_ball() -> Group:
    ball = (Sprite("held", 0, 0, "plinko/ball", BALL, BALL),)
    bob = Track("scale", (Key(0, 1), Key(500, 1.25, "in-out"), Key(1000, 1, "in-out")), loop=True)
    return Group("start", 50, START, ball, 20, 9, tracks=(bob,), move="drop", label=Say("plinko.drop"))


@lru_cache(FALLS_KEPT)  # it is drawn again with its result
def _fall(shot: Shot, rows: int, config: PlinkoSettings) -> tuple[tuple[Sprite, ...], tuple[Cue, ...]]:
    """A ring at each peg that is hit and then the ball, and the sounds of the hits."""
    hits, rings, cues = _hits(shot, rows, config), [], []
    for row, (at_ms, x, y) in enumerate(hits):
        flash = (shown_between(at_ms, at_ms + 260), tween("scale", 0.4, 1, at_ms, 260))
        rings.append(Sprite(f"ring{row}", x, y, "plinko/ring", 6, 6, tracks=flash))
        cues.append(Cue(at_ms, config.sounds.peg.higher(abs(x - 50) / 3 + row / 3)))
    ball = Sprite("ball", 50, START, "plinko/ball", BALL, BALL, tracks=_bounces(shot, hits, rows))
    return (*rings, ball), tuple(cues)


def _hits(shot: Shot, rows: int, config: PlinkoSettings) -> list[tuple[int, float, float]]:
    """When and where the ball meets each row."""
    first_ms, hop_ms = shot.began_ms + config.fall, config.hop
    return [(first_ms + row * hop_ms, *peg(rows, row, (shot.result % 2**row).bit_count())) for row in range(rows)]


def _bounces(shot: Shot, hits: Sequence[tuple[int, float, float]], rows: int) -> tuple[Track, Track]:
    stops = [(at_ms, x, round(y - BALL / 2 - 0.7, 2)) for at_ms, x, y in hits]
    stops.append((shot.ends_ms, peg(rows, rows, shot.result.bit_count())[0], SLOTS - 3.6))
    down = [Key(shot.began_ms, START), Key(stops[0][0], stops[0][2], "in")]
    for (at_ms, _, y), (next_ms, _, next_y) in pairwise(stops):
        down += (
            Key(at_ms + (next_ms - at_ms) * 3 // 10, round(y - (next_y - y) / 4, 2), "out"),
            Key(next_ms, next_y, "in"),
        )
    return Track("x", tuple(Key(at_ms, x) for at_ms, x, _ in stops)), Track("y", tuple(down))


def _figure(pay: Fraction, width: float) -> Text:
    """Three digits fit a slot. They are rounded down, like every multiple, and written as the language does."""
    decimals = 0 if pay >= 100 else 1 if pay >= 10 else 2
    shown = Fraction(pay * 10**decimals // 1, 10**decimals)
    needed = next(places for places in range(3) if (shown * 10**places).denominator == 1)
    number = Track("number", (Key(0, float(shown)),))
    return Text("pay", 0, 0, "{}", 3, ink=INK, width=width, decimals=needed, tracks=(number,))


@remembered
def _slots(pays: tuple[Multiple, ...]) -> tuple[tuple[Group, ...], Multiple]:
    """The row of slots, and the best pay. It takes phrases, which are far quicker to look up than fractions."""
    rows, multiples = len(pays) - 1, [Fraction(*pay.parts) for pay in pays]
    width, groups = round(pitch(rows) - 0.6, 2), []
    for slot, pay in enumerate(multiples):
        x, colour = peg(rows, rows, slot)[0], slot_colour(slot, rows)
        face, figure = Box("face", 0, 0, width, 7, "raised", colour, 1.1), _figure(pay, width - 0.4)
        if rows > MOST_ROOMY_ROWS:  # the figures stand under the slots, on two lines by turns
            face = replace(face, y=-2.2, height=2.6)
            figure = replace(figure, y=1.3 + 3.6 * (slot % 2), ink=colour, width=2 * min(width, x, 100 - x))
        groups.append(Group(f"slot{slot}", x, SLOTS, (face, figure)))
    return tuple(groups), Multiple(max(multiples))


def _dipping(slot: Group, at_ms: int) -> Group:
    dip = Track("y", (Key(at_ms, SLOTS), Key(at_ms + 90, SLOTS + 3, "out"), Key(at_ms + 380, SLOTS, "back")))
    face, figure = slot.children
    assert isinstance(face, Box)
    return replace(slot, children=(replace(face, fill="#ffffff"), figure), tracks=(dip,))


@remembered
def _recent(index: int, mark: str) -> Box:
    pay = Fraction(mark)
    fill, ink = ("#ffd23f", INK) if pay > 1 else ("#372a5c", "#ffffff")
    return Box(f"recent{index}", 91, 5 + 6.4 * index, 14, 5.6, fill=fill, text=Multiple(pay), size=3, ink=ink)
