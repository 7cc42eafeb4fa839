"""The tokens on the board, and their hops. The board is turned so that the viewer's yard is at the bottom left."""

from collections import defaultdict

from msgspec.structs import replace

from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Cue, Group, Sprite, Text
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.ludo.layout import Spot, spot_of
from croupier.games.tabletop.ludo.race import HOME, YARD, Race, Step
from croupier.games.tabletop.ludo.settings import LudoSettings, LudoTiming
from croupier.tabletop import MatchView, pulse

PITCH, MIDDLE = 6.5, 50
SIZE, CROWDED_SIZE, REACH = 6.8, 5, 8


def on_stage(view: MatchView[Race], seat: Seat, place: int, token: int = 0) -> Spot:
    return _centre(view.board.corner(seat) - view.board.corner(view.near), place, token)


@remembered
def _centre(corner: int, place: int, token: int) -> Spot:
    x, y = spot_of(corner, place, token)
    return round(MIDDLE + PITCH * x, 2), round(MIDDLE + PITCH * y, 2)


def draw(view: MatchView[Race], timing: LudoTiming) -> list[AnyNode]:
    race, step = view.board, view.board.step
    movable = race.movable() if view.to_move and race.is_pending else []
    nodes = _resting(view)
    lifted = {}
    for token in movable:
        node = nodes.pop((race.roller, token))
        throb = (pulse(view.table.opens_ms, 1, 1.22),)
        lifted[race.roller, token] = replace(node, tracks=throb, move=f"move {token}")
    if step and race.places[race.roller]:
        for key in (*filter(nodes.__contains__, step.captured), (race.roller, step.token)):
            move = _hopping if key[0] == race.roller else _flying
            lifted[key] = move(view, nodes.pop(key), step, timing)
    landings = dict.fromkeys(on_stage(view, race.roller, race.target(token), token) for token in movable)
    rings = [Sprite(f"landing{n}", *spot, "ludo/landing", SIZE, SIZE) for n, spot in enumerate(landings)]
    return [*(nodes[key] for key in sorted(nodes)), *rings, *lifted.values()]


def _resting(view: MatchView[Race]) -> dict[tuple[Seat, int], Group]:
    """Every token where it lies, by its seat and number."""
    race, near_corner = view.board, view.board.corner(view.near)
    crowds: defaultdict[Spot, list[tuple[Seat, int, int, int]]] = defaultdict(list)
    for seat, own in enumerate(race.places):
        corner = race.corner(seat)
        for token, place in enumerate(own):
            crowds[_centre(corner - near_corner, place, token)].append((seat, corner, token, place))
    nodes = {}
    for spot, crowd in crowds.items():
        is_crowded = len(crowd) > 1
        for n, (seat, corner, token, place) in enumerate(crowd):
            size = CROWDED_SIZE if is_crowded or place == HOME else SIZE
            where = _among(spot, n, len(crowd)) if is_crowded else spot
            nodes[seat, token] = _token(seat, corner, token, place, where, size, seat == view.seat)
    return nodes


def cues(race: Race, config: LudoSettings) -> list[Cue]:
    if not race.step or not race.places[race.roller]:
        return []
    sounds, path = config.sounds, _path(race, race.step, config.timing)
    hops = [Cue(at_ms, sounds.hop.higher(n)) for n, (at_ms, _) in enumerate(path[1:])]
    landed_ms, place = path[-1]
    if race.step.captured:
        return [*hops[:-1], Cue(landed_ms, sounds.capture, "shake")]
    return [*hops[:-1], Cue(landed_ms, sounds.home)] if place == HOME else hops


def face(corner: int, token: int, size: float) -> tuple[AnyNode, ...]:
    """One of the viewer's own tokens, which are numbered."""
    number = Text("number", 0, 0, str(token + 1), 3.9, ink="#ffffff")
    return Sprite("piece", 0, 0, f"ludo/blank{corner}", size, size), number


def _among(spot: Spot, n: int, crowd: int) -> Spot:
    """Tokens that share a square lie along its diagonal."""
    shift = 3 * (n / (crowd - 1) - 0.5)
    return round(spot[0] + shift, 2), round(spot[1] + shift, 2)


@remembered
def _token(seat: Seat, corner: int, token: int, place: int, spot: Spot, size: float, is_own: bool) -> Group:
    emblem = Sprite("piece", 0, 0, f"ludo/token{corner}", size, size)
    parts = face(corner, token, size) if is_own and place != HOME else (emblem,)
    where: Words = Say("ludo.on-square", square=place + 1, last=HOME + 1)
    if place in (YARD, HOME):
        where = Say("ludo.in-yard" if place == YARD else "ludo.at-home")
    label = Say("ludo.token", name=SeatName(seat), token=token + 1, where=where)
    return Group(f"token{seat}-{token}", *spot, parts, REACH, REACH, label=label)


def _path(race: Race, step: Step, timing: LudoTiming) -> list[tuple[Ms, int]]:
    """Each place that the moving token touches, and when."""
    places = range(step.start, race.places[race.roller][step.token] + 1)
    return [(step.at_ms + n * timing.hop, place) for n, place in enumerate(places)]


def _hopping(view: MatchView[Race], node: Group, step: Step, timing: LudoTiming) -> Group:
    path = _path(view.board, step, timing)
    stops = [(at_ms, on_stage(view, view.board.roller, place, step.token)) for at_ms, place in path[:-1]]
    stops.append((path[-1][0], (node.x, node.y)))
    across = Track("x", tuple(Key(at_ms, x, "in-out") for at_ms, (x, _) in stops))
    down = Track("y", tuple(Key(at_ms, y, "in-out") for at_ms, (_, y) in stops))
    lift = (Key(step.at_ms, 1), Key(step.at_ms + timing.hop // 2, 1.3, "out"), Key(path[-1][0], 1, "in"))
    return replace(node, tracks=(across, down, Track("scale", lift)))


def _flying(view: MatchView[Race], node: Group, step: Step, timing: LudoTiming) -> Group:
    at_ms, place = _path(view.board, step, timing)[-1]
    x, y = on_stage(view, view.board.roller, place)
    flight = (tween("x", x, node.x, at_ms, timing.fly), tween("y", y, node.y, at_ms, timing.fly))
    return replace(node, tracks=(*flight, tween("turn", -360, 0, at_ms, timing.fly)))
