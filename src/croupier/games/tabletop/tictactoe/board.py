from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Cue, Group, Line, Panel, Scene, Sprite
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.tictactoe.marks import Sheet
from croupier.games.tabletop.tictactoe.settings import TicTacToeSettings
from croupier.kit.tabletop.scenery import until_a_draw
from croupier.tabletop import Grid, MatchView, facing_plates, pulse

HEIGHT = 100
GRID = Grid(3, 3, 25.5, 50, 50)
TILE = 23.8
TOKENS = ("tictactoe/cross", "tictactoe/nought")


def draw(view: MatchView[Sheet], config: TicTacToeSettings) -> Scene:
    sheet, table, rule = view.board, view.table, config.infinite
    fading = [
        cells[0]
        for cells in (sheet.cells(0), sheet.cells(1))
        if rule.enabled and len(cells) == rule.marks_per_player and not table.verdict
    ]
    playable = sheet.free() if view.to_move else ()
    lit = sheet.line or [mark.cell for mark in sheet.marks[-1:]]
    nodes: list[AnyNode] = [_tile(cell, cell in playable, cell in lit) for cell in range(9)]
    if erased := sheet.erased:
        shrink = tween("scale", 0.65, 0, table.moved_ms, 350, "in")
        nodes.append(replace(_mark(erased.seat, erased.cell, table.first), tracks=(shrink,), label=""))
    for seat, cell, at_ms in sheet.marks:
        sprite = _mark(seat, cell, table.first)
        if cell in fading:
            nodes.append(replace(sprite, tracks=(pulse(table.moved_ms, 0.55, 0.7),), opacity=0.6))
        else:
            nodes.append(replace(sprite, tracks=(tween("scale", 0.1, 1, at_ms, 280, "back"),)))
    if sheet.line:
        nodes.append(_stroke(sheet.line, table.moved_ms + 250))
    status: Words = ""
    if view.to_move:
        status = Say("tictactoe.oldest-goes" if set(fading) & set(sheet.cells(view.near)) else "tictactoe.your-turn")
    facts = until_a_draw(view, rule.max_moves - sheet.moves) if rule.enabled else ()
    cues = tuple(Cue(mark.at_ms, config.sounds.mark.higher(4 * mark.seat)) for mark in sheet.marks[-1:])
    return Scene(HEIGHT, (*nodes, *facing_plates(view, HEIGHT, TOKENS)), Panel(status, facts=facts), cues)


@remembered
def _tile(cell: int, playable: bool, lit: bool) -> Box:
    fill = "#43368f" if playable else "#33286e" if lit else "#211b4a"
    move = f"mark {cell}" if playable else ""
    return Box(f"tile{cell}", *GRID.centre(cell), TILE, TILE, fill=fill, radius=3.5, move=move, label=GRID.label(cell))


@remembered
def _mark(seat: int, cell: int, first: int) -> Sprite:
    label = GRID.label(cell, SeatName(seat))
    return Sprite(f"mark{cell}", *GRID.centre(cell), TOKENS[seat != first], 21, 21, label=label)


def _stroke(line: tuple[int, ...], at_ms: int) -> Group:
    (x, y), (end_x, end_y) = GRID.centre(line[1]), GRID.centre(line[2])
    dx, dy = round((end_x - x) * 1.35, 1), round((end_y - y) * 1.35, 1)
    return Group("stroke", x, y, (Line("line", -dx, -dy, dx, dy, 1.8),), tracks=(tween("scale", 0, 1, at_ms, 350),))
