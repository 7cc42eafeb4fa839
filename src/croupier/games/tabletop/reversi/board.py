from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Cue, Panel, Scene, Sprite
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.reversi.discs import FLIP_MS, RIPPLE_MS, SIDE, Discs, cells_of, flips, openings
from croupier.games.tabletop.reversi.settings import ReversiSettings
from croupier.kit.tabletop.grid import Grid
from croupier.kit.tabletop.match import MatchView
from croupier.kit.tabletop.pieces import DOT, LAST
from croupier.kit.tabletop.scenery import facing_plates

HEIGHT = 110
PITCH = 10.4
DISC = 9.6
GRID = Grid(SIDE, SIDE, PITCH, 50, 55)
TOKENS = ("reversi/black", "reversi/white")


def draw(view: MatchView[Discs], config: ReversiSettings) -> Scene:
    discs, moved_ms = view.board, view.table.moved_ms
    nodes: list[AnyNode] = [Sprite("felt", 50, GRID.y, "reversi/felt", 87.36, 87.36)]
    for cell, seat in sorted((cell, seat) for seat, cells in enumerate(discs.cells) for cell in cells):
        nodes.extend(_disc(view, cell, seat))
    cues = []
    if discs.placed is not None:
        nodes.append(Sprite("last", *GRID.centre(discs.placed), LAST, DISC, DISC))
        cues.append(Cue(moved_ms, config.sounds.place))
        for reach in sorted(set(map(discs.reach, discs.flipped))):
            cues.append(Cue(moved_ms + RIPPLE_MS * reach + FLIP_MS // 2, config.sounds.flip.higher(2 * reach)))
    if view.to_move:
        own, other = discs.sides(view.near)
        for cell in cells_of(openings(own, other)):
            label = GRID.label(cell, Say("reversi.turns", count=flips(own, other, cell).bit_count()))
            nodes.append(
                Sprite(f"open{cell}", *GRID.centre(cell), DOT, PITCH, PITCH, move=f"place {cell}", label=label)
            )
    nodes.extend(facing_plates(view, HEIGHT, TOKENS, (str(len(discs.cells[0])), str(len(discs.cells[1])))))
    return Scene(HEIGHT, tuple(nodes), Panel(_status(view)), tuple(cues))


def _status(view: MatchView[Discs]) -> Words:
    if view.board.passed is not None:
        mine = view.board.passed == view.seat
        return Say("reversi.you-pass") if mine else Say("reversi.passes", name=SeatName(view.board.passed))
    return Say("reversi.your-turn") if view.seat in view.table.movers else ""


def _disc(view: MatchView[Discs], cell: int, seat: int) -> list[Sprite]:
    """A flip narrows the old face to an edge, and then widens the new one."""
    discs, moved_ms, white = view.board, view.table.moved_ms, seat != view.table.first
    x, y = GRID.centre(cell)
    old, tracks = [], []
    if cell == discs.placed:
        tracks.append(tween("scale", 1.5, 1, moved_ms, 160, "in"))
    elif cell in discs.flipped:
        at_ms, half_ms = moved_ms + RIPPLE_MS * discs.reach(cell), FLIP_MS // 2
        narrow = tween("scale_x", 1, 0, at_ms, half_ms, "in")
        old.append(Sprite(f"was{cell}", x, y, TOKENS[not white], DISC, DISC, tracks=(narrow,)))
        tracks.append(tween("scale_x", 0, 1, at_ms + half_ms, half_ms))
    label = GRID.label(cell, SeatName(seat))
    return [*old, Sprite(f"disc{cell}", x, y, TOKENS[white], DISC, DISC, tracks=tuple(tracks), label=label)]
