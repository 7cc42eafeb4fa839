from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_from, shown_until
from croupier.core.scene import AnyNode, Box, Cue, Group, Panel, Reel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, Words
from croupier.games.casino.sicbo import art, bets, cloth
from croupier.games.casino.sicbo.settings import SicBoSettings
from croupier.kit.felt import chips
from croupier.kit.felt.prices import Prices
from croupier.kit.oneshot import Shot, ShotView
from croupier.kit.showing import pop_up, result_cue

HEIGHT = cloth.TOP + cloth.HEIGHT + 0.5
TRAY_Y, DIE, DIE_XS = 10.8, 12.5, (34.5, 50, 65.5)
STOPS = (0.7, 0.85, 1)  # when each die comes to rest, as a share of the roll
TUMBLES = 7
STRIP = tuple(f"sicbo/die-{face}" for face in bets.FACES)
AT_REST = 51  # the throw 2, 3, 4
RECENT = 6
LIT = "#ffe9a8"


def resting(config: SicBoSettings) -> Scene:
    dice = zip(DIE_XS, bets.dice_of(AT_REST), strict=True)
    return Scene(HEIGHT, (*_table(config), *(Sprite(f"die{x}", x, TRAY_Y, STRIP[n - 1], DIE, DIE) for x, n in dice)))


def draw(view: ShotView, recent: Sequence[int], prices: Prices[int], config: SicBoSettings) -> Scene:
    shot = view.shot
    nodes = [*_table(config), *_dice(shot), *map(_recent, range(RECENT), recent)]
    status: Words = Say("sicbo.rolling")
    won, cues = None, list(_rattle(shot.began_ms, shot.ends_ms, config))
    lit: Iterable[AnyNode] = ()
    if view.multiple is not None:
        won, lit = prices.each(shot.pick, shot.result), _winning_cells(shot.result, prices)
        total, kind = sum(bets.dice_of(shot.result)), bets.kind_of(shot.result)
        nodes.append(_verdict(total, kind, shot.ends_ms))
        status = Joined(Say(f"sicbo.landed.{kind}", total=total), chips.slip_result(shot.pick, view.multiple))
        cues.append(result_cue(view.multiple, shot.ends_ms, config.sounds))
    nodes.append(chips.own_chips(cloth.CLOTH, shot.pick, won, shot.ends_ms, lit))
    rows = chips.slip_rows(shot.pick, bets.bet_name, partial(bets.price_words, prices=prices), won)
    return Scene(HEIGHT, tuple(nodes), Panel(status, pays=rows, pays_title=chips.TITLE), tuple(cues))


@remembered
def _table(config: SicBoSettings) -> tuple[AnyNode, ...]:
    areas = {bet: cloth.CLOTH.areas[bet] for bet in bets.WORDED}
    return (
        Sprite("tray", 50, TRAY_Y, "sicbo/tray", 58, 20),
        Sprite("cloth", 50, cloth.TOP + cloth.HEIGHT / 2, art.cloth_name(config.pays), 100, cloth.HEIGHT),
        *(
            Text(bet, area.x, area.y - (3.4 if bet in art.RANGES else 2), bets.bet_name(bet), 4, width=area.width - 2)
            for bet, area in areas.items()
        ),
    )


def _stop_ms(place: int, began_ms: int, ends_ms: int) -> int:
    return began_ms + int((ends_ms - began_ms) * STOPS[place])


def _dice(shot: Shot) -> Iterator[Group]:
    for place, face in enumerate(bets.dice_of(shot.result)):
        yield _die(place, face, shot.flourish // 10**place % 10, shot.began_ms, shot.ends_ms)


@remembered  # every throw begins with its round, so the times recur
def _die(place: int, face: int, twist: int, began_ms: int, ends_ms: int) -> Group:
    """It bounces ever lower, showing another face at each bounce."""
    x, stop_ms = DIE_XS[place], _stop_ms(place, began_ms, ends_ms)
    times = [began_ms + int((stop_ms - began_ms) * (step / TUMBLES) ** 1.3) for step in range(TUMBLES + 1)]
    faces = Track(
        "number", tuple(Key(at, (twist + step * (1 + 4 * (place % 2))) % 6, "hold") for step, at in enumerate(times))
    )
    left = [1 - step / TUMBLES for step in range(TUMBLES + 1)]
    sway = tuple(Key(at, round(x + 4 * left[step] * (-1) ** (step // 2 + twist), 1)) for step, at in enumerate(times))
    hop = tuple(
        Key(at, round(TRAY_Y + 3 * left[step] * (-1) ** (step + place), 1), "in-out") for step, at in enumerate(times)
    )
    turn = (Key(began_ms, (540 if twist % 2 else -540) + 20 * twist), Key(stop_ms, 3 * twist - 14, "out"))
    parts = (
        Reel("tumbling", 0, 0, STRIP, DIE, DIE, rows=1, tracks=(faces, shown_until(times[-2]))),
        Sprite("face", 0, 0, STRIP[face - 1], DIE, DIE, tracks=(shown_from(times[-2]),)),
    )
    return Group(f"die{place}", x, TRAY_Y, parts, tracks=(Track("x", sway), Track("y", hop), Track("turn", turn)))


@remembered
def _rattle(began_ms: int, ends_ms: int, config: SicBoSettings) -> tuple[Cue, ...]:
    stops = [_stop_ms(place, began_ms, ends_ms) for place in range(3)]
    shakes = range(began_ms, stops[0], 130)[:12]
    return (
        *(Cue(at_ms, config.sounds.shake.higher(step % 3 - 2)) for step, at_ms in enumerate(shakes)),
        *(Cue(at_ms, config.sounds.land.higher(2 * place)) for place, at_ms in enumerate(stops)),
    )


@remembered
def _recent(index: int, throw: int) -> Box:
    """One of the last totals, left of the tray."""
    x, y, fill = 5.4 + 9.4 * (index % 2), 4.4 + 6.4 * (index // 2), art.FILLS[bets.kind_of(throw)]
    total = str(sum(bets.dice_of(throw)))
    return Box(f"recent{index}", x, y, 8.6, 5.6, fill=fill, radius=2.8, text=total, size=3.4, ink="#ffffff")


def _verdict(total: int, kind: str, at_ms: int) -> Group:
    parts = (
        Box("frame", 0, 0, 18.4, 18.4, fill=art.GOLD, radius=3),
        Box("face", 0, 0, 17.2, 17.2, fill=art.FILLS[kind], radius=2.5),
        Text("total", 0, -2.4, str(total), 9.5, ink="#ffffff"),
        Text("kind", 0, 5, Say(f"sicbo.called.{kind}"), 3.5, ink="#ffffff", width=16),
    )
    return Group("verdict", 90, TRAY_Y, parts, tracks=(pop_up(at_ms),))


@remembered
def _winning_cells(throw: int, prices: Prices[int]) -> tuple[Box, ...]:
    """Every bet that won lights up, as on a real table."""
    return tuple(
        Box(f"lit-{bet}", area.x, area.y, area.width - 0.6, area.height - 0.6, "win", f"{LIT}66", 1.2)
        for bet, area in cloth.CLOTH.areas.items()
        if prices.of(bet, throw)
    )
