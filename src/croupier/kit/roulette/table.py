"""The scene: the wheel above, past results below it, and the cloth at the bottom."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from croupier.core.felt import Area, Cloth, Felt
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Box, Cue, Fact, Group, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Say, Words
from croupier.kit.braking import braking, ticks
from croupier.kit.colours import ink_on
from croupier.kit.felt.chips import own_chips, slip_result, slip_rows, slip_worth
from croupier.kit.roulette import cloths
from croupier.kit.roulette.art import SPAN, art_name
from croupier.kit.roulette.bets import POCKETS, PRICES, bet_name, colour_of, felt_bets, fill_of, price_words
from croupier.kit.roulette.settings import RouletteKeys, WheelLook
from croupier.kit.showing import pop_up, recent_row

HEIGHT, CENTRE = 113, 34
CLOTH = Cloth(cloths.WIDE_AREAS, 6)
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
    clicks: tuple[int, ...]
    drops_ms: int


@remembered
def _angle(number: int) -> float:
    """The rotor's turn that has this number at the top."""
    return round(-POCKETS.index(number) * SPAN % 360, 2)


@lru_cache(maxsize=512)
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
    halfway_ms = at(0.5)
    clicks = tuple(at_ms for at_ms in ticks(Track("turn", passing), SPAN) if at_ms >= halfway_ms)
    return Motion(rotor, settled, Track("y", fall), clicks, began + for_ms)


def wheel(last: int, spin: Spin | None, config: RouletteKeys) -> tuple[list[AnyNode], list[Cue]]:
    """The wheel and its sounds. It rests with the `last` number at the top, and a spin ends with its own there."""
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


def felt(config: RouletteKeys) -> Felt:
    height, art = cloths.FOLDED_HEIGHT, art_name("folded", config.board)
    nodes: tuple[AnyNode, ...] = (Sprite("cloth", 50, height / 2, art, 100, height), *_words(cloths.FOLDED_CELLS, 3.9))
    folded = Cloth(cloths.FOLDED_AREAS, 8.4, height, nodes)
    return Felt(felt_bets(), CLOTH, config.chips, config.max_chips, folded, "10 red 20 17-18 5 0")


def _words(cells: Mapping[str, Area], size: float) -> list[Text]:
    return [
        Text(
            word, cells[word].x, cells[word].y, Say(f"roulette-table.bets.{word}"), size, width=cells[word].width - 2.4
        )
        for word in WORDED
    ]


def cloth(recent: Sequence[int], look: WheelLook) -> list[AnyNode]:
    printed, tags = _printed(look)
    return [*printed, *recent_row([tags[number] for number in recent], 71.2, min(8, 98 / max(1, len(recent))))]


@remembered
def _printed(look: WheelLook) -> tuple[tuple[AnyNode, ...], tuple[tuple[str, str], ...]]:
    """The bare cloth, and each number's text and colour."""
    top, height = cloths.WIDE_TOP, cloths.WIDE_HEIGHT
    picture = Sprite("cloth", 50, top + height / 2, art_name("cloth", look), 100, height)
    tags = tuple((str(number), fill_of(number, look)) for number in range(len(POCKETS)))
    return (picture, *_words(cloths.WIDE_CELLS, 3.3)), tags


def resting(config: RouletteKeys) -> Scene:
    return Scene(HEIGHT, (*wheel(0, None, config)[0], *cloth((), config.board)))


@lru_cache(maxsize=2048)
def slip_chips(slip: str, number: int | None, at_ms: int) -> Group:
    """The viewer's chips, and once the ball has landed its mark on the cloth."""
    if number is None:
        return own_chips(CLOTH, slip)
    cell = CLOTH.areas[str(number)]
    blink = Track("opacity", (Key(at_ms, 1), Key(at_ms + 500, 0.5), Key(at_ms + 1000, 1)), loop=True)
    mark = Box("winner", cell.x, cell.y, cell.width - 0.5, cell.height - 0.5, fill="#ffffff88", tracks=(blink,))
    return own_chips(CLOTH, slip, PRICES.each(slip, number), at_ms, (mark,))


@lru_cache(maxsize=2048)
def slip_table(slip: str, number: int | None) -> tuple[Fact, ...]:
    return slip_rows(slip, bet_name, price_words, None if number is None else PRICES.each(slip, number))


def verdict(number: int, slip: str, at_ms: int, look: WheelLook) -> Group:
    """The number in the middle of the wheel, with what it paid the viewer."""
    fill, multiple = fill_of(number, look), PRICES.multiple(slip, number) if slip else 0
    width, height = (26, 23) if multiple else (19, 16)
    is_win = multiple > 1
    parts: list[AnyNode] = [
        Box("frame", 0, 0, width + 1.4, height + 1.4, "win" if is_win else "plain", "" if is_win else "#ffffff", 3),
        Box("face", 0, 0, width, height, fill=fill, radius=2.4),
        Text("number", 0, -4.6 if multiple else 0, str(number), 11, ink=ink_on(fill)),
    ]
    if multiple:
        parts.append(Text("multiple", 0, 3.6, Multiple(multiple), 4, ink=ink_on(fill), width=23))
        parts.append(Text("worth", 0, 8, slip_worth(slip, multiple), 3.6, ink=ink_on(fill), width=23))
    return Group("verdict", 50, CENTRE, tuple(parts), tracks=(pop_up(at_ms),))


def verdict_words(number: int, slip: str) -> Words:
    landed = Say(f"roulette-table.landed.{colour_of(number)}", number=number)
    return Joined(landed, slip_result(slip, PRICES.multiple(slip, number))) if slip else landed
