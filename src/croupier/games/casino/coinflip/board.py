from collections.abc import Sequence

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Property, Track
from croupier.core.scene import AnyNode, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Percent, Say, Words
from croupier.games.casino.coinflip.settings import SIDES, CoinflipSettings
from croupier.kit.oneshot import Shot, ShotView
from croupier.kit.showing import banner, result_banner, result_cue, result_words

REST, PEAK, SIZE = 37, 24, 42
HALF_TURN_MS = 240
AIRBORNE = 0.86  # the rest of the time is the bounce


def draw(view: ShotView, recent: Sequence[str], config: CoinflipSettings) -> Scene:
    shot, call = view.shot, Say(f"coinflip.{view.shot.pick}")
    lands_ms = shot.began_ms + int(config.flip * AIRBORNE)
    nodes = list(_toss(replace(shot, recent=(), phase="moving"), lands_ms))
    cues = [Cue(shot.began_ms, config.sounds.toss), Cue(lands_ms, config.sounds.land)]
    status: Words = Say("coinflip.flipping", side=call)
    if view.multiple is None:
        nodes.append(Text("call", 50, 73, Joined(Say("coinflip.call"), call, by=": "), 5.5))
    else:
        landed = Say(f"coinflip.{SIDES[shot.result]}")
        missed = banner(74, landed, Say("coinflip.called", side=call), "lose", shot.ends_ms)
        nodes.append(result_banner(74, view.multiple, shot.ends_ms) if view.multiple else missed)
        cues.append(result_cue(view.multiple, shot.ends_ms, config.sounds))
        status = Joined(Say("coinflip.landed", side=landed), result_words(view.multiple))
    nodes += [_recent(index, len(recent), mark) for index, mark in enumerate(recent)]
    return Scene(95, tuple(nodes), Panel(status, facts=_facts(call, config)), tuple(cues))


@remembered  # every toss begins with its round, so the times recur
def _toss(shot: Shot, lands_ms: int) -> tuple[AnyNode, ...]:
    return (
        Sprite("rays", 50, 40, "coinflip/rays", 80, 80),
        Sprite("stand", 50, 60.5, "coinflip/stand", 58, 13),
        Sprite("shadow", 50, 59.2, "coinflip/shadow", 34, 5, tracks=(_arc("scale", shot, lands_ms, 1, 0.5),)),
        _coin(shot, lands_ms),
        *(_side(side, side == shot.pick) for side in SIDES),
    )


@remembered
def _recent(index: int, count: int, mark: str) -> Sprite:
    side, x = SIDES[int(mark)], round(50 + 8 * (index - (count - 1) / 2), 1)
    return Sprite(f"recent{index}", x, 90, f"coinflip/{side}", 6.6, 6.6, label=Say(f"coinflip.{side}"))


@remembered
def _facts(call: Words, config: CoinflipSettings) -> tuple[Fact, ...]:
    return (
        Fact(Say("coinflip.call"), call),
        Fact(Say("draws.pays"), Multiple(2)),
        Fact(Say("draws.chance"), Percent(config.win_chance)),
    )


def spot(side: str) -> tuple[float, float, float, float]:
    """Where a side is shown beside the coin, and can be called."""
    return 2 + 75 * SIDES.index(side), 26, 21, 25


def _side(side: str, is_called: bool) -> Group:
    left, top, width, height = spot(side)
    parts = (
        Sprite("face", 0, -3.5, f"coinflip/{side}", 13, 13),
        Text("name", 0, 7.5, Say(f"coinflip.{side}"), 4, width=width - 2),
    )
    return Group(f"call-{side}", left + width / 2, top + height / 2, parts, opacity=1 if is_called else 0.7)


def _arc(property: Property, shot: Shot, lands_ms: int, rest: float, peak: float) -> Track:
    """Up, down, and one small bounce."""
    keys = (
        Key(shot.began_ms, rest),
        Key((shot.began_ms + lands_ms) // 2, peak, "out"),
        Key(lands_ms, rest, "in"),
        Key((lands_ms + shot.ends_ms) // 2, round(rest + (peak - rest) / 6, 2), "out"),
        Key(shot.ends_ms, rest, "in"),
    )
    return Track(property, keys)


def _coin(shot: Shot, lands_ms: int) -> Group:
    """It starts with the call up, and changes face each time it is edge on."""
    first = SIDES.index(shot.pick)
    half_turns = min(20, (lands_ms - shot.began_ms) // HALF_TURN_MS // 2 * 2) + (1 if shot.result != first else 2)
    quarters = 2 * half_turns
    times = [shot.began_ms + (lands_ms - shot.began_ms) * step // quarters for step in range(quarters + 1)]
    squash = tuple(Key(at_ms, 0.04, "in") if step % 2 else Key(at_ms, 1, "out") for step, at_ms in enumerate(times))
    faces = []
    for index, side in enumerate(SIDES):
        swaps = enumerate((times[0], *times[1::2]))
        up = Track("opacity", tuple(Key(at_ms, int((first + turn) % 2 == index), "hold") for turn, at_ms in swaps))
        faces.append(Sprite(side, 0, 0, f"coinflip/{side}", SIZE, SIZE, tracks=(up,)))
    tracks = (Track("scale_y", squash), _arc("y", shot, lands_ms, REST, PEAK), _arc("scale", shot, lands_ms, 1, 1.12))
    return Group("coin", 50, REST, tuple(faces), tracks=tracks)
