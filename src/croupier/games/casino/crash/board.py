"""A fixed chart, stretched so that the low multipliers, where most flights end, have most of the room."""

import math
from fractions import Fraction
from typing import NamedTuple

from croupier.core.colours import blend
from croupier.core.motion import Key, Property, Track, shown_between, shown_from, shown_until, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Line, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Percent, Say, Words, Worth
from croupier.games.casino.crash.art import BEND, trail_name
from croupier.games.casino.crash.flight import GROUND, FlightView
from croupier.games.casino.crash.settings import CrashSettings
from croupier.kit.showing import JACKPOT, recent_row

LEFT, FLOOR, WIDTH, RISE = 15, 76, 76, 57
MARKS = (150, 200, 300, 500, 1000, 2500)
STEPS = 24
LEAST_CLIMB = 28  # degrees; a rocket lying flat looks parked
GREEN, RED, GREY = "#34e07a", "#ff5470", "#9aa6d6"


class Leg(NamedTuple):
    """A stretch of the flight at one rate of growth."""

    from_ms: int
    low: int
    until_ms: int
    high: int


def _times(height: int) -> Multiple:
    return Multiple(Fraction(height, 100))


def _along(height: float, top: int) -> float:
    return float((1 - (GROUND / height) ** 0.75) / (1 - (GROUND / top) ** 0.75))


def _spot(share: float) -> tuple[float, float]:
    return round(LEFT + WIDTH * share, 1), round(FLOOR - RISE * share**BEND, 1)


def _slope(share: float) -> float:
    return math.degrees(math.atan(RISE / WIDTH * BEND * share ** (BEND - 1)))


def _climb_ms(low: int, high: int, config: CrashSettings) -> int:
    return round(1000 * math.log(high / low) / config.growth)


def _leg(view: FlightView, config: CrashSettings) -> Leg:
    """An open round shows the whole curve, since one that ended at the crash would give it away."""
    if view.phase == "cashed-out":
        for_ms = min(round(_climb_ms(view.taken, view.point, config) / config.after_speed), config.after_max)
        return Leg(view.ended_ms, view.taken, view.ended_ms + for_ms, view.point)
    if view.phase in ("crashed", "refunded"):
        height = view.point if view.phase == "crashed" else GROUND
        return Leg(view.ended_ms, height, view.ended_ms, height)
    return Leg(config.launch, GROUND, config.launch + _climb_ms(GROUND, config.top, config), config.top)


def draw(view: FlightView, config: CrashSettings) -> Scene:
    leg = _leg(view, config)
    blows_up = view.phase == "crashed" or (view.phase == "cashed-out" and view.point < config.top)
    nodes: list[AnyNode] = [
        *_flight(leg, view, config, blows_up),
        *_readout(leg, view, config, blows_up),
        *recent_row([(_times(each), GREEN if each >= 200 else "#39426e") for each in view.recent], 5, 15),
    ]
    if not view.recent:
        nodes.append(Text("no-flights", 50, 5, Say("crash.no-flights"), 3.2, ink="#6f7bb5"))
    return Scene(85, tuple(nodes), _panel(view), _cues(leg, view, config, blows_up))


def _flight(leg: Leg, view: FlightView, config: CrashSettings, blows_up: bool) -> list[AnyNode]:
    """The trail is one picture, and a shutter the colour of the sky draws back from it."""
    span, sky = leg.until_ms - leg.from_ms, blend(config.board.backdrop, "#5560c0", 0.12)
    moments = {leg.from_ms + round(span * (step / STEPS) ** 1.6) for step in range(STEPS + 1)}
    way = [
        (at_ms, _along(leg.low * (leg.high / leg.low) ** ((at_ms - leg.from_ms) / span if span else 1), config.top))
        for at_ms in sorted(moments)
    ]

    def track(property: Property, values: list[float]) -> Track:
        keys = zip(way, values, strict=True)
        return Track(property, tuple(Key(at_ms, round(value, 3)) for (at_ms, _), value in keys))

    shares = [share for _, share in way]
    cover = [WIDTH * (1 - share) + 1 for share in shares]
    shutter = (track("x", [LEFT + WIDTH + 1 - each / 2 for each in cover]), track("scale_x", [c / 80 for c in cover]))
    motion = (
        track("x", [_spot(share)[0] for share in shares]),
        track("y", [_spot(share)[1] for share in shares]),
        track("turn", [-max(LEAST_CLIMB, _slope(share)) for share in shares]),
        *([shown_until(leg.until_ms)] if blows_up else []),
    )
    flicker = Track("scale", (Key(0, 0.85), Key(100, 1.15), Key(200, 0.85)), loop=True)
    body: list[AnyNode] = [Sprite("body", 0, 0, "crash/rocket", 15, 15, label=Say("crash.rocket"))]
    if view.phase != "refunded":
        body.insert(0, Sprite("flame", -8.5, 0, "crash/flame", 10, 5, tracks=(flicker, shown_from(config.launch))))
    nodes: list[AnyNode] = [
        Box("sky", 50, 47, 97, 73, fill=sky, radius=2.5),
        Sprite("trail", LEFT + WIDTH / 2, FLOOR - RISE / 2, trail_name(config.board.accent), WIDTH, RISE + 1.5),
        Box("shutter", 50, FLOOR - RISE / 2, 80, RISE + 3, fill=sky, radius=0, tracks=shutter),
        Sprite("night", 56.5, 43, "crash/night", 81, 61),
        Sprite("ground", 50, 79.5, "crash/ground", 97, 8),
        Sprite("planet", 74, 66, "crash/planet", 9, 9, opacity=0.55),
        *_stars(view, config),
        *_chart(view, config),
        Group("rocket", *_spot(shares[0]), tuple(body), tracks=motion),
    ]
    if blows_up:
        burst = tween("scale", 0, 1, leg.until_ms, 260, "back")
        nodes.append(Sprite("blast", *_spot(shares[-1]), "crash/blast", 17, 17, tracks=(burst,)))
    return nodes


def _stars(view: FlightView, config: CrashSettings) -> list[Box]:
    stars = []
    for index in range(8):
        x, y, lap_ms = 20 + index * 37 % 62, 15 + index * 23 % 56, 1500 + index * 230
        edge_ms = config.launch + lap_ms * (x - 15) // 81
        lap = (Key(config.launch, x), Key(edge_ms, 15), Key(edge_ms + 1, 96, "hold"), Key(config.launch + lap_ms, x))
        tracks = (Track("x", lap, loop=True),) if view.phase in ("pad", "flying") else ()
        stars.append(Box(f"star{index}", x, y, 0.6, 0.6, fill="#ffffff99", tracks=tracks))
    return stars


def _chart(view: FlightView, config: CrashSettings) -> list[AnyNode]:
    nodes: list[AnyNode] = [Text("chances", 96, 13.2, Say("crash.chances"), 3, ink=GREY, align="right", width=60)]
    for height in (GROUND, *(mark for mark in MARKS if _along(mark, config.top) ** BEND < 0.92), config.top):
        y = _spot(_along(height, config.top))[1]
        nodes.append(Line(f"rule{height}", LEFT, y, 96, y, 0.2, "#ffffff20"))
        if height > GROUND:
            nodes.append(Text(f"mark{height}", 13.5, y, _times(height), 3, ink=GREY, align="right", width=11))
            chance = Percent(config.rtp / height, 0 if height < 5000 else 2)
            nodes.append(Text(f"chance{height}", 96, y - 2, chance, 3, ink=GREY, align="right", width=12))
    if view.phase == "cashed-out":
        x, y = _spot(_along(view.taken, config.top))
        nodes.append(Line("target", x, y, x, FLOOR, 0.5, GREEN))
        nodes.append(Box("taken", x, y, 2.6, 2.6, fill=GREEN, radius=1.3))
    elif view.target:
        y = _spot(_along(view.target, config.top))[1]
        nodes.append(Line("target", LEFT, y, 96, y, 0.35, GREEN))
    return nodes


def _readout(leg: Leg, view: FlightView, config: CrashSettings, blows_up: bool) -> list[AnyNode]:
    if view.phase == "refunded":
        return []
    if view.phase == "crashed":
        return [
            Text("height", 43, 27, _times(view.point), 14, ink=RED, width=52),
            Text("caption", 43, 37.5, Say("crash.crashed"), 4.6, ink=RED, width=50),
        ]
    running = Track("number", (Key(leg.from_ms, leg.low / 100), Key(leg.until_ms + 1, leg.high / 100, "exp")))
    if view.phase == "cashed-out":
        pop = tween("scale", 1.25, 1, view.ended_ms, 300)
        verdict = Say("crash.blew-at" if blows_up else "crash.topped", multiple=_times(view.point))
        flown, done = (running, shown_until(leg.until_ms)), (shown_from(leg.until_ms),)
        return [
            Text("won", 43, 25, _times(view.taken), 13, ink=GREEN, width=52, tracks=(pop,)),
            Text("caption", 43, 34.5, Worth(Fraction(view.taken, 100)), 5, ink=GREEN, width=50),
            Text("onward", 43, 41.5, "×{}", 4, ink=GREY, decimals=2, tracks=flown),
            Text("verdict", 43, 41.5, verdict, 4, ink=GREY, width=44, tracks=done),
        ]
    nodes: list[AnyNode] = [
        Text("height", 43, 27, "×{}", 14, width=52, decimals=2, tracks=(running, shown_from(config.launch)))
    ]
    if view.phase == "pad":
        nodes.append(Text("ready", 43, 27, "×{}", 14, ink=GREY, width=52, decimals=2, tracks=(running, shown_until(1))))
        for count, at_ms in _countdown(config):
            tracks = (shown_between(at_ms, at_ms + config.launch // 3), tween("scale", 1.4, 1, at_ms, 250))
            nodes.append(Text(f"count{count}", 50, 32, str(count), 18, ink=config.board.accent, tracks=tracks))
    return nodes


def _countdown(config: CrashSettings) -> list[tuple[int, int]]:
    return [(3 - step, 1 + step * (config.launch // 3)) for step in range(3)] if config.launch else []


def _panel(view: FlightView) -> Panel:
    facts = (Fact(Say("crash.target"), _times(view.target) if view.target else Say("crash.by-hand")),)
    if view.phase in ("pad", "flying"):
        button = Button(Say("game.cash-out"), "cashout", look="accent")
        return Panel(Say(f"crash.{view.phase}"), (button,), facts)
    status: Words = Say("game.stake-back")
    if view.phase == "crashed":
        status = Say("crash.lost", multiple=_times(view.point))
    elif view.phase == "cashed-out":
        status = Say("crash.cashed-out", multiple=_times(view.taken), amount=Worth(Fraction(view.taken, 100)))
    return Panel(status, facts=facts)


def _cues(leg: Leg, view: FlightView, config: CrashSettings, blows_up: bool) -> tuple[Cue, ...]:
    sounds = config.sounds
    if view.phase == "crashed":
        return (Cue(view.ended_ms, sounds.crash, "shake"),)
    if view.phase == "cashed-out":
        won = Cue(view.ended_ms, sounds.cash_out, "jackpot" if view.taken >= 100 * JACKPOT else "win")
        return (won, Cue(leg.until_ms, sounds.crash)) if blows_up else (won,)
    if view.phase == "refunded":
        return ()
    counts = (Cue(at_ms, sounds.countdown) for _, at_ms in _countdown(config))
    climbs = (
        Cue(config.launch + _climb_ms(GROUND, mark, config), sounds.climb.higher(2 * index))
        for index, mark in enumerate(MARKS)
    )
    return (*counts, Cue(config.launch, sounds.launch), *climbs)
