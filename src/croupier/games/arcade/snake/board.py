"""The body is a bead in each cell, which lies still: only the head and the tail move, so a step changes few nodes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from croupier.core.game import Ms
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Control, Cue, Fact, PadKey, Panel, Preview, Scene, Sprite
from croupier.core.words import Say
from croupier.games.arcade.snake.art import BEADS, HEIGHT, LEFT, PITCH, TOP
from croupier.games.arcade.snake.garden import HEADINGS, Cell, Garden, is_turn
from croupier.games.arcade.snake.settings import SnakeSettings
from croupier.kit import arcade

ENDING_MS = 800
BEAD, HEAD = 11.4, 13
ANGLES = dict(zip(HEADINGS, (0, 90, 180, 270), strict=True))
PADS: dict[str, PadKey] = {"left": "left", "up": "forward", "down": "back", "right": "right"}
LAWN = Sprite("lawn", 50, HEIGHT / 2, "snake/lawn", 100, HEIGHT)

Stop = tuple[Ms, tuple[float, float]]


def draw(state: Garden, config: SnakeSettings, prize: int, pays: tuple[Fact, ...]) -> Scene:
    facts = arcade.score_facts(state.score, state.best, prize)
    if not state.go_ms:
        title = arcade.title_screen(arcade.name_of("snake", config), config.coin_to_play, 17, 79)
        panel = arcade.title_panel(Say("snake.welcome"), config.coin_to_play, "snake.start", facts, pays)
        return Scene(HEIGHT, (LAWN, *_demo(), *title), panel)
    badge = arcade.score_badge(50, 6.2, state.score, state.ate_ms)
    nodes: list[AnyNode] = [LAWN, *_berries(state), *_beads(state), _head(state), badge]
    sounds = config.sounds
    if state.phase == "over":
        nodes.append(arcade.game_over(52, state.score, state.best, prize, state.ended_ms, _headline(state)))
        cue = arcade.game_over_cue(prize, state.ended_ms, sounds, state.full)
        return Scene(HEIGHT, tuple(nodes), Panel(arcade.prize_line(prize), (), facts, pays), (cue,))
    if state.phase == "ending":
        crash = () if state.full else (Cue(state.ended_ms - ENDING_MS, sounds.crash, "shake"),)
        return Scene(HEIGHT, tuple(nodes), Panel(_headline(state), (), facts, pays), crash)
    cues: tuple[Cue, ...] = (Cue(state.ate_ms - 80, sounds.berry.higher(state.score % 8)),) if state.score else ()
    if not state.steps:
        nodes.extend(arcade.countdown(50, 34, state.go_ms))
        cues = arcade.countdown_cues(state.go_ms, sounds)
    controls = _controls(state.turns[-1] if state.turns else state.heading)
    return Scene(HEIGHT, tuple(nodes), Panel(Say("snake.steer"), (), facts, pays, controls=controls), cues)


def _headline(state: Garden) -> Say:
    return Say("snake.perfect" if state.full else "cabinet.game-over")


@lru_cache(maxsize=4)
def _controls(heading: str) -> tuple[Control, ...]:
    """The head looks the new way as soon as a key is down."""

    def glance(to: str) -> tuple[Preview, ...]:
        track = Track("turn", (Key(0, ANGLES[to]), Key(200, ANGLES[to])))
        return (Preview("head", track),) if is_turn(heading, to) else ()

    return tuple(
        Control(f"snake.{to}", Say(f"snake.go.{to}"), f"turn {to}", (pad,), previews=glance(to))
        for to, pad in PADS.items()
    )


def _centre(cell: Cell) -> tuple[float, float]:
    return LEFT + (cell[0] + 0.5) * PITCH, TOP + (cell[1] + 0.5) * PITCH


def _route(stops: Sequence[Stop], loop: bool = False) -> tuple[Track, ...]:
    across = Track("x", tuple(Key(at_ms, x) for at_ms, (x, _) in stops), loop)
    return across, Track("y", tuple(Key(at_ms, y) for at_ms, (_, y) in stops), loop)


def _goes_on(state: Garden) -> bool:
    """Whether to draw the next step too, so that the snake does not wait for the news of it."""
    return state.phase == "playing" and state.is_open(state.ahead) and not state.full


def _head(state: Garden) -> Sprite:
    (x, y), (next_x, next_y) = _centre(state.body[-1]), _centre(state.ahead)
    stops = [(state.step_ms, _centre(state.body[-2]))] if state.steps else []
    stops.append((state.arrive_ms, (x, y)))
    if _goes_on(state):
        stops.append((state.arrive_ms + state.pace_ms, (next_x, next_y)))
    elif not state.full and (state.blocked or state.phase == "playing"):
        stops.append((state.arrive_ms + 60, (x + (next_x - x) / 5, y + (next_y - y) / 5)))
    art = "snake/dazed" if state.blocked and state.phase != "playing" else "snake/head"
    turn = ANGLES[state.next_heading]
    return Sprite("head", x, y, art, HEAD, HEAD, turn=turn, tracks=_route(stops), label=Say("snake.head"))


def _beads(state: Garden) -> Iterator[Sprite]:
    def bead(number: int, cell: Cell, tracks: tuple[Track, ...] = ()) -> Sprite:
        return Sprite(f"bead{number}", *_centre(cell), f"snake/bead{number % len(BEADS)}", BEAD, BEAD, tracks=tracks)

    def leaving(number: int, cell: Cell, to: Cell, from_ms: Ms, until_ms: Ms) -> Sprite:
        slide = _route(((from_ms, _centre(cell)), (until_ms, _centre(to))))
        return bead(number, cell, (*slide, tween("scale", 1, 0.7, from_ms, until_ms - from_ms, "linear")))

    body, first = state.body, state.steps - state.score
    if state.left_behind:
        yield leaving(first - 1, state.left_behind, body[0], state.step_ms, state.arrive_ms)
    goes_on = _goes_on(state)
    for index, cell in enumerate(body[:-1]):
        if index == 0 and goes_on and state.ahead != state.berry:
            yield leaving(first, cell, body[1], state.arrive_ms, state.arrive_ms + state.pace_ms)
        else:
            yield bead(first + index, cell)
    if goes_on:
        yield bead(first + len(body) - 1, body[-1], (tween("opacity", 0, 1, state.arrive_ms - 1, 1, "hold"),))


def _berries(state: Garden) -> Iterator[Sprite]:
    def berry(number: int, cell: Cell, track: Track) -> Sprite:
        return Sprite(f"berry{number}", *_centre(cell), "snake/berry", 9, 9, tracks=(track,), label=Say("snake.berry"))

    if state.score and state.ate_ms == state.arrive_ms:
        yield berry(state.score - 1, state.body[-1], tween("scale", 1, 0, state.ate_ms - 140, 140, "in"))
    if state.berry:
        yield berry(state.score, state.berry, tween("scale", 0, 1, max(0, state.ate_ms - 100), 260, "back"))


@lru_cache(maxsize=1)
def _demo() -> tuple[Sprite, ...]:
    """A snake that circles a berry for ever."""
    lap = [(c, 2) for c in range(1, 7)] + [(7, 2), (7, 3)] + [(c, 4) for c in range(7, 1, -1)] + [(1, 4), (1, 3)]
    corners = ((0, 0), (6, 90), (8, 180), (14, 270), (16, 360))

    def follower(place: int) -> tuple[Track, ...]:
        return _route([(step * 250, _centre(lap[(step + place) % len(lap)])) for step in range(len(lap) + 1)], True)

    beads = (
        Sprite(
            f"demo{place}", *_centre(lap[place]), f"snake/bead{place % len(BEADS)}", BEAD, BEAD, tracks=follower(place)
        )
        for place in range(-6, 0)
    )
    facing = Track("turn", tuple(Key(step * 250, angle, "hold") for step, angle in corners), loop=True)
    head = Sprite("head", *_centre(lap[0]), "snake/head", HEAD, HEAD, tracks=(*follower(0), facing))
    return Sprite("berry", *_centre((4, 3)), "snake/berry", 9, 9), *beads, head
