"""Players seeing each other. Each change is encoded once per version, and goes only to those in range."""

from collections.abc import Callable
from itertools import repeat
from math import dist

from croupier.minecraft.hall.visitor import SEAT_ABOVE_FEET, Visitor
from croupier.minecraft.protocol import entities, players
from croupier.minecraft.protocol.codec import Place, Vector, angle
from croupier.minecraft.protocol.entities import STEPS_PER_BLOCK, Look
from croupier.minecraft.protocol.wire import Wire

MOVE_TICKS = 2
"""Players' moves are sent this often, as by Mojang's server."""
THRONG, THRONG_MOVE_TICKS = 80, 3
"""With more players than that, a little less often. Clients glide for three ticks anyway."""
REVIEW_TICKS, MAX_REVIEWS = 10, 6
"""Who sees whom is worked out this often, but for only so many in one tick."""
LINGER_BLOCKS = 3
"""Someone in view stays so for this much further, so that nobody flickers at the edge."""
LOYALTY = 0.5
"""And in a crowd, counts as this much of their distance when the nearest are chosen."""
LONGEST_STEP = 0x7FFF

Build = Callable[[Wire], bytes]


class _Figure:
    """A visitor as the others were last told."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.steps = _in_steps(visitor.place)
        self.yaw, self.pitch = visitor.place.yaw, visitor.place.pitch
        self.sent = visitor.place
        self.alone = False
        self.sees: set[_Figure] = set()
        self.watchers: set[_Figure] = set()

    @property
    def place(self) -> Place:
        x, y, z = (steps / STEPS_PER_BLOCK for steps in self.steps)
        return Place(x, y, z, self.yaw, self.pitch)

    @property
    def entities(self) -> list[int]:
        return [entity for entity in (self.visitor.entity, self.visitor.seat) if entity is not None]


class Crowd:
    def __init__(self, range_blocks: float, most_in_view: int) -> None:
        self.range_blocks = range_blocks
        self.most_in_view = most_in_view
        self._figures: dict[Visitor, _Figure] = {}
        self._ticks = 0

    def add(self, visitor: Visitor) -> None:
        profile, wire = visitor.profile, visitor.wire
        self.tell_all(lambda theirs: players.add(theirs, [profile]) + players.join_team(theirs, profile.name))
        self._figures[visitor] = _Figure(visitor)
        everyone = [each.profile for each in self._figures]
        visitor.send(players.add(wire, everyone) + players.create_team(wire, {each.name for each in everyone}))

    def remove(self, visitor: Visitor) -> None:
        figure = self._figures.pop(visitor)
        for other in figure.sees:
            other.watchers.discard(figure)
        for watcher in list(figure.watchers):
            self._hide(watcher, {figure})
        self.tell_all(lambda wire: players.remove(wire, visitor.profile.uuid))
        if all(other.name != visitor.name for other in self._figures):
            self.tell_all(lambda wire: players.leave_team(wire, visitor.name))

    def isolate(self, visitor: Visitor, alone: bool) -> None:
        figure = self._figures[visitor]
        figure.alone = alone
        self._review(figure, [each.place[:3] for each in self._figures])

    def tell_all(self, build: Build) -> None:
        _tell(list(self._figures.values()), build)

    def tell_watchers(self, visitor: Visitor, build: Build) -> None:
        _tell(self._figures[visitor].watchers, build)

    def jump(self, visitor: Visitor) -> None:
        """Shows a visitor at their place at once."""
        figure = self._figures[visitor]
        figure.sent = visitor.place
        figure.steps, figure.yaw, figure.pitch = _in_steps(visitor.place), visitor.place.yaw, visitor.place.pitch
        entity, place = visitor.entity, figure.place
        _tell(
            figure.watchers,
            lambda wire: entities.teleport(wire, entity, place, True) + entities.turn_head(wire, entity, place.yaw),
        )

    def tick(self) -> None:
        """Spreads the work over the ticks by each figure's position in the list."""
        self._ticks += 1
        figures = list(self._figures.values())
        pace = MOVE_TICKS if len(figures) <= THRONG else THRONG_MOVE_TICKS
        due = [figure for figure in figures[self._ticks % pace :: pace] if figure.visitor.place != figure.sent]
        if moves := {figure: move for figure in due if (move := self._step(figure, pace))}:
            _deal_out(moves, figures)
        positions = [figure.visitor.place[:3] for figure in figures]
        period = max(REVIEW_TICKS, len(figures) // MAX_REVIEWS)
        for figure in figures[self._ticks % period :: period]:
            self._review(figure, positions)

    def _step(self, figure: _Figure, ticks: int) -> Build | None:
        visitor = figure.visitor
        place, steps, before = visitor.place, _in_steps(visitor.place), figure.steps
        by = (steps[0] - before[0], steps[1] - before[1], steps[2] - before[2])
        if max(map(abs, by)) > LONGEST_STEP:
            self.jump(visitor)
            return None
        facing, turned = angle(place.yaw) + angle(place.pitch), place.yaw != figure.yaw
        figure.sent, figure.steps, figure.yaw, figure.pitch = place, steps, place.yaw, place.pitch

        return entities.step(visitor.entity, by, facing, visitor.on_ground, ticks, turned) if figure.watchers else None

    def _review(self, viewer: _Figure, positions: list[Vector]) -> None:
        """`positions` are in the order of the figures."""
        seen, reach = viewer.sees, self.range_blocks
        if viewer.alone:
            self._hide(viewer, set(seen))
            return
        distances = map(dist, repeat(viewer.visitor.place[:3]), positions)
        near = {
            other: distance * LOYALTY if other in seen else distance
            for other, distance in zip(self._figures.values(), distances, strict=True)
            if distance <= reach or (distance <= reach + LINGER_BLOCKS and other in seen)
        }
        del near[viewer]
        in_view = set(sorted(near, key=near.__getitem__)[: self.most_in_view])
        self._hide(viewer, seen - in_view)
        for other in in_view - seen:
            seen.add(other)
            other.watchers.add(viewer)
            viewer.visitor.send(_appearance(viewer.visitor.wire, other))

    def _hide(self, viewer: _Figure, figures: set[_Figure]) -> None:
        if figures:
            viewer.sees -= figures
            for figure in figures:
                figure.watchers.discard(viewer)
            gone = [entity for figure in figures for entity in figure.entities]
            viewer.visitor.send(entities.remove(viewer.visitor.wire, gone))


def posture(visitor: Visitor) -> Look:
    if visitor.crouching:
        return {"flags": entities.SNEAKING, "pose": entities.CROUCHING}
    return {"flags": 0, "pose": entities.STANDING}


def outfit(visitor: Visitor) -> Look:
    return {"skin_parts": visitor.preferences.skin_parts, "right_handed": visitor.preferences.right_handed}


def seating(wire: Wire, visitor: Visitor) -> bytes:
    if visitor.seat is None:
        return b""
    seat = visitor.place._replace(y=visitor.place.y + SEAT_ABOVE_FEET, pitch=0)
    return entities.spawn(wire, visitor.seat, "item_display", seat) + entities.passengers(
        wire, visitor.seat, [visitor.entity]
    )


def _appearance(wire: Wire, figure: _Figure) -> bytes:
    visitor = figure.visitor
    look = posture(visitor) | outfit(visitor)
    return entities.spawn(wire, visitor.entity, "player", figure.place, look, visitor.profile.uuid) + seating(
        wire, visitor
    )


def _tell(figures: set[_Figure] | list[_Figure], build: Build) -> None:
    built: dict[Wire, bytes] = {}
    for figure in figures:
        visitor = figure.visitor
        if (frames := built.get(visitor.wire)) is None:
            frames = built[visitor.wire] = build(visitor.wire)
        visitor.send(frames)


def _deal_out(moves: dict[_Figure, Build], viewers: list[_Figure]) -> None:
    """The one loop that grows with the square of a crowd, so its inner part is left to sets and `join`."""
    movers = set(moves)
    built: dict[Wire, dict[_Figure, bytes]] = {}
    for viewer in viewers:
        if in_view := viewer.sees & movers:
            wire = viewer.visitor.wire
            if wire not in built:
                built[wire] = {figure: build(wire) for figure, build in moves.items()}
            viewer.visitor.send(b"".join(map(built[wire].__getitem__, in_view)))


def _in_steps(place: Place) -> tuple[int, int, int]:
    return round(place.x * STEPS_PER_BLOCK), round(place.y * STEPS_PER_BLOCK), round(place.z * STEPS_PER_BLOCK)
