from math import sqrt

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Cue, Group, Look, Panel, Scene, Sprite
from croupier.core.words import Say, SeatName
from croupier.games.tabletop.fourinarow.rack import COLUMNS, ROWS, Disc, Rack
from croupier.games.tabletop.fourinarow.settings import FourInARowSettings
from croupier.kit.tabletop.pieces import LAST, RING
from croupier.tabletop import Grid, MatchView, facing_plates, pulse

HEIGHT = 108
PITCH = 12
GRID = Grid(COLUMNS, ROWS, PITCH, 50, 58.4)
SLOT_Y = 15
COLUMN_Y = 53
TOKENS = ("fourinarow/red", "fourinarow/yellow")
BACK = Box("back", 50, GRID.y, 7.2 * PITCH, 6.2 * PITCH, fill="#081226")
FRONT = Sprite("front", 50, GRID.y, "fourinarow/front", 7.4 * PITCH, 6.4 * PITCH)


def draw(view: MatchView[Rack], config: FourInARowSettings) -> Scene:
    rack, first = view.board, view.table.first
    line = rack.winning if view.verdict else ()
    discs = [_disc(disc, first, bool(line) and disc.cell not in line) for disc in rack.discs]
    nodes: list[AnyNode] = [BACK, *discs, FRONT]
    cues = []
    for last in rack.discs[-1:]:
        landed_ms = last.at_ms + _fall_ms(last)
        cues.append(Cue(landed_ms, config.sounds.drop.higher(ROWS - last.cell // COLUMNS)))
        for order, cell in enumerate(rack.winning or (last.cell,)):
            show = tween("scale", 0, 1, landed_ms + 150 + 90 * order, 220, "back")
            art, size = (RING, 11.8) if rack.winning else (LAST, 11)
            nodes.append(Sprite(f"shine{order}", *GRID.centre(cell), art, size, size, tracks=(show,)))
    if view.to_move:
        token, throb = TOKENS[view.near != first], (pulse(view.table.opens_ms),)
        waiting = Sprite("waiting", 0, SLOT_Y - COLUMN_Y, token, 6.5, 6.5, tracks=throb)
        columns = map(_column, rack.landings().values())
        nodes += [replace(column, children=(waiting, *column.children)) for column in columns]
    status = Say("fourinarow.your-turn") if view.to_move else ""
    return Scene(HEIGHT, (*nodes, *facing_plates(view, HEIGHT, TOKENS)), Panel(status), tuple(cues))


def _fall_ms(disc: Disc) -> int:
    return round(52 * sqrt(GRID.centre(disc.cell)[1] - SLOT_Y))


@remembered  # it stays for the whole match
def _disc(disc: Disc, first: int, is_dimmed: bool) -> Sprite:
    x, y = GRID.centre(disc.cell)
    landed = disc.at_ms + _fall_ms(disc)
    keys = (Key(disc.at_ms, SLOT_Y), Key(landed, y, "in"), Key(landed + 80, y - 2.4, "out"), Key(landed + 160, y, "in"))
    look: Look = "muted" if is_dimmed else "plain"
    art, label = TOKENS[disc.seat != first], GRID.label(disc.cell, SeatName(disc.seat))
    tracks = (Track("y", keys),)
    return Sprite(f"disc{disc.cell}", x, y, art, 11.6, 11.6, look, tracks=tracks, label=label)


@remembered
def _column(landing: int) -> Group:
    """The whole column can be pressed, from the disc that waits above it to the floor."""
    (x, y), column = GRID.centre(landing), landing % COLUMNS
    ring = Sprite("landing", 0, round(y - COLUMN_Y, 1), RING, 5, 5, opacity=0.55)
    label = Say("fourinarow.column", column=column + 1)
    return Group(f"column{column}", x, COLUMN_Y, (ring,), PITCH, 86, move=f"drop {column}", label=label)
