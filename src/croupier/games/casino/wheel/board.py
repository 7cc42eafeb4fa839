from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Button, Clock, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Say, Styled
from croupier.games.casino.wheel.art import GOLD, face_name
from croupier.games.casino.wheel.settings import WheelSettings
from croupier.kit.braking import braking, ticks
from croupier.kit.colours import block_colour, ink_on
from croupier.kit.drawing import polar
from croupier.kit.oneshot import ShotView
from croupier.kit.showing import result_banner, result_cue, result_words

CENTRE, RIM, FACE = 53, 94, 83
SPINS_KEPT = 512  # fewer than usual, since each holds a whole animation
SPIN = (Button(Say("draws.spin"), "spin", look="accent"),)


class Spin(NamedTuple):
    """The wheel's motion, the pointer's, and the sounds of both."""

    turning: tuple[Track, ...] = ()
    flicks: tuple[Track, ...] = ()
    cues: tuple[Cue, ...] = ()


def draw(view: ShotView, pays: tuple[Fact, ...], config: WheelSettings) -> Scene:
    shot, span = view.shot, 360 / len(config.segments)
    start = round(-int(shot.recent[0]) * span, 2) if shot.recent else 0  # where this player's last spin stopped
    spin = Spin()
    if shot.phase in ("moving", "paid"):
        end = start + 360 * config.turns + (-(shot.result + shot.flourish / 100) * span - start) % 360
        spin = _spin(config, span, start, end, shot.began_ms)
    cues = list(spin.cues)
    nodes: list[AnyNode] = [
        Sprite("rim", 50, CENTRE, "wheel/rim", RIM, RIM),
        *_bulbs(350 if view.multiple else 700),
        Group("wheel", 50, CENTRE, _face(config, span), turn=start, tracks=spin.turning),
        _hub(view.seated and shot.phase == "waiting"),
        Sprite("pointer", 50, 7, "wheel/pointer", 7, 14, tracks=spin.flicks),
    ]
    if view.multiple is not None:
        nodes.append(result_banner(CENTRE, view.multiple, shot.ends_ms))
        cues.append(result_cue(view.multiple, shot.ends_ms, config.sounds))
        panel = Panel(result_words(view.multiple), pays=pays)
    elif shot.phase == "waiting":
        panel = Panel(Say("wheel.ready"), SPIN, pays=pays, clock=Clock(Say("wheel.auto"), 0, config.auto_spin))
    elif shot.phase == "moving":
        panel = Panel(Say("draws.spinning"), SPIN, pays=pays)
    else:
        panel = Panel(Say("game.stake-back"), pays=pays)
    return Scene(102, tuple(nodes), panel, tuple(cues))


@lru_cache(SPINS_KEPT)  # it is drawn again with its result
def _spin(config: WheelSettings, span: float, start: float, end: float, began_ms: int) -> Spin:
    turning = braking("turn", start, end, began_ms, config.spin, config.brake)
    clicks = ticks(turning, span)
    cues = Cue(began_ms, config.sounds.spin), *map(Cue, clicks, repeat(config.sounds.tick))
    return Spin((turning,), _flicks(clicks), cues)


@remembered
def _face(config: WheelSettings, span: float) -> tuple[AnyNode, ...]:
    labels = (
        Text(
            f"label{index}",
            *polar(index * span, 27, centre=0),
            Styled(segment.label),
            max(3, min(5, span / 4)),
            ink=ink_on(block_colour(segment.block)),
            width=22,
            turn=index * span - 90,
        )
        for index, segment in enumerate(config.segments)
        if segment.label
    )
    return (Sprite("face", 0, 0, face_name(config.segments), FACE, FACE), *labels)


@remembered
def _hub(can_spin: bool) -> Group:
    word = Say("draws.spin") if can_spin else ""
    parts = (Sprite("cap", 0, 0, "wheel/hub", 21, 21), Text("word", 0, 0, word, 5, ink=GOLD, width=16))
    return Group("hub", 50, CENTRE, parts, 21, 21, move="spin", label=Say("draws.spin"))


@remembered
def _bulbs(beat_ms: int) -> tuple[Sprite, ...]:
    def blink(lit: int) -> Track:
        return Track("opacity", (Key(0, lit), Key(beat_ms, 1 - lit, "hold"), Key(2 * beat_ms, lit, "hold")), loop=True)

    return tuple(Sprite(f"bulbs{at}", 50, CENTRE, f"wheel/bulbs{at}", RIM, RIM, tracks=(blink(at),)) for at in (0, 1))


def _flicks(clicks: Sequence[int]) -> tuple[Track, ...]:
    keys = [key for at_ms in clicks for key in (Key(at_ms - 30, 0), Key(at_ms, -24), Key(at_ms + 55, 0, "out"))]
    return (Track("turn", tuple(keys)),) if keys else ()
