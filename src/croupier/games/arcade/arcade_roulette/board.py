from croupier.core.colours import blend
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Cue, Group, Scene, Sprite, Text
from croupier.core.words import Multiple, Say, Words
from croupier.games.arcade.arcade_roulette.art import FILLS, SPAN
from croupier.games.arcade.arcade_roulette.panel import area_name, last_result, panel, table_name, winnings
from croupier.games.arcade.arcade_roulette.settings import ArcadeRouletteSettings
from croupier.games.arcade.arcade_roulette.sitting import ACROSS, AREAS, BALLS, Pricing, Sitting
from croupier.kit import mascots
from croupier.kit.arcade import coins
from croupier.kit.arcade_art import CREAM, INK, MINT, SUN
from croupier.kit.braking import braking, ticks
from croupier.kit.drawing import polar

HEIGHT, CENTRE, RIM, WHEEL = 108, 28.5, 55, 48
ON_RIM, IN_POCKET, BALL = 23.5, 11, 4.2  # distances from the wheel's centre, and the ball's size
GRID_TOP, CELL_WIDTH, CELL_HEIGHT = 58, 19.2, 12.2
TABLE_FILLS, SERVICE_FILL = ("#d92d4b", "#17824d"), "#a8610a"
BRAKE = 3.0
# The ball's distance from the centre, after each share of the spin.
FALL = ((0.45, ON_RIM), (0.58, 15), (0.66, 20.5), (0.74, 15), (0.8, 17.5), (0.86, 15), (0.94, 15), (1, IN_POCKET))


def draw(state: Sitting, config: ArcadeRouletteSettings, price: Pricing) -> Scene:
    nodes, cues = _wheel(state, config)
    if state.phase == "choosing":
        nodes += (
            _table(table, table == state.table, table_name(table, state), _table_fill(table, state), wager)
            for table, wager in enumerate(state.wagers)
        )
    else:
        nodes += (*_sides(len(state.balls), winnings(state)), *_grid(state, price))
    if state.moved_ms:
        cues.append(Cue(state.moved_ms, config.sounds.select))
    elif state.balls and state.phase != "rolling":
        ball = state.balls[-1]
        at_ms = ball.thrown_ms + config.spin
        cues.append(Cue(at_ms, config.sounds.win, "win") if ball.won else Cue(at_ms, config.sounds.miss))
        parts = (
            Box("edge", 0, 0, 43, 11.6, fill=INK, radius=5.8),
            Box("face", 0, 0, 41.4, 10, fill=SUN if ball.won else CREAM, radius=5),
            Text("words", 0, 0, last_result(state), 5, ink=INK, width=37),
        )
        nodes.append(Group("verdict", 50, 46, parts, tracks=(tween("scale", 0, 1, at_ms, 300, "back"),)))
    return Scene(HEIGHT, tuple(nodes), panel(state, price), tuple(cues))


def _wheel(state: Sitting, config: ArcadeRouletteSettings) -> tuple[list[AnyNode], list[Cue]]:
    """Each spin ends with its pocket at the top, where the next one starts."""
    resting = (
        Sprite(f"ball{ball.pocket}", *polar(ball.pocket * SPAN, IN_POCKET, 0), "arcade-roulette/ball", BALL, BALL)
        for ball in state.landed
    )
    face = (Sprite("face", 0, 0, "arcade-roulette/wheel", WHEEL, WHEEL), *resting)
    rim = Sprite("rim", 50, CENTRE, "arcade-roulette/rim", RIM, RIM)
    start = -state.landed[-1].pocket * SPAN if state.landed else 0
    if state.phase != "rolling":
        idling = (Track("turn", (Key(0, 0), Key(24_000, 360)), loop=True),) if state.phase == "choosing" else ()
        return [rim, Group("wheel", 50, CENTRE, face, turn=start, tracks=idling)], []
    ball, for_ms = state.balls[-1], config.spin
    turning = braking("turn", start, 720 - ball.pocket * SPAN, ball.thrown_ms, for_ms, BRAKE)
    orbit = braking("turn", 0, -360 * max(1, for_ms // 1300), ball.thrown_ms, for_ms, BRAKE)
    fall = Track("y", tuple(Key(ball.thrown_ms + int(for_ms * share), -height, "in-out") for share, height in FALL))
    rolling = Sprite("ball", 0, -ON_RIM, "arcade-roulette/ball", BALL, BALL, tracks=(fall,))
    nodes: list[AnyNode] = [
        rim,
        Group("wheel", 50, CENTRE, face, tracks=(turning,)),
        Group("orbit", 50, CENTRE, (rolling,), tracks=(orbit,)),
    ]
    return nodes, [Cue(at_ms, config.sounds.tick) for at_ms in ticks(orbit, SPAN)]


def _table_fill(table: int, state: Sitting) -> str:
    return SERVICE_FILL if table and state.service_day else TABLE_FILLS[table]


@remembered
def _table(table: int, is_chosen: bool, name: Words, fill: str, wager: int) -> Group:
    each = Say("arcade-roulette.each", coins=coins(wager))
    parts = (
        Box("edge", 0, 0, 45, 44, fill=SUN if is_chosen else INK, radius=5),
        Box("felt", 0, 0, 42, 41, fill=fill, radius=3.8),
        Text("name", 0, -14, name, 5.4, ink="#ffffff", width=38),
        Sprite("coin", 0, -1.5, "arcade-roulette/coin", 14, 14),
        Text("wager", 0, 12.5, each, 4.6, ink="#ffffff", width=38),
    )
    return Group(f"table{table}", 26 + 48 * table, 82, parts, 45, 44, move=f"table {table}", label=name)


@remembered
def _sides(thrown: int, won: int) -> tuple[AnyNode, ...]:
    """Balls still to throw on the left, and winnings on the right."""
    left = (
        Sprite(f"spare{index}", 7.5 + index % 2 * 7, 22 + index // 2 * 7, "arcade-roulette/ball", 5.6, 5.6)
        for index in range(BALLS - thrown)
    )
    return (
        Box("tray", 11, 26.5, 18, 30, fill=INK, radius=3),
        Text("balls", 11, 15.5, Say("arcade-roulette.balls"), 3.8, ink=CREAM, width=16),
        *left,
        Box("purse", 89, 26.5, 18, 30, fill=INK, radius=3),
        Text("won", 89, 15.5, Say("arcade-roulette.won"), 3.8, ink=CREAM, width=16),
        Sprite("coin", 89, 25, "arcade-roulette/coin", 9, 9),
        Text("total", 89, 35, str(won), 6.5, ink=MINT, width=16),
    )


def _grid(state: Sitting, price: Pricing) -> list[AnyNode]:
    nodes: list[AnyNode] = [
        Box("cloth", 50, GRID_TOP + 2 * CELL_HEIGHT, 98, 4 * CELL_HEIGHT + 2, fill=INK, radius=3),
        Box("wager", 2 + CELL_WIDTH / 2, GRID_TOP + CELL_HEIGHT / 2, CELL_WIDTH - 1.6, CELL_HEIGHT - 1.6,
            fill=_table_fill(state.table, state), text=coins(state.wager), size=3.8, ink="#ffffff"),
    ]  # fmt: skip
    filled, backed = state.filled, AREAS[state.area]
    for area, pockets in AREAS.items():
        edge, pays = SUN if area == state.area else "#ffffff" if pockets <= backed else "", price(area, filled)
        nodes.append(_area(area, edge, Multiple(pays) if pays else ""))
    return nodes


@remembered
def _area(area: int, edge: str, pays: Words) -> Group:
    """Only what is backed has an edge, and an area that is full has no pay."""
    row, column = divmod(area, ACROSS)
    fill = FILLS[row - 1] if row else CREAM
    parts: list[AnyNode] = []
    if edge:
        parts.append(Box("edge", 0, 0, CELL_WIDTH + 0.2, CELL_HEIGHT + 0.2, fill=edge))
    parts.append(Box("face", 0, 0, CELL_WIDTH - 1.6, CELL_HEIGHT - 1.6, fill=fill if pays else blend(fill, INK, 0.7)))
    if column:
        parts.append(Sprite("creature", -4.2, 0, mascots.art_name(column - 1), 8.6, 8.6, "plain" if pays else "muted"))
    if pays:
        offset, size, width = (4.3, 4, 8) if column else (0, 5.5, 16)
        parts.append(Text("pays", offset, 0, pays, size, ink=INK, width=width))
    elif row and column:
        parts.append(Sprite("ball", 4.3, 0, "arcade-roulette/ball", 6, 6))
    x, y = round(2 + (column + 0.5) * CELL_WIDTH, 1), round(GRID_TOP + (row + 0.5) * CELL_HEIGHT, 1)
    return Group(f"area{area}", x, y, tuple(parts), CELL_WIDTH, CELL_HEIGHT, move=f"back {area}", label=area_name(area))
