from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Group, Line, Panel, Scene, Sprite
from croupier.core.words import Say, SeatName
from croupier.games.tabletop.gomoku.art import INK
from croupier.games.tabletop.gomoku.settings import GomokuSettings
from croupier.games.tabletop.gomoku.stones import FINEST_PRESSED, Stones
from croupier.kit.tabletop.pieces import LAST, RING
from croupier.tabletop import PICK, Grid, MatchView, facing_plates, pulse

HEIGHT = 120
SPAN = 95
TOKENS = ("gomoku/black", "gomoku/white")
WOOD = Sprite("wood", 50, HEIGHT / 2, "gomoku/wood", 98, 98)
DROP_MS, SHINE_MS = 150, 110


def draw(view: MatchView[Stones], config: GomokuSettings) -> Scene:
    stones, first, moved_ms = view.board, view.table.first, view.table.moved_ms
    grid = Grid(stones.size, stones.size, round(SPAN / stones.size, 2), 50, HEIGHT / 2)
    placed = [_stone(grid, point, first ^ order % 2, order % 2) for order, point in enumerate(stones.played)]
    nodes: list[AnyNode] = [WOOD, _ruling(grid), *placed[:-1]]
    cues = []
    for last in placed[-1:]:
        nodes.append(replace(last, tracks=(tween("scale", 1.6, 1, moved_ms, DROP_MS, "in"),)))
        nodes.append(Sprite("last", last.x, last.y, LAST, grid.pitch, grid.pitch))
        cues.append(Cue(moved_ms + DROP_MS, config.sounds.place.higher(len(placed) % 2 * -3)))
    for order, point in enumerate(stones.winning):
        at_ms, size = moved_ms + 2 * DROP_MS + SHINE_MS * order, round(grid.pitch * 1.1, 2)
        show = tween("scale", 0, 1, at_ms, 220, "back")
        nodes.append(Sprite(f"shine{order}", *grid.centre(point), RING, size, size, tracks=(show,)))
        cues.append(Cue(at_ms, config.sounds.line.higher(2 * order)))
    panel, verb = Panel(), PICK if stones.size > FINEST_PRESSED else "place"
    if view.seat is not None and not view.table.verdict:  # out of turn too, or every turn would send them all anew
        points = _points(grid, verb)
        nodes += [points[point] for point in stones.free() if point != view.picked]
    if view.to_move:
        panel = Panel(Say("gomoku.aim" if verb == PICK else "gomoku.your-turn"))
        if view.picked is not None:
            move, (x, y), size = f"place {view.picked}", grid.centre(view.picked), grid.pitch
            token, label, throb = TOKENS[len(placed) % 2], grid.label(view.picked), (pulse(view.table.opens_ms),)
            nodes.append(Sprite("aimed", x, y, token, size, size, "chosen", tracks=throb, move=move, label=label))
            panel = Panel(Say("gomoku.confirm"), (Button(Say("gomoku.place"), move, look="accent"),))
    return Scene(HEIGHT, (*nodes, *facing_plates(view, HEIGHT, TOKENS)), panel, tuple(cues))


@remembered
def _ruling(grid: Grid) -> Group:
    """The lines, and the star points that help the eye to find a place."""
    offsets = [round(grid.pitch * (n - (grid.rows - 1) / 2), 2) for n in range(grid.rows)]
    edge, inset = offsets[-1], offsets[2 if grid.rows < 13 else 3]
    across = [Line(f"across{n}", -edge, y, edge, y, 0.35, INK) for n, y in enumerate(offsets)]
    down = [Line(f"down{n}", x, -edge, x, edge, 0.35, INK) for n, x in enumerate(offsets)]
    spots = [(x, y) for x in (inset, -inset) for y in (inset, -inset)] + [(0, 0)] * (grid.rows % 2)
    stars = [Box(f"star{n}", x, y, 1.5, 1.5, fill=INK, radius=0.75) for n, (x, y) in enumerate(spots)]
    return Group("ruling", grid.x, grid.y, (*across, *down, *stars))


@remembered
def _stone(grid: Grid, point: int, seat: int, colour: int) -> Sprite:
    label = grid.label(point, SeatName(seat))
    return Sprite(f"stone{point}", *grid.centre(point), TOKENS[colour], grid.pitch, grid.pitch, label=label)


@remembered
def _points(grid: Grid, verb: str) -> tuple[Group, ...]:
    return tuple(_point(grid, point, verb) for point in range(grid.rows**2))


def _point(grid: Grid, point: int, verb: str) -> Group:
    move, label = f"{verb} {point}", grid.label(point)
    return Group(f"point{point}", *grid.centre(point), (), grid.pitch, grid.pitch, move=move, label=label)
