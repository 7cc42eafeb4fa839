"""The machine, and a capsule's way out of it: the handle turns, the capsule drops, wobbles and bursts."""

from msgspec.structs import replace

from croupier.core.assets import Thing
from croupier.core.game import Ms
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_between, shown_from, tween
from croupier.core.scene import AnyNode, Box, Cue, Group, Sprite, Text
from croupier.core.words import Say, Words
from croupier.families.things import RARITIES, art_of, name_of, rarity_words
from croupier.games.arcade.gacha.art import RARITY_COLOURS, SHELLS
from croupier.games.arcade.gacha.settings import GachaSounds
from croupier.games.arcade.gacha.stock import Capsule, Pull
from croupier.kit.arcade_art import CREAM, INK, PINK
from croupier.kit.drawing import polar

HEIGHT = 96
MACHINE_X, MACHINE_Y = 23, 44
STAGE_X, STAGE_Y = 70, 38
CHUTE_Y, FLOOR_Y = 70, 81
DROP_MS, LANDED_MS, HOP_MS, ARRIVED_MS, POP_MS, DONE_MS = 1100, 1350, 1650, 2100, 3200, 4000
WOBBLES_MS = (2200, 2530, 2860)
# The capsules in the globe, from the middle of the machine: x, y and turn.
HEAP = ((-8.6, -5.4, -20), (0, -4.6, 15), (8.6, -5.4, 50), (-11.4, -13.4, 35), (-3.8, -12, -40), (4, -12.2, 10),
        (11.4, -13.6, -25), (-6.4, -19.6, 5), (1.6, -19.6, 65))  # fmt: skip


def prize_name(thing: Thing, quantity: int) -> Words:
    return Say("house.things", amount=quantity, name=name_of(thing)) if quantity > 1 else name_of(thing)


def machine(pull: Pull) -> list[AnyNode]:
    body, heap, glass, handle, name = _idle_machine(pull.tier)
    if not pull.capsule:
        return [body, *heap, glass, handle, name]
    start = pull.moved_ms
    tumbling = (replace(each, tracks=_tumble(number, each.y, each.turn, start)) for number, each in enumerate(heap))
    turning = Track("turn", (Key(start, 0), Key(start + 500, 180, "in-out"), Key(start + 1050, 360, "in-out")))
    return [body, *tumbling, glass, replace(handle, tracks=(turning,), move=""), name]


@remembered
def _idle_machine(tier: str) -> tuple[Sprite, tuple[Sprite, ...], Sprite, Sprite, Text]:
    heap = []
    for number, (x, y, turn) in enumerate(HEAP):
        place, art = (round(MACHINE_X + x, 1), round(MACHINE_Y + y, 1)), f"gacha/capsule{number % len(SHELLS)}"
        heap.append(Sprite(f"heap{number}", *place, art, 8.6, 8.6, turn=turn))
    nudge = Track("turn", (Key(0, 0), Key(1800, 0), Key(2000, 22, "out"), Key(2300, 0, "back")), loop=True)
    return (
        Sprite("body", MACHINE_X, MACHINE_Y, f"gacha/body-{tier}", 42, 70),
        tuple(heap),
        Sprite("glass", MACHINE_X, MACHINE_Y, "gacha/glass", 42, 70),
        Sprite(
            "handle", MACHINE_X, 57.5, "gacha/handle", 13, 13, tracks=(nudge,), move="pull", label=Say("gacha.turn")
        ),
        Text("tier", MACHINE_X, 5, Say(f"gacha.machine.{tier}"), 4.6, ink=CREAM, width=42),
    )


def opening(pull: Pull, capsule: Capsule) -> list[AnyNode]:
    start, pop, colour = pull.moved_ms, pull.moved_ms + POP_MS, RARITY_COLOURS[capsule.rarity]
    spin = Track("turn", (Key(pop, 0), Key(pop + 24_000, 360)), loop=True)
    grow = (shown_from(pop), tween("scale", 0.1, 1, pop, 450, "back"))
    bob = Track(
        "y", (Key(pop, STAGE_Y), Key(pop + 900, STAGE_Y - 1.6, "in-out"), Key(pop + 1800, STAGE_Y, "in-out")), True
    )
    label = (
        Box("edge", 0, 0, 50, 17, fill=colour, radius=4),
        Box("face", 0, 0, 48.4, 15.4, fill=INK, radius=3.2),
        Text("name", 0, -2.6, prize_name(capsule.thing, capsule.quantity), 6.4, ink=CREAM, width=45),
        Text("rarity", 0, 4, rarity_words(capsule.rarity), 4, ink=colour, width=45),
    )
    nodes: list[AnyNode] = [
        Sprite("rays", STAGE_X, STAGE_Y, f"gacha/rays-{capsule.rarity}", 58, 58, tracks=(*grow, spin)),
        Sprite("won", STAGE_X, STAGE_Y, art_of(capsule.thing), 34, 34, tracks=(*grow, bob)),
        _capsule(pull.colour, start),
        *_halves(pull.colour, pop),
        *_sparks(6 + 2 * RARITIES.index(capsule.rarity), pop),
        Group("label", STAGE_X, 69, label, tracks=_pop_up(pop + 250)),
    ]
    if capsule.kind == "creature" and capsule.id not in pull.owned:
        tracks, text = _pop_up(pop + 500), Say("gacha.new")
        nodes.append(Box("new", STAGE_X + 16, 17, 20, 8, "plain", PINK, 4, text, 5, "#ffffff", turn=12, tracks=tracks))
    return nodes


def cues(pull: Pull, capsule: Capsule, sounds: GachaSounds) -> tuple[Cue, ...]:
    start, is_special = pull.moved_ms, capsule.shiny or capsule.rarity == RARITIES[-1]
    return (
        Cue(start, sounds.coin),
        *(Cue(start + 150 + 200 * click, sounds.crank.higher(click)) for click in range(5)),
        Cue(start + LANDED_MS, sounds.drop),
        *(Cue(start + at_ms, sounds.count.higher(4 * beat)) for beat, at_ms in enumerate(WOBBLES_MS)),
        Cue(start + POP_MS, sounds.pop),
        Cue(start + POP_MS + 150, sounds.prize, "jackpot" if is_special else "win"),
    )


def _pop_up(at_ms: Ms) -> tuple[Track, ...]:
    return shown_from(at_ms), tween("scale", 0.2, 1, at_ms, 280, "back")


def _tumble(number: int, y: float, turn: float, start: Ms) -> tuple[Track, ...]:
    keys, lift = [Key(start, y)], 1.2 + number * 0.35
    for hop in range(3):
        at_ms = start + 60 + hop * 330 + number * 37 % 90
        keys += Key(at_ms, y), Key(at_ms + 140, round(y - lift, 1), "out"), Key(at_ms + 280, y, "in")
    return Track("y", tuple(keys)), tween("turn", turn, turn + (-1) ** number * 140, start, DROP_MS, "in-out")


def _capsule(colour: int, start: Ms) -> Sprite:
    drop, landed, hop, arrived = (start + at_ms for at_ms in (DROP_MS, LANDED_MS, HOP_MS, ARRIVED_MS))
    falls = (
        Key(drop, CHUTE_Y),
        Key(landed, FLOOR_Y, "in"),
        Key(landed + 150, FLOOR_Y - 4, "out"),
        Key(hop, FLOOR_Y, "in"),
        Key(arrived, STAGE_Y, "back"),
    )
    turns = [Key(landed, -360), Key(arrived, 0, "out")]
    for beat, at_ms in enumerate(WOBBLES_MS):
        lean, at_ms = 10 + 7 * beat, start + at_ms
        turns += (
            Key(at_ms, 0),
            Key(at_ms + 70, -lean, "out"),
            Key(at_ms + 170, lean, "in-out"),
            Key(at_ms + 250, 0, "out"),
        )
    tracks = (
        shown_between(drop, start + POP_MS),
        Track("x", (Key(landed, MACHINE_X), Key(hop, MACHINE_X + 12), Key(arrived, STAGE_X, "out"))),
        Track("y", falls),
        Track("turn", tuple(turns)),
        tween("scale", 0.3, 1, hop, arrived - hop),
    )
    return Sprite("capsule", MACHINE_X, CHUTE_Y, f"gacha/capsule{colour}", 30, 30, tracks=tracks)


def _halves(colour: int, pop: Ms) -> list[Sprite]:
    halves = []
    for key, art, side in (("lid", f"gacha/lid{colour}", -1), ("cup", "gacha/cup", 1)):
        tracks = (
            Track("opacity", (Key(pop - 1, 0), Key(pop, 1, "hold"), Key(pop + 450, 0, "in"))),
            tween("x", STAGE_X, STAGE_X + side * 12, pop, 450),
            tween("y", STAGE_Y, STAGE_Y + side * 24, pop, 450),
            tween("turn", 0, -50, pop, 450),
        )
        halves.append(Sprite(key, STAGE_X, STAGE_Y, art, 30, 30, tracks=tracks))
    return halves


def _sparks(count: int, pop: Ms) -> list[Sprite]:
    flash = Track("opacity", (Key(pop - 1, 0), Key(pop, 1, "hold"), Key(pop + 900, 0, "in")))
    sparks = []
    for number, (x, y) in enumerate(_spark_ends(count)):
        tracks = flash, tween("x", STAGE_X, x, pop, 700), tween("y", STAGE_Y, y, pop, 700)
        sparks.append(Sprite(f"spark{number}", STAGE_X, STAGE_Y, "cabinet/sparkle", 5, 5, tracks=tracks))
    return sparks


@remembered
def _spark_ends(count: int) -> tuple[tuple[float, float], ...]:
    flights = (polar(360 * number / count + 15, 22 + number % 2 * 5, 0) for number in range(count))
    return tuple((round(STAGE_X + x, 1), round(STAGE_Y + y, 1)) for x, y in flights)
