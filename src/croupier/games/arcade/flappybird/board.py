from math import ceil, sqrt

from msgspec.structs import replace

from croupier.core.game import Ms
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Control, Cue, Fact, Group, Panel, Preview, Scene, Sprite
from croupier.core.words import Say
from croupier.games.arcade.flappybird import flight
from croupier.games.arcade.flappybird.flight import RISE_MS, UNIT, Flight
from croupier.games.arcade.flappybird.settings import FlappySettings
from croupier.kit import arcade

HEIGHT = 90
TUMBLE_MS = 650
SKID_MS = 300  # the world slows down gently, so that a crash which a late flap averts is hardly seen
BIND = "flappybird.flap"
BIRD_X, GROUND, RISE, GAP_HALF = (n / UNIT for n in (flight.BIRD_X, flight.GROUND, flight.RISE, flight.GAP_HALF))
RESTING = GROUND - 3
TUFT_SPACING = 30
TURF = Sprite("turf", 50, (GROUND + HEIGHT) / 2, "flappybird/turf", 100, HEIGHT - GROUND)
SKY = Sprite("sky", 50, HEIGHT / 2, "flappybird/sky", 100, HEIGHT)


def draw(state: Flight, config: FlappySettings, prize: int, pays: tuple[Fact, ...]) -> Scene:
    facts = arcade.score_facts(state.score, state.best, prize)
    if not state.posts:
        title = arcade.title_screen(arcade.name_of("flappybird", config), config.coin_to_play, 17, 70)
        panel = arcade.title_panel(Say("flappybird.welcome"), config.coin_to_play, BIND, facts, pays)
        return Scene(HEIGHT, (*DEMO, *title), panel)
    first = max(0, state.score - 1)
    posts = (
        _post(f"post{first + index}", post.gap_y / UNIT, _scrolling(state, post.x / UNIT))
        for index, post in enumerate(state.posts)
        if post.x - state.scrolled(state.crash_ms + 1000) < 110 * UNIT
    )
    ground = TURF, _tufts(_scrolling(state, -(state.flown / UNIT % TUFT_SPACING)))
    nodes: list[AnyNode] = [SKY, *posts, *ground, _bird(state), arcade.score_badge(50, 8, state.score, state.scored_ms)]
    sounds = config.sounds
    if state.phase == "over":
        nodes.append(arcade.game_over(42, state.score, state.best, prize, state.ended_ms))
        cue = arcade.game_over_cue(prize, state.ended_ms, sounds)
        return Scene(HEIGHT, tuple(nodes), Panel(arcade.prize_line(prize), (), facts, pays), (cue,))
    if state.phase == "ending":
        crash = Cue(state.ended_ms - TUMBLE_MS, sounds.crash, "shake")
        return Scene(HEIGHT, tuple(nodes), Panel(Say("flappybird.crashed"), (), facts, pays), (crash,))
    cues: tuple[Cue, ...] = (Cue(state.flap_ms, sounds.flap),)
    status, control = Say("flappybird.fly"), replace(FLAP, sound=sounds.flap)
    if state.phase == "countdown":
        status, control = Say("cabinet.get-ready"), replace(FLAP, previews=())
        nodes.extend(arcade.countdown(58, 40, state.go_ms))
        cues = arcade.countdown_cues(state.go_ms, sounds)
    elif state.flap_ms == state.go_ms:
        cues = arcade.countdown_cues(state.go_ms, sounds)
    if state.score:
        cues = (*cues, Cue(state.scored_ms, sounds.point))
    return Scene(HEIGHT, tuple(nodes), Panel(status, (), facts, pays, controls=(control,)), cues)


def _scrolling(state: Flight, start: float) -> Track:
    def after(at_ms: Ms) -> float:
        return round(start - state.scrolled(at_ms) / UNIT, 3)

    stop = Key(state.crash_ms + SKID_MS, after(state.crash_ms + SKID_MS // 2), "out")
    return Track("x", (Key(state.scored_ms, round(start, 3)), Key(state.crash_ms, after(state.crash_ms)), stop))


def _post(key: str, gap_y: float, track: Track) -> Group:
    top, bottom = gap_y - GAP_HALF, gap_y + GAP_HALF
    parts = (
        Sprite("upper", 0, top / 2, "flappybird/post", 11, top),
        Sprite("lower", 0, (bottom + GROUND) / 2, "flappybird/post", 11, GROUND - bottom),
        Sprite("upper-cap", 0, top - 2.5, "flappybird/cap", 13, 5),
        Sprite("lower-cap", 0, bottom + 2.5, "flappybird/cap", 13, 5),
    )
    return Group(key, track.keys[0].value, 0, parts, tracks=(track,))


def _tufts(track: Track) -> Group:
    """They show the ground going by, and reach as far as the track can carry them."""
    count = ceil((100 - track.keys[-1].value) / TUFT_SPACING) + 1
    tufts = tuple(Sprite(f"tuft{n}", n * TUFT_SPACING, 0, "flappybird/tuft", 10, 6) for n in range(count))
    return Group("tufts", 0, GROUND + 4.5, tufts, tracks=(track,))


def _arc(flap_ms: Ms, y: float) -> Track:
    """A whole flap, down to the ground."""
    fall_ms = round(RISE_MS * sqrt((RESTING - y + RISE) / RISE))
    peak = Key(flap_ms + RISE_MS, round(y - RISE, 2), "out")
    return Track("y", (Key(flap_ms, round(y, 2)), peak, Key(peak.at_ms + fall_ms, RESTING, "in")))


def _tilt(flap_ms: Ms) -> Track:
    keys = (Key(flap_ms, -8), Key(flap_ms + 70, -24, "out"), Key(flap_ms + RISE_MS, -12), Key(flap_ms + 950, 75, "in"))
    return Track("turn", keys)


def _bird(state: Flight) -> Group:
    arc = _arc(state.flap_ms, state.flap_y / UNIT)
    if state.phase in ("countdown", "playing"):
        return _flier(BIRD_X, (arc, _tilt(state.flap_ms), _knock_back(state)))
    down_ms = state.crash_ms + arcade.REWIND_MS
    y = round(arc.value_at(down_ms), 2)
    bounce = (Key(down_ms, y), Key(down_ms + 160, y - 5, "out"), Key(down_ms + TUMBLE_MS - 80, RESTING, "in"))
    spin = (Key(down_ms, round(_tilt(state.flap_ms).value_at(down_ms))), Key(down_ms + TUMBLE_MS, -180, "out"))
    tracks = (Track("y", bounce), Track("turn", spin), _knock_back(state))
    return Group("bird", BIRD_X, y, (Sprite("body", 0, 0, "flappybird/dazed", 9.6, 8.4),), tracks=tracks)


def _knock_back(state: Flight) -> Track:
    """After a crash the bird is carried along with what it hit."""
    skid = min(BIRD_X - 5, state.speed / UNIT * SKID_MS / 2000 + 1)
    return Track("x", (Key(state.crash_ms, BIRD_X), Key(state.crash_ms + SKID_MS, round(BIRD_X - skid, 2), "out")))


def _flier(x: float, tracks: tuple[Track, ...]) -> Group:
    beat = Track("turn", (Key(0, -30), Key(130, 35, "in-out"), Key(260, -30, "in-out")), loop=True)
    parts = (
        Sprite("body", 0, 0, "flappybird/bird", 9.6, 8.4),
        Sprite("wing", -0.6, 0.7, "flappybird/wing", 8.4, 4.2, tracks=(beat,)),
    )
    return Group("bird", x, 42, parts, tracks=tracks, label=Say("flappybird.bird"))


def _demo() -> tuple[AnyNode, ...]:
    hops = Track("y", (Key(0, 52), Key(RISE_MS, 52 - RISE, "out"), Key(2 * RISE_MS, 52, "in")), loop=True)
    nod = Track("turn", (Key(0, -22), Key(2 * RISE_MS, 18, "in")), loop=True)
    post = _post("demo", 47, Track("x", (Key(0, 108), Key(3200, -8)), loop=True))
    tufts = _tufts(Track("x", (Key(0, 0), Key(828, -TUFT_SPACING)), loop=True))
    return SKY, post, TURF, tufts, _flier(BIRD_X, (hops, nod))


DEMO = _demo()
FLAP = Control(
    BIND,
    Say("flappybird.flap"),
    "flap",
    pad=("jump", "forward", "left-click", "right-click"),
    tap="stage",
    previews=(
        Preview("bird", Track("y", (Key(0, 0), Key(RISE_MS, -RISE, "out"), Key(2 * RISE_MS, 0, "in"))), relative=True),
        Preview("bird", _tilt(0)),
    ),
)
