from functools import lru_cache

from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Panel, Scene, Sprite
from croupier.core.words import Multiple, Percent, Say, Words, Worth
from croupier.games.casino.mines.field import SIDE, TILES, FieldView
from croupier.games.casino.mines.settings import MinesSettings
from croupier.kit.parts import result_plate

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
OPENED = tuple(Box(f"tile{tile}", *_centre(tile), TILE, TILE, "sunken") for tile in range(TILES))


def draw(view: FieldView, config: MinesSettings) -> Scene:
    nodes: list[AnyNode] = list(OPENED if view.ending else COVERED)
    for tile, at_ms in view.revealed:
        is_mine = tile in view.mines
        nodes[tile] = Box(f"tile{tile}", *_centre(tile), TILE, TILE, "lose") if is_mine else OPENED[tile]
        nodes.append(_find(tile, is_mine, at_ms))
    if view.ending:
        turned = dict(view.revealed)
        nodes.extend(_missed(tile, tile in view.mines) for tile in range(TILES) if tile not in turned)
    if view.ending == "cashed-out":
        nodes.append(result_plate(50, view.multiple, view.ended_ms))
    return Scene(100, tuple(nodes), _panel(view), _cues(view, config))


def _find(tile: int, is_mine: bool, at_ms: int) -> Sprite:
    kind = "mine" if is_mine else "gem"
    pop = tween("scale", 0.2, 1, at_ms, POP_MS, "back")
    label = _label(f"mines.{kind}", tile)
    return Sprite(f"find{tile}", *_centre(tile), f"mines/{kind}", 13, 13, tracks=(pop,), label=label)


@lru_cache(maxsize=2 * TILES)
def _missed(tile: int, is_mine: bool) -> Sprite:
    return Sprite(f"find{tile}", *_centre(tile), "mines/mine" if is_mine else "mines/gem", 9, 9, "muted")


def _panel(view: FieldView) -> Panel:
    facts = [Fact(Say("mines.mines"), str(view.mine_count)), Fact(Say("game.multiplier"), Multiple(view.multiple))]
    if view.next_multiple is None:
        return Panel(Say(f"mines.ending.{view.ending}", amount=Worth(view.multiple)), facts=tuple(facts))
    covered = TILES - len(view.revealed)
    facts.append(Fact(Say("mines.next"), Multiple(view.next_multiple), "win"))
    facts.append(Fact(Say("mines.chance"), Percent((covered - view.mine_count) / covered, 0)))
    label: Words = Say("game.cash-out-for", amount=Worth(view.multiple)) if view.revealed else Say("game.cash-out")
    status = Say("mines.again" if view.revealed else "mines.first")
    return Panel(status, (Button(label, "cashout", look="accent"),), tuple(facts))


def _cues(view: FieldView, config: MinesSettings) -> tuple[Cue, ...]:
    if view.ending == "mine":
        return (Cue(view.ended_ms, config.sounds.mine, "shake"),)
    if view.ending == "cashed-out":
        return (Cue(view.ended_ms, config.sounds.cash_out, "jackpot" if view.multiple >= JACKPOT else "win"),)
    if view.revealed:
        return (Cue(view.revealed[-1][1], config.sounds.safe.higher(len(view.revealed))),)
    return ()
