from msgspec.structs import replace

from croupier.core.colours import blend
from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Box, Cue, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.memory.art import DRAWN, INKS, PAPER, TOKENS
from croupier.games.tabletop.memory.settings import MemorySettings
from croupier.games.tabletop.memory.tiles import FLIP_MS, Tiles
from croupier.tabletop import Grid, MatchView, facing_plates

SPAN, WIDEST, MARGIN = 96, 24, 12
HALF_MS = FLIP_MS // 2


def draw(view: MatchView[Tiles], config: MemorySettings) -> Scene:
    tiles, table = view.board, view.table
    grid, height = _layout(tiles.count, config.columns)
    backs, items = _backs(grid, tiles.count, view.to_move), config.items
    faces, finders = dict(tiles.seen), dict(tiles.found)
    is_pair = len(tiles.up) == 2 and tiles.run > 0
    is_miss = len(tiles.up) == 2 and not is_pair
    up = () if is_miss and not table.held else tiles.up
    shown_ms, back_ms = table.moved_ms + FLIP_MS, table.opens_ms - FLIP_MS
    nodes: list[AnyNode] = []
    for tile in range(tiles.count):
        if tile not in up and tile not in finders:
            nodes.append(backs[tile])
            continue
        finder = finders.get(tile)
        face = _face(grid, tile, items[faces[tile]], faces[tile], finder, finder != table.first)
        if tile in up:
            turns = [table.moved_ms] if tile == up[-1] else []
            turns += [back_ms] if is_miss else []
            if turns:
                back = replace(_backs(grid, tiles.count, False)[tile], label="")
                nodes.append(replace(back, tracks=_turning(turns, is_showing=tile == up[-1])))
            cheer = (Key(shown_ms, 1), Key(shown_ms + 160, 1.16, "out"), Key(shown_ms + 420, 1, "in-out"))
            tracks = _turning(turns, is_showing=tile != up[-1]) + ((Track("scale", cheer),) if is_pair else ())
            face = replace(face, tracks=tracks)
        nodes.append(face)
    cues = [Cue(table.moved_ms, config.sounds.flip)] if up else []
    if len(up) == 2:
        cues.append(
            Cue(shown_ms, config.sounds.pair.higher(tiles.run)) if is_pair else Cue(back_ms, config.sounds.miss)
        )
    scores = tiles.scores()
    plates = facing_plates(view, height, TOKENS, (str(scores[0]), str(scores[1])))
    names = [_name(items[faces[tile]]) for tile in up]
    return Scene(height, (*nodes, *plates), Panel(_status(view, names)), tuple(cues))


@remembered
def _layout(count: int, columns: int) -> tuple[Grid, int]:
    """The grid, and the height of the stage."""
    rows = count // columns
    pitch = round(min(SPAN / max(rows, columns), WIDEST), 2)
    height = max(60, round(rows * pitch + 2 * MARGIN))
    return Grid(columns, rows, pitch, 50, height / 2), height


def _status(view: MatchView[Tiles], names: list[Words]) -> Words:
    """It names what has been turned, so that the game can be played by ear."""
    if len(names) == 2 and not view.board.run:
        return Say("memory.miss", one=names[0], other=names[1])
    if not view.table.movers or not names:
        return Say("memory.your-turn") if view.to_move else ""
    if view.to_move:
        return Say("memory.second" if len(names) == 1 else "memory.again", item=names[0])
    return Say(
        "memory.turns" if len(names) == 1 else "memory.finds", name=SeatName(view.table.movers[0]), item=names[0]
    )


def _turning(turns: list[Ms], is_showing: bool) -> tuple[Track, ...]:
    """At each turn, the side that shows narrows to nothing, and then the other side widens."""
    keys = []
    for at_ms in turns:
        if is_showing:
            keys += [Key(at_ms, 1), Key(at_ms + HALF_MS, 0, "in")]
        else:
            keys += [Key(at_ms + HALF_MS, 0), Key(at_ms + FLIP_MS, 1, "out")]
        is_showing = not is_showing
    return (Track("scale_x", tuple(keys)),) if keys else ()


@remembered
def _name(item: str) -> Words:
    name = item.rpartition(":")[2]
    return Say(f"memory.item.{name}") if _is_drawn(item) else name.replace("_", " ").capitalize()


def _is_drawn(item: str) -> bool:
    return item.removeprefix("minecraft:") in DRAWN


@remembered
def _backs(grid: Grid, count: int, can_flip: bool) -> tuple[Sprite, ...]:
    return tuple(_back(grid, tile, can_flip) for tile in range(count))


def _back(grid: Grid, tile: int, can_flip: bool) -> Sprite:
    size, move = round(grid.pitch * 0.92, 2), f"flip {tile}" if can_flip else ""
    return Sprite(f"back{tile}", *grid.centre(tile), "memory/back", size, size, move=move, label=grid.label(tile))


@remembered
def _face(grid: Grid, tile: int, item: str, face: int, finder: Seat | None, is_second: bool) -> Group:
    size, inner, corner, sign = (round(grid.pitch * share, 2) for share in (0.92, 0.64, 0.32, 0.22))
    fill = PAPER if finder is None else blend(INKS[is_second], PAPER, 0.6)
    art = f"memory/{item.removeprefix('minecraft:')}" if _is_drawn(item) else f"item/{item}"
    parts: list[AnyNode] = [Box("tile", 0, 0, size, size, fill=fill, radius=2), Sprite("item", 0, 0, art, inner, inner)]
    if not _is_drawn(item):  # the browser may have one picture for two items, such as two swords
        parts.append(Text("number", -corner, -corner, str(face + 1), max(sign, 3.6), ink="#191333"))
    content = _name(item)
    if finder is not None:
        parts.append(Sprite("finder", corner, corner, TOKENS[is_second], sign, sign))
        content = Joined(content, SeatName(finder), by=", ")
    return Group(f"face{tile}", *grid.centre(tile), tuple(parts), size, size, label=grid.label(tile, content))
