from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Panel, Scene, Sprite
from croupier.core.words import Multiple, Percent, Say, Words, Worth
from croupier.games.casino.mines.field import SIDE, TILES, Ending, FieldView
from croupier.games.casino.mines.settings import MinesSettings
from croupier.kit.showing import result_banner

PITCH = 18.8
TILE = 17.2
POP_MS = 260
JACKPOT = 25


def _centre(tile: int) -> tuple[float, float]:
    row, column = divmod(tile, SIDE)
    return round(50 + (column - 2) * PITCH, 1), round(50 + (row - 2) * PITCH, 1)


def _label(key: str, tile: int) -> Say:
    return Say(key, row=tile // SIDE + 1, column=tile % SIDE + 1)


COVERED = tuple(
    Box(f"tile{tile}", *_centre(tile), TILE, TILE, "raised", move=f"reveal {tile}", label=_label("mines.tile", tile))
    for tile in range(TILES)
)
OPENED = tuple(replace(box, look="sunken", move="", label="") for box in COVERED)
BLOWN = tuple(replace(box, look="lose") for box in OPENED)
# Each by whether it is a mine, and then by tile.
FOUND = [
    [
        Sprite(f"find{tile}", *_centre(tile), f"mines/{kind}", 13, 13, label=_label(f"mines.{kind}", tile))
        for tile in range(TILES)
    ]
    for kind in ("gem", "mine")
]
MISSED = [[replace(find, width=9, height=9, look="muted", label="") for find in finds] for finds in FOUND]


def draw(view: FieldView, config: MinesSettings) -> Scene:
    nodes: list[AnyNode] = list(OPENED if view.ending else COVERED)
    for tile, at_ms in view.revealed:
        is_mine = tile in view.mines
        nodes[tile] = BLOWN[tile] if is_mine else OPENED[tile]
        nodes.append(_find(tile, is_mine, at_ms))
    if view.ending:
        nodes += _missed(view)
    if view.ending == "cashed-out":
        nodes.append(result_banner(50, view.multiple, view.ended_ms))
    multiple, next_multiple = view.multiple.as_integer_ratio(), view.next_multiple
    if next_multiple is None:
        panel = _last_panel(view.mine_count, multiple, view.ending)
    else:
        panel = _panel(view.mine_count, multiple, next_multiple.as_integer_ratio(), len(view.revealed))
    return Scene(100, tuple(nodes), panel, _cues(view, config))


def _missed(view: FieldView) -> list[Sprite]:
    missed = list(MISSED[False])
    for tile in view.mines:
        missed[tile] = MISSED[True][tile]
    for tile, _ in sorted(view.revealed, reverse=True):
        del missed[tile]
    return missed


@lru_cache(maxsize=4096)
def _find(tile: int, is_mine: bool, at_ms: int) -> Sprite:
    return replace(FOUND[is_mine][tile], tracks=(tween("scale", 0.2, 1, at_ms, POP_MS, "back"),))


def _facts(mines: int, multiple: Fraction) -> tuple[Fact, ...]:
    return Fact(Say("mines.mines"), str(mines)), Fact(Say("game.multiplier"), Multiple(multiple))


# Multiples come as ratios, which make a far cheaper cache key than a fraction.
@lru_cache(maxsize=1024)
def _panel(mines: int, ratio: tuple[int, int], next_ratio: tuple[int, int], revealed: int) -> Panel:
    multiple, covered = Fraction(*ratio), TILES - revealed
    facts = (
        *_facts(mines, multiple),
        Fact(Say("mines.next"), Multiple(Fraction(*next_ratio)), "win"),
        Fact(Say("mines.chance"), Percent((covered - mines) / covered, 0)),
    )
    label: Words = Say("game.cash-out-for", amount=Worth(multiple)) if revealed else Say("game.cash-out")
    return Panel(Say("mines.again" if revealed else "mines.first"), (Button(label, "cashout", look="accent"),), facts)


@lru_cache(maxsize=1024)
def _last_panel(mines: int, ratio: tuple[int, int], ending: Ending) -> Panel:
    multiple = Fraction(*ratio)
    return Panel(Say(f"mines.ending.{ending}", amount=Worth(multiple)), facts=_facts(mines, multiple))


def _cues(view: FieldView, config: MinesSettings) -> tuple[Cue, ...]:
    if view.ending == "mine":
        return (Cue(view.ended_ms, config.sounds.mine, "shake"),)
    if view.ending == "cashed-out":
        return (Cue(view.ended_ms, config.sounds.cash_out, "jackpot" if view.multiple >= JACKPOT else "win"),)
    if view.revealed:
        return (Cue(view.revealed[-1][1], config.sounds.safe.higher(len(view.revealed))),)
    return ()
