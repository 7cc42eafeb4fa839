from fractions import Fraction

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Line, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Percent, Say, Words, Worth
from croupier.games.casino.limbo.art import MARKS, SWEEP, angle_of, height_at
from croupier.games.casino.limbo.roll import Roll
from croupier.games.casino.limbo.settings import LimboSettings
from croupier.kit.braking import braking
from croupier.kit.crash.heights import GROUND, times
from croupier.kit.drawing import polar
from croupier.kit.showing import recent_row, result_cue, result_words

HEIGHT, CENTRE, DIAL = 94, 52, 82
GREEN, DULL = "#2ee58a", "#4a3f78"
ZONE_STEPS = 12


def target_move(target: int) -> str:
    return f"target {target / 100:g}"


def draw(roll: Roll, config: LimboSettings) -> Scene:
    sweep = None
    if roll.result:
        sweep = braking("turn", angle_of(GROUND), angle_of(roll.result), roll.began_ms, config.roll, config.brake)
    nodes: list[AnyNode] = [
        Sprite("dial", 50, CENTRE, "limbo/dial", DIAL, DIAL),
        _winning_zone(roll.target),
        Sprite(
            "needle", 50, CENTRE, "limbo/needle", DIAL, DIAL, turn=angle_of(GROUND), tracks=(sweep,) if sweep else ()
        ),
        *_readout(roll, sweep, config),
        *recent_row([(times(result), GREEN if result >= target else DULL) for result, target in roll.results], 5, 16),
    ]
    return Scene(HEIGHT, tuple(nodes), _panel(roll, config), _cues(roll, sweep, config))


@remembered
def _winning_zone(target: int) -> Group:
    """A flag at the target, and a green arc from there to the end of the scale."""
    start, radius = angle_of(target), DIAL * 0.457
    points = [polar(start + (SWEEP / 2 - start) * step / ZONE_STEPS, radius, 0) for step in range(ZONE_STEPS + 1)]
    arc = (Line(f"arc{step}", *points[step], *points[step + 1], 1.5, GREEN) for step in range(ZONE_STEPS))
    flag = Sprite("flag", *polar(start, radius + 2, 0), "limbo/flag", 6, 6, turn=start)
    return Group("zone", 50, CENTRE, (*arc, flag))


def _readout(roll: Roll, sweep: Track | None, config: LimboSettings) -> list[AnyNode]:
    y, caption = CENTRE + 20.5, Say("limbo.aim", multiple=times(roll.target))
    if roll.phase == "paid":
        look: Look = "win" if roll.wins else "lose"
        pop = tween("scale", 1.25, 1, roll.began_ms + config.roll, 260)
        number = Text("number", 50, y, times(roll.result), 13, look, width=52, tracks=(pop,))
        if roll.wins:
            won = Worth(Fraction(roll.target, 100))
            return [number, Box("won", 50, y + 11.4, 30, 7.4, "win", radius=3.7, text=won, size=5)]
    elif sweep:
        keys = (Key(key.at_ms, _pointed_at(key.value, roll.result)) for key in sweep.keys[:-1])
        counting = Track("number", (*keys, Key(sweep.keys[-1].at_ms, roll.result / 100)))
        number = Text("number", 50, y, "×{}", 13, width=52, decimals=2, tracks=(counting,))
    else:
        number = Text("number", 50, y, times(GROUND), 13, "muted", width=52)
    return [number, Text("caption", 50, y + 11, caption, 4.2, ink="#ddd2ff", width=38)]


def _pointed_at(angle: float, result: int) -> float:
    """The multiplier that the needle points at. Angles are rounded, and it must never show more than its result."""
    return round(min(max(height_at(min(angle, SWEEP / 2 - 0.01)), GROUND), result) / 100, 3)


def _panel(roll: Roll, config: LimboSettings) -> Panel:
    facts = _facts(roll.target, config)
    if roll.phase == "waiting":
        targets = (
            Button(times(each), target_move(each), look="chosen" if each == roll.target else "plain")
            for each in roll.choices
        )
        return Panel(Say("limbo.choose"), (Button(Say("limbo.roll"), "roll", look="accent"), *targets), facts)
    status: Words = Say("limbo.rolling" if roll.phase == "rolling" else "game.stake-back")
    if roll.phase == "paid":
        status = Joined(Say("limbo.reached", multiple=times(roll.result)), result_words(_paid(roll)))
    return Panel(status, facts=facts)


@remembered
def _facts(target: int, config: LimboSettings) -> tuple[Fact, ...]:
    return (
        Fact(Say("limbo.target"), times(target)),
        Fact(Say("draws.chance"), Percent(config.rtp / target, 2 if target < 10_000 else 4)),
        Fact(Say("draws.pays"), Worth(Fraction(target, 100))),
    )


def _paid(roll: Roll) -> Fraction:
    return Fraction(roll.target if roll.wins else 0, 100)


def _cues(roll: Roll, sweep: Track | None, config: LimboSettings) -> tuple[Cue, ...]:
    if sweep is None:
        return ()
    if roll.phase == "paid":
        return (result_cue(_paid(roll), roll.began_ms + config.roll, config.sounds),)
    passed = (
        Cue(
            next(key.at_ms for key in sweep.keys if key.value >= angle_of(mark) - 0.01),
            config.sounds.tick.higher(2 * step),
        )
        for step, mark in enumerate(MARKS[1:])
        if mark <= roll.result
    )
    return (Cue(roll.began_ms, config.sounds.roll), *passed)
