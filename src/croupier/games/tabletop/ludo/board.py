from msgspec.structs import replace

from croupier.core.game import Seat
from croupier.core.memo import remembered
from croupier.core.scene import AnyNode, Box, Cue, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.ludo import tokens
from croupier.games.tabletop.ludo.layout import NEST, SQUARES, turned
from croupier.games.tabletop.ludo.race import HOME, SIX, TOKENS, Gain, Race
from croupier.games.tabletop.ludo.settings import LudoSettings
from croupier.games.tabletop.ludo.tokens import MIDDLE, PITCH
from croupier.kit.tabletop.dice import Roll, thrown_die
from croupier.tabletop import MatchView, name_plate

HEIGHT = 118
TRAY_Y, KEY_HEIGHT = 108, 14
DIE_X, DIE_SIZE = 8.5, 12.5


def draw(view: MatchView[Race], config: LudoSettings) -> Scene:
    race = view.board
    nodes: list[AnyNode] = [_board(race.corner(view.near))]
    nodes += [*_plates(view), *tokens.draw(view, config.timing), _die(race, config), *_tray(view)]
    cues = tokens.cues(race, config) or ([Cue(race.rolled_ms, config.sounds.roll)] if race.die else [])
    return Scene(HEIGHT, tuple(nodes), Panel(_status(view)), tuple(cues))


@remembered
def _board(near_corner: int) -> Sprite:
    span = SQUARES * PITCH
    return Sprite("board", MIDDLE, MIDDLE, "ludo/board", span, span, turn=-90 * near_corner)


def _active(view: MatchView[Race]) -> Seat:
    """The turn is seen to pass only once the roll has been played out."""
    return view.table.movers[0] if view.table.movers and not view.table.held else view.board.roller


def _plates(view: MatchView[Race]) -> list[AnyNode]:
    """Each yard has its name on the outer side, and on the inner side how many tokens are home."""
    race, near_corner = view.board, view.board.corner(view.near)
    plates: list[AnyNode] = []
    lit = view if view.table.verdict else replace(view, table=replace(view.table, movers=(_active(view),)))
    for seat, own in enumerate(race.places):
        plate_y, count = _yard(seat, race.corner(seat) - near_corner, own.count(HOME))
        plates += [name_plate(lit, seat, count.x, plate_y, width=38), count]
    return plates


@remembered
def _yard(seat: Seat, corner: int, at_home: int) -> tuple[float, Box]:
    """The y of a yard's name plate, and its count of the tokens that are home."""
    x, y = turned(NEST, corner)
    across, side = MIDDLE + PITCH * x, 1 if y > 0 else -1
    home = f"{at_home}/{TOKENS}"
    count = Box(f"home{seat}", across, MIDDLE + 13.8 * side, 13, 5.8, fill="#111a2b", radius=2.9, text=home, size=4.4)
    return MIDDLE + 44.2 * side, count


def _die(race: Race, config: LudoSettings) -> AnyNode:
    if not race.die:
        return Sprite("die", DIE_X, TRAY_Y, f"ludo/die{SIX}", DIE_SIZE, DIE_SIZE, "muted")
    roll = Roll(race.rolled_ms, config.timing.roll)
    return thrown_die("die", "ludo/die", race.die, (DIE_X, TRAY_Y), DIE_SIZE, roll, 0)


def _tray(view: MatchView[Race]) -> list[AnyNode]:
    """Every move has a key here, since a token is smaller than a fingertip."""
    race, seat = view.board, _active(view)
    if not view.to_move:
        return [] if view.verdict else [_whose(seat, race.corner(seat))]
    if race.is_pending:
        return [_key(race.corner(seat), token, race.gain(token), race.die) for token in race.movable()]
    return [_roll_key()]


@remembered
def _roll_key() -> Group:
    label = Say("ludo.roll")
    key = Box("key", 7.5, 0, 81, KEY_HEIGHT, "accent", radius=3, text=label, size=6)
    return Group("roll", MIDDLE, TRAY_Y, (key,), 96, KEY_HEIGHT, move="roll", label=label)


@remembered
def _whose(seat: Seat, corner: int) -> Group:
    token = Sprite("token", 0, 0, f"ludo/token{corner}", 8, 8)
    return Group("whose", 23, TRAY_Y, (token, Text("name", 6.5, 0, SeatName(seat), 5, align="left", width=66)))


@remembered
def _key(corner: int, token: int, gain: Gain, die: int) -> Group:
    caption = Say(f"ludo.gain.{gain}", squares=die)
    parts = (
        Box("key", 0, 0, 19.6, KEY_HEIGHT, "raised", radius=3),
        Group("token", 0, -2.6, tokens.face(corner, token, 7)),
        Text("gain", 0, 3.9, caption, 3.9, width=18.4),
    )
    label = Joined(Say("ludo.move", token=token + 1), caption, by=": ")
    return Group(f"key{token}", 26.8 + 20.5 * token, TRAY_Y, parts, 19.6, KEY_HEIGHT, move=f"move {token}", label=label)


def _status(view: MatchView[Race]) -> Words:
    race, name = view.board, SeatName(view.board.roller)
    if view.to_move and race.is_pending:
        return Say("ludo.choose", die=race.die)
    if view.to_move:
        return Say("ludo.again" if race.die == SIX and race.roller == view.seat else "ludo.your-roll")
    if race.is_pending:
        return Say("ludo.rolling", name=name) if view.table.held else Say("ludo.rolled", name=name, die=race.die)
    if not view.table.held:
        return ""
    if race.step and race.step.captured:
        return Say("ludo.captures", name=name, victim=SeatName(race.step.captured[0][0]))
    return Say("ludo.rolled" if race.step else "ludo.stuck", name=name, die=race.die)
