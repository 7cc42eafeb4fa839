from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Cue, Panel, Scene, Sprite
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.reversi.discs import FLIP_MS, RIPPLE_MS, SIDE, Discs, flips, openings
from croupier.games.tabletop.reversi.settings import ReversiSettings
from croupier.kit.tabletop.grid import cells_of
from croupier.kit.tabletop.pieces import DOT, LAST
from croupier.tabletop import Grid, MatchView, facing_plates

HEIGHT = 110
PITCH = 10.4
DISC = 9.6
GRID = Grid(SIDE, SIDE, PITCH, 50, 55)
TOKENS = ("reversi/black", "reversi/white")
FELT = Sprite("felt", 50, GRID.y, "reversi/felt", 87.36, 87.36)


def draw(view: MatchView[Discs], config: ReversiSettings) -> Scene:
    discs, moved_ms = view.board, view.table.moved_ms
    nodes: list[AnyNode] = [FELT]
    faces = [_discs(seat, seat != view.table.first) for seat in (0, 1)]
    on_board = {cell: faces[seat][cell] for seat, cells in enumerate(discs.cells) for cell in cells}
    moving = {discs.placed, *discs.flipped}
    for cell in sorted(on_board):
        if cell in moving:
            nodes += _moving(view, cell, on_board[cell])
        else:
            nodes.append(on_board[cell])
    cues = []
    if discs.placed is not None:
        nodes.append(Sprite("last", *GRID.centre(discs.placed), LAST, DISC, DISC))
        cues.append(Cue(moved_ms, config.sounds.place))
        for reach in sorted(set(map(discs.reach, discs.flipped))):
            cues.append(Cue(moved_ms + RIPPLE_MS * reach + FLIP_MS // 2, config.sounds.flip.higher(2 * reach)))
    if view.to_move:
        own, other = discs.sides(view.near)
        nodes += [_opening(cell, flips(own, other, cell).bit_count()) for cell in cells_of(openings(own, other))]
    nodes.extend(facing_plates(view, HEIGHT, TOKENS, (str(len(discs.cells[0])), str(len(discs.cells[1])))))
    return Scene(HEIGHT, tuple(nodes), Panel(_status(view)), tuple(cues))


def _status(view: MatchView[Discs]) -> Words:
    if view.board.passed is not None:
        mine = view.board.passed == view.seat
        return Say("reversi.you-pass") if mine else Say("reversi.passes", name=SeatName(view.board.passed))
    return Say("reversi.your-turn") if view.seat in view.table.movers else ""


@remembered
def _discs(seat: int, is_white: bool) -> tuple[Sprite, ...]:
    """The seat's disc on each cell."""
    art, name = TOKENS[is_white], SeatName(seat)
    return tuple(
        Sprite(f"disc{cell}", *GRID.centre(cell), art, DISC, DISC, label=GRID.label(cell, name))
        for cell in range(SIDE**2)
    )


@remembered
def _opening(cell: int, turns: int) -> Sprite:
    label = GRID.label(cell, Say("reversi.turns", count=turns))
    return Sprite(f"open{cell}", *GRID.centre(cell), DOT, PITCH, PITCH, move=f"place {cell}", label=label)


def _moving(view: MatchView[Discs], cell: int, disc: Sprite) -> tuple[Sprite, ...]:
    """A flip narrows the old face to an edge, and then widens the new one."""
    discs, moved_ms = view.board, view.table.moved_ms
    if cell == discs.placed:
        return (replace(disc, tracks=(tween("scale", 1.5, 1, moved_ms, 160, "in"),)),)
    at_ms, half_ms = moved_ms + RIPPLE_MS * discs.reach(cell), FLIP_MS // 2
    narrow, widen = tween("scale_x", 1, 0, at_ms, half_ms, "in"), tween("scale_x", 0, 1, at_ms + half_ms, half_ms)
    old = Sprite(f"was{cell}", disc.x, disc.y, TOKENS[disc.art == TOKENS[0]], DISC, DISC, tracks=(narrow,))
    return old, replace(disc, tracks=(widen,))
