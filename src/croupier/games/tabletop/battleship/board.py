from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, Words
from croupier.games.tabletop.battleship.art import RULED_OUT
from croupier.games.tabletop.battleship.sea import FLIGHT_MS, Sea
from croupier.games.tabletop.battleship.settings import BattleshipSettings
from croupier.kit.tabletop.pieces import RING
from croupier.tabletop import Grid, MatchView, name_plate

HEIGHT = 110
PLACING = Panel(
    Say("battleship.place"),
    (Button(Say("battleship.ready"), "ready", look="accent"), Button(Say("battleship.shuffle"), "shuffle")),
)


def draw(view: MatchView[Sea], config: BattleshipSettings) -> Scene:
    sea, near, far = view.board, view.near, 1 - view.near
    if sea.placing:
        return _placing(view, config)
    grids = {
        far: Grid(sea.size, sea.size, 62 / sea.size, 35.5, 42),
        near: Grid(sea.size, sea.size, 33 / sea.size, 21, 92),
    }
    nodes = [*_waters(view, far, grids[far]), *_waters(view, near, grids[near])]
    nodes += _harbour(sea.fleet, _struck_off(view, far), far, 82, 42, 27, 62)
    nodes += _harbour(sea.fleet, _struck_off(view, near), near, 67.5, 87.2, 56, 23.5)
    if view.to_move:
        nodes += [_aim(grids[far], cell) for cell in sea.unknown(far)]
    nodes += [name_plate(view, far, 35.5, 5.5, width=62), name_plate(view, near, 67.5, 104.5, width=56)]
    status: Words = Say("battleship.your-turn") if view.to_move else ""
    if not sea.shots:
        return Scene(HEIGHT, tuple(nodes), Panel(status, facts=_tally(view)))
    shot, landed_ms = sea.shots[-1], view.table.moved_ms + FLIGHT_MS
    nodes += _shell(view, grids[1 - shot.target], grids[shot.target])
    sank = any(shot.cell in berth.cells for berth in sea.sunk(shot.target).values())
    sound = config.sounds.sunk if sank else config.sounds.hit if shot.hit else config.sounds.miss
    if status and shot.target == far and shot.hit:
        status = Joined(Say("battleship.sunk" if sank else "battleship.hit"), Say("battleship.again"))
    status = Say("battleship.firing") if view.table.held else status
    cue = Cue(landed_ms, sound, "shake" if sank else "")
    return Scene(HEIGHT, tuple(nodes), Panel(status, facts=_tally(view)), (cue,))


def _tally(view: MatchView[Sea]) -> tuple[Fact, ...]:
    """The viewer's shots and hits. A shell counts once it has landed."""
    if view.seat is None:
        return ()
    landed = view.board.shots[:-1] if view.table.held else view.board.shots
    own = [shot.hit for shot in landed if shot.target != view.seat]
    hits = f"{sum(own)} / {sum(view.board.fleet)}"
    return Fact(Say("battleship.shots"), str(len(own))), Fact(Say("battleship.hits"), hits)


def _placing(view: MatchView[Sea], config: BattleshipSettings) -> Scene:
    sea, near = view.board, view.near
    nodes = _waters(view, near, Grid(sea.size, sea.size, 76 / sea.size, 50, 59))
    nodes.append(Text("caption", 50, 15.5, Say("battleship.your-fleet" if view.hand else "battleship.placing"), 4.4))
    if not view.hand:
        nodes += _harbour(sea.fleet, _struck_off(view, near), near, 50, 59, 40, 44)
    for seat, y in ((1 - near, 5.5), (near, 104.5)):
        nodes.append(name_plate(view, seat, 50, y, detail="" if seat in view.table.movers else Say("battleship.ready")))
    panel = PLACING if view.to_move else Panel()
    return Scene(HEIGHT, tuple(nodes), panel, (Cue(sea.laid_ms[near], config.sounds.shuffle),) if view.hand else ())


@remembered
def _aim(grid: Grid, cell: int) -> Box:
    side, move, label = round(grid.pitch - 0.6, 2), f"fire {cell}", grid.label(cell)
    return Box(f"aim{cell}", *grid.centre(cell), side, side, fill="#ffffff1c", radius=0.8, move=move, label=label)


def _waters(view: MatchView[Sea], seat: int, grid: Grid) -> list[AnyNode]:
    sea, landed_ms = view.board, view.table.moved_ms + FLIGHT_MS
    last = sea.shots[-1].cell if sea.shots and sea.shots[-1].target == seat else None
    nodes: list[AnyNode] = [_water(grid, seat)]
    for ship, index in enumerate(view.hand if seat == view.seat else ()):
        arrive = tween("scale", 0, 1, sea.laid_ms[seat] + 70 * ship, 260, "back")
        nodes.append(replace(_ship(f"ship{ship}", "ship", sea.berth(ship, index).cells, grid), tracks=(arrive,)))
    fired = sea.fired_at(seat)
    known, fresh = set(fired), {last}
    for ship, berth in sea.sunk(seat).items():
        wreck = _ship(f"wreck{seat}-{ship}", "wreck", berth.cells, grid)
        known |= berth.surroundings
        if last in berth.cells:
            fresh |= berth.surroundings.difference(fired)
            wreck = replace(wreck, tracks=(tween("opacity", 0, 1, landed_ms, 300),))
        nodes.append(wreck)
    for cell in sorted(known):
        mark = _mark(grid, seat, cell, fired.get(cell))
        nodes.append(replace(mark, tracks=(tween("scale", 0, 1, landed_ms, 300, "back"),)) if cell in fresh else mark)
    if last is not None:
        aim, pitch = tween("scale", 2, 1, view.table.moved_ms, FLIGHT_MS), round(grid.pitch, 2)
        nodes.append(Sprite("last", *grid.centre(last), RING, pitch, pitch, tracks=(aim,)))
    return nodes


@remembered
def _water(grid: Grid, seat: int) -> Sprite:
    side = round(grid.pitch * grid.rows, 2)
    return Sprite(f"water{seat}", grid.x, grid.y, f"battleship/water{grid.rows}", side, side)


@remembered
def _mark(grid: Grid, seat: int, cell: int, hit: bool | None) -> Sprite | Box:
    """A hit or a miss; or, with None, a cell that a wreck beside it rules out."""
    key, size = f"mark{seat}-{cell}", round(round(grid.pitch, 2) * 0.94, 1)
    if hit is None:
        return Box(key, *grid.centre(cell), size, size, fill=RULED_OUT, radius=round(size / 10, 1))
    word = "hit" if hit else "miss"
    label = grid.label(cell, Say(f"battleship.{word}"))
    return Sprite(key, *grid.centre(cell), f"battleship/{word}", size, size, label=label)


@remembered
def _ship(key: str, kind: str, cells: tuple[int, ...], grid: Grid) -> Sprite:
    (x, y), (x2, y2) = grid.centre(cells[0]), grid.centre(cells[-1])
    label = Joined(grid.label(cells[0], Say(f"battleship.{kind}")), grid.label(cells[-1]), by=" → ")
    centre = round((x + x2) / 2, 2), round((y + y2) / 2, 2)
    size = round(grid.pitch * len(cells), 2), round(grid.pitch, 2)
    return Sprite(key, *centre, f"battleship/{kind}{len(cells)}", *size, turn=90 * (y != y2), label=label)


@remembered
def _harbour(
    fleet: tuple[int, ...], sunk: frozenset[int], seat: int, x: float, y: float, width: float, height: float
) -> tuple[AnyNode, ...]:
    """A harbour board, which counts the ships that are left."""
    afloat = Say("battleship.afloat", left=len(fleet) - len(sunk), of=len(fleet))
    return (
        Box(f"harbour{seat}", x, y, width, height, fill="#0f3350", radius=2),
        Text(f"afloat{seat}", x, y - height / 2 + 3.4, afloat, 3.4, ink="#bfe9ff", width=width - 2),
        *_roster(fleet, sunk, seat, x, y + 2.6, height - 7),
    )


def _struck_off(view: MatchView[Sea], seat: int) -> frozenset[int]:
    """The seat's sunk ships, without one whose last shell is still in the air."""
    sea = view.board
    flying = sea.shots[-1].cell if view.table.held and sea.shots[-1].target == seat else None
    return frozenset(ship for ship, berth in sea.sunk(seat).items() if flying not in berth.cells)


def _roster(fleet: tuple[int, ...], sunk: frozenset[int], seat: int, x: float, y: float, room: float) -> list[AnyNode]:
    step = min(8, room / len(fleet))
    unit = round(min(step, 24 / fleet[0]), 1)
    nodes: list[AnyNode] = []
    for ship, length in enumerate(fleet):
        art = f"battleship/{'wreck' if ship in sunk else 'ship'}{length}"
        row_y = round(y + step * (ship - (len(fleet) - 1) / 2), 1)
        nodes.append(Sprite(f"roster{seat}-{ship}", x, row_y, art, round(unit * length, 1), unit))
    return nodes


def _shell(view: MatchView[Sea], source: Grid, target: Grid) -> list[AnyNode]:
    shot, from_ms = view.board.shots[-1], view.table.moved_ms
    (x, y), landed_ms = target.centre(shot.cell), from_ms + FLIGHT_MS
    arc = (Key(from_ms, 0.6), Key(from_ms + FLIGHT_MS // 2, 1.7, "out"), Key(landed_ms, 0, "in"))
    flight = (
        tween("x", source.x, x, from_ms, FLIGHT_MS, "linear"),
        tween("y", source.y, y, from_ms, FLIGHT_MS, "linear"),
        Track("scale", arc),
    )
    burst = Track("scale", (Key(landed_ms, 0), Key(landed_ms + 140, 1, "out"), Key(landed_ms + 420, 0, "in")))
    art, size = "battleship/blast" if shot.hit else "battleship/splash", round(target.pitch * 2, 1)
    return [
        Sprite("shell", x, y, "battleship/shell", 4, 4, tracks=flight),
        Sprite("burst", x, y, art, size, size, tracks=(burst,)),
    ]
