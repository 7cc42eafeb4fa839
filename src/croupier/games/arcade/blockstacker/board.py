from collections.abc import Iterator
from functools import lru_cache

from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Button, Control, Cue, Fact, Group, Panel, Preview, Scene, Sprite, Text
from croupier.core.words import Joined, Say, Words
from croupier.games.arcade.blockstacker.art import FLOOR, HEIGHT, JELLIES, LEFT, PITCH
from croupier.games.arcade.blockstacker.settings import StackerSettings
from croupier.games.arcade.blockstacker.tower import ROWS, Slider, Tower
from croupier.kit import arcade
from croupier.kit.arcade_art import CREAM, INK, MINT, SUN

BLOCK = PITCH - 0.3
BIND = "blockstacker.stop"
WELL = Sprite("well", 50, HEIGHT / 2, "blockstacker/well", 100, HEIGHT)
FREEZE = Preview("slider", Track("x", (Key(0, 0), Key(400, 0))), relative=True)
STOP = Control(BIND, Say("blockstacker.stop"), "stop", ("jump", "left-click", "right-click"), "", "stage", (FREEZE,))


def draw(state: Tower, config: StackerSettings) -> Scene:
    height = len(state.rows)
    facts = (Fact(Say("blockstacker.rows"), f"{height} / {ROWS}"), Fact(Say("game.best"), str(max(height, state.best))))
    if state.started_ms is None:
        title = arcade.title_screen(arcade.name_of("blockstacker", config), config.coin_to_play, 52, 92)
        panel = arcade.title_panel(Say("blockstacker.welcome"), config.coin_to_play, BIND, facts, ())
        return Scene(HEIGHT, (WELL, *_tags(config, 0), *_demo(), *title), panel)
    nodes: list[AnyNode] = [WELL, *_tags(config, height), *_stacked(state), *_falling(state)]
    cues = tuple(_cues(state, config))
    if state.phase == "over":
        headline = Say("blockstacker.top") if height == ROWS else Say("blockstacker.taken") if state.prize else ""
        nodes.append(
            arcade.game_over(69 if height > 4 else 28, height, state.best, state.prize, state.changed_ms, headline)
        )
        return Scene(HEIGHT, tuple(nodes), Panel(arcade.prize_line(state.prize), facts=facts), cues)
    if state.phase == "choosing":
        take = Say("blockstacker.take", amount=arcade.coins(config.prizes[height]))
        go_on = Say("blockstacker.continue", amount=arcade.coins(config.prizes[height + 1]))
        nodes.extend(_choice(take, go_on, state.changed_ms))
        buttons = (Button(take, "take", look="accent"), Button(go_on, "continue"))
        keys = (
            Control("blockstacker.take", take, "take", ("left",)),
            Control("blockstacker.continue", go_on, "continue", ("right",)),
        )
        return Scene(HEIGHT, tuple(nodes), Panel(Say("blockstacker.choose"), buttons, facts, controls=keys), cues)
    if state.slider:
        nodes.append(_slider(state.slider, height))
    status = Say("blockstacker.missed" if state.missed else "blockstacker.aim")
    return Scene(HEIGHT, tuple(nodes), Panel(status, facts=facts, controls=(STOP,)), cues)


def column_x(column: int) -> float:
    return LEFT + (column + 0.5) * PITCH


def row_y(row: int) -> float:
    return FLOOR - (row + 0.5) * PITCH


def _block(key: str, x: float, y: float, row: int, tracks: tuple[Track, ...] = ()) -> Sprite:
    return Sprite(key, x, y, f"blockstacker/jelly{row % len(JELLIES)}", BLOCK, BLOCK, tracks=tracks)


def _tags(config: StackerSettings, height: int) -> Iterator[Box]:
    for rows, prize in config.prizes.items():
        text = Joined(prize)  # so that it is written as the language writes numbers
        size = min(4.6, round(17 / len(str(prize)), 1))
        fill = MINT if height >= rows else SUN
        yield Box(f"prize{rows}", 90.3, row_y(rows - 1), 15.5, 8, fill=fill, radius=4, text=text, size=size, ink=INK)


def _slider(slider: Slider, row: int) -> Group:
    lap = slider.lap
    keys = (
        Key(slider.from_ms + step * slider.step_ms, column_x(column), "hold")
        for step, column in enumerate(lap + lap[:1])
    )
    blocks = tuple(_block(f"block{index}", index * PITCH, 0, row) for index in range(slider.width))
    return Group("slider", column_x(lap[0]), row_y(row), blocks, tracks=(Track("x", tuple(keys), loop=True),))


def _stacked(state: Tower) -> Iterator[Sprite]:
    for row, columns in enumerate(state.rows):
        tracks: tuple[Track, ...] = ()
        if len(state.rows) == ROWS:
            wave_ms = state.stopped_ms + row * 80
            tracks = (Track("scale", (Key(wave_ms, 1), Key(wave_ms + 150, 1.35, "out"), Key(wave_ms + 360, 1, "in"))),)
        elif row == state.stopped_row:
            tracks = (tween("scale", 1.3, 1, state.stopped_ms, 340, "back"),)
        for column in columns:
            yield _block(f"block{row}-{column}", column_x(column), row_y(row), row, tracks)


def _falling(state: Tower) -> Iterator[Sprite]:
    y, from_ms = row_y(state.stopped_row), state.stopped_ms + 200
    for column in state.fallen:
        lean = 70 if column > state.rows[state.stopped_row - 1][0] else -70
        tracks = (
            tween("y", y, FLOOR, from_ms, 550, "in"),
            tween("turn", 0, lean, from_ms, 550, "in"),
            tween("scale", 1, 0, from_ms + 400, 150, "in"),
        )
        yield Sprite(f"fallen{column}", column_x(column), y, "blockstacker/falling", BLOCK, BLOCK, tracks=tracks)


def _choice(take: Words, go_on: Words, at_ms: int) -> Iterator[AnyNode]:
    pop = (tween("scale", 0, 1, at_ms, 260, "back"),)
    yield Sprite("sign", 50, 70, "cabinet/sign", 88, 50, tracks=pop)
    yield Text("question", 50, 57.5, Say("blockstacker.question"), 5.4, ink=CREAM, width=70, tracks=pop)
    for move, y, text, fill in (("take", 68, take, MINT), ("continue", 80.5, go_on, SUN)):
        yield Box(move, 50, y, 66, 10.5, fill=fill, radius=5, text=text, size=4.6, ink=INK, move=move, tracks=pop)


def _cues(state: Tower, config: StackerSettings) -> Iterator[Cue]:
    sounds = config.sounds
    if state.phase == "over":
        yield arcade.game_over_cue(state.prize, state.changed_ms, sounds, len(state.rows) == ROWS)
    elif not state.rows:
        yield Cue(state.changed_ms, sounds.coin)
    elif state.phase == "choosing":
        yield Cue(state.changed_ms, sounds.count.higher(12))
    elif state.phase == "landing":
        if not state.missed:
            yield Cue(state.stopped_ms, sounds.stack.higher(2 * state.stopped_row))
        if state.fallen:
            yield Cue(state.stopped_ms + 200, sounds.slip, "shake" if state.missed else "")


@lru_cache(maxsize=1)
def _demo() -> tuple[AnyNode, ...]:
    tower = enumerate(((2, 3, 4), (2, 3, 4), (3, 4), (3, 4), (3,), (3,), (3,)))
    blocks = (
        _block(f"demo{row}-{column}", column_x(column), row_y(row), row) for row, columns in tower for column in columns
    )
    return *blocks, _slider(Slider(1, 0, 200, 0), 7)
