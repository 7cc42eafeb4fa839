"""The scene: the wheel above, past results below it, and the cloth at the bottom."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from croupier.core.motion import Key, Track
from croupier.core.options import Choice
from croupier.core.scene import AnyNode, Box, Cue, Group, Sprite, Text
from croupier.core.words import Joined, Multiple, Say, Words, Worth
from croupier.kit.braking import braking, ticks
from croupier.kit.colours import ink_on
from croupier.kit.roulette.art import CELL, CLOTH_HEIGHT, CLOTH_WIDTH, SPAN, SPOTS, art_name
from croupier.kit.roulette.bets import BETS, POCKETS, bet_choice, colour_of, fill_of
from croupier.kit.roulette.settings import RouletteKeys, WheelLook
from croupier.kit.showing import pop_up, recent_row, result_words

HEIGHT, CENTRE, CLOTH_TOP = 110, 34, 75
BOWL, ROTOR = 67, 56
ON_TRACK, ON_NUMBERS, ON_FRETS, IN_POCKET = -30, -25, -22.4, -19.3  # the ball's height above the centre
WORDED = ("even", "red", "black", "odd")
BRAKING = 0.92  # of the spin; in the rest, the ball drops in


class Spin(NamedTuple):
    number: int
    resting_place: int
    began_ms: int


class Motion(NamedTuple):
    rotor: Track
    orbit: Track
    fall: Track
    clicks: list[int]
    drops_ms: int


def _angle(number: int) -> float:
    """The rotor's turn that has this number at the top."""
    return round(-POCKETS.index(number) * SPAN % 360, 2)


@lru_cache(maxsize=64)
def _motion(last: int, spin: Spin, spin_ms: int, brake: float) -> Motion:
    began, for_ms, laps = spin.began_ms, int(spin_ms * BRAKING), max(1, spin_ms // 1500)
    start = _angle(last)
    end = start + (_angle(spin.number) - start) % 360 + 360 * (laps // 3)
    rotor = braking("turn", start, end, began, for_ms, brake)
    orbit = braking("turn", 0, -360 * laps + spin.resting_place * SPAN / 100, began, for_ms, brake)
    passing = tuple(
        Key(ball.at_ms, ball.value - wheel.value) for ball, wheel in zip(orbit.keys, rotor.keys, strict=True)
    )

    def at(share: float) -> int:
        return began + int(spin_ms * share)

    fall = (
        Key(began, IN_POCKET),
        Key(at(0.05), ON_TRACK, "out"),
        Key(at(0.42), ON_TRACK),
        Key(at(0.52), ON_FRETS, "in"),
        Key(at(0.56), ON_NUMBERS - 1.5, "out"),
        Key(at(0.6), ON_FRETS, "in"),
        Key(at(0.63), ON_NUMBERS + 0.8, "out"),
        Key(at(0.66), ON_FRETS + 1, "in"),
        Key(began + for_ms, ON_FRETS + 1),
        Key(at(1), IN_POCKET, "back"),
    )
    settled = Track("turn", (*orbit.keys, Key(at(1), -360 * laps, "back")))
    clicks = [at_ms for at_ms in ticks(Track("turn", passing), SPAN) if at_ms >= at(0.5)]
    return Motion(rotor, settled, Track("y", fall), clicks, began + for_ms)


def wheel(last: int, spin: Spin | None, config: RouletteKeys) -> tuple[list[AnyNode], list[Cue]]:
    """It rests with the `last` number at the top, and a spin ends with its own there."""
    motion = _motion(last, spin, config.spin, config.brake) if spin else None
    rotor, orbit, fall = ((motion.rotor,), (motion.orbit,), (motion.fall,)) if motion else ((), (), ())
    ball = Sprite("ball", 0, IN_POCKET, "roulette-table/ball", 3.1, 3.1, tracks=fall)
    nodes: list[AnyNode] = [
        Sprite("bowl", 50, CENTRE, "roulette-table/bowl", BOWL, BOWL),
        Sprite("rotor", 50, CENTRE, art_name("rotor", config.board), ROTOR, ROTOR, turn=_angle(last), tracks=rotor),
        Group("orbit", 50, CENTRE, (ball,), tracks=orbit),
    ]
    if not (spin and motion):
        return nodes, []
    sounds = config.sounds
    clicks = (Cue(at_ms, sounds.tick) for at_ms in motion.clicks)
    return nodes, [Cue(spin.began_ms, sounds.spin), *clicks, Cue(motion.drops_ms, sounds.drop)]


def bet_option(look: WheelLook) -> Choice:
    """The bets with their places on the cloth, where a browser lets them be picked."""
    choice, picks = bet_choice(look), []
    for pick in choice.picks:
        left, top, width, height = SPOTS[pick.value]
        picks.append(replace(pick, spot=(1 + left, CLOTH_TOP + top, width, height)))
    return replace(choice, picks=tuple(picks))


def _centre(bet: str) -> tuple[float, float]:
    left, top, width, height = SPOTS[bet]
    return 1 + left + width / 2, CLOTH_TOP + top + height / 2


def _frame(key: str, bet: str, fill: str) -> Box:
    _, _, width, height = SPOTS[bet]
    return Box(key, *_centre(bet), width - 0.5, height - 0.5, fill=fill, radius=0.8)


def cloth(bet: str, recent: Sequence[int], look: WheelLook) -> list[AnyNode]:
    """With the numbers that the viewer's bet covers underlined."""
    nodes: list[AnyNode] = [
        Sprite("cloth", 50, CLOTH_TOP + CLOTH_HEIGHT / 2, art_name("cloth", look), CLOTH_WIDTH, CLOTH_HEIGHT),
        *(Text(word, *_centre(word), Say(f"roulette-table.bets.{word}"), 3.3, width=11.6) for word in WORDED),
    ]
    for number in sorted(BETS.get(bet, ())):
        x, y = _centre(str(number))
        nodes.append(Box(f"covered{number}", x, y + 2.6, 4.6, 0.7, fill="#ffd24a", radius=0.3))
    tags = [(str(number), fill_of(number, look)) for number in recent]
    return [*nodes, *recent_row(tags, 71.2, min(8, 98 / max(1, len(tags))))]


@lru_cache(maxsize=1024)
def chip(bet: str, mine: bool, count: int = 1) -> Group:
    """It sits to one side of a wide spot, or on the corner of a narrower one, so that the spot can still be read."""
    (x, y), width = _centre(bet), SPOTS[bet][2]
    parts: list[AnyNode] = [Sprite("chip", 0, 0, f"roulette-table/{'mine' if mine else 'theirs'}", 6, 6)]
    if count > 1:
        parts.append(Text("count", 0, 0, str(count), 3, ink="#10131c", width=4))
    if width == 2 * CELL:
        return Group(f"chip-{bet}", x + 5.4, y + 2.3, tuple(parts), scale=0.7)
    return Group(f"chip-{bet}", x + (width / 2 - 3.2 if width > CELL else 0), y, tuple(parts))


def verdict(number: int, multiple: Fraction | None, at_ms: int, look: WheelLook) -> list[AnyNode]:
    """The number in the middle of the wheel, with what it won the viewer, and its mark on the cloth."""
    fill = fill_of(number, look)
    width, height = (26, 23) if multiple else (19, 16)
    parts: list[AnyNode] = [
        Box("frame", 0, 0, width + 1.4, height + 1.4, "win" if multiple else "plain", "" if multiple else "#ffffff", 3),
        Box("face", 0, 0, width, height, fill=fill, radius=2.4),
        Text("number", 0, -4.6 if multiple else 0, str(number), 11, ink=ink_on(fill)),
    ]
    if multiple:
        parts.append(Text("multiple", 0, 3.6, Multiple(multiple), 4, ink=ink_on(fill), width=23))
        parts.append(Text("worth", 0, 8, Worth(multiple), 3.6, ink=ink_on(fill), width=23))
    blink = Track("opacity", (Key(at_ms, 1), Key(at_ms + 500, 0.5), Key(at_ms + 1000, 1)), loop=True)
    return [
        Group("verdict", 50, CENTRE, tuple(parts), tracks=(pop_up(at_ms),)),
        Group("winner", 0, 0, (_frame("glow", str(number), "#ffffff88"),), tracks=(blink,)),
    ]


def verdict_words(number: int, multiple: Fraction | None) -> Words:
    landed = Say(f"roulette-table.landed.{colour_of(number)}", number=number)
    return landed if multiple is None else Joined(landed, result_words(multiple))
