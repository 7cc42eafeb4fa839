"""Nodes on a canvas. Only those that are new or in motion are painted again."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from math import inf

from croupier.core.scene import AnyNode
from croupier.minecraft.play.draw import layers
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.figures import Figure, Sculptor
from croupier.minecraft.play.draw.pacing import calm
from croupier.minecraft.play.draw.painter import Painter, Spot

TICK_MS = 50
GRID_SHIFT = 8
LONGEST_GLIDE_TICKS = 8


@dataclass(slots=True)
class _Actor:
    figure: Figure
    layer: int = -1
    due_ms: float | None = None  # when it must be painted again; None before the first time
    spots: list[Spot] = field(default_factory=list)


class Stage:
    """`long_glides` leaves an even slide to the client. It needs hidden edges, where nodes can appear early."""

    def __init__(self, canvas: Canvas, sculptor: Sculptor, painter: Painter, long_glides: bool = False) -> None:
        self._long_glides = long_glides
        self._canvas, self._sculptor, self._painter = canvas, sculptor, painter
        self._actors: dict[str, _Actor] = {}
        self._restless: dict[str, _Actor] = {}
        self.layers = 0
        self._lit = ""
        self._last_ms = -inf

    def set(self, nodes: Sequence[AnyNode]) -> None:
        before, self._actors = self._actors, {}
        for node in nodes:
            actor = before.pop(node.key, None)
            if actor is None or actor.figure.is_worded or not (actor.figure.node is node or actor.figure.node == node):
                actor = self._restless[node.key] = _Actor(self._sculptor.figure(node, GRID_SHIFT))
            self._actors[node.key] = actor
        for key in before:
            self._canvas.show((self, key), {})
            self._restless.pop(key, None)
        starts, self.layers = layers.pile(actor.figure for actor in self._actors.values())
        for (key, actor), start in zip(self._actors.items(), starts, strict=True):
            if actor.layer != start:
                actor.layer = start
                self._wake(key)

    def paint(self, now_ms: float) -> bool:
        """Sends each node to where it will be when the client's glide ends. Says whether a spot may have moved."""
        if now_ms < self._last_ms:  # another round's clock
            for key in self._actors:
                self._wake(key)
        self._last_ms = now_ms
        due = [key for key, actor in self._restless.items() if actor.due_ms is None or actor.due_ms <= now_ms]
        has_spots = False
        for key in due:
            actor = self._actors[key]
            before = actor.spots
            self._paint(key, actor, now_ms)
            has_spots |= bool(before or actor.spots)
        return has_spots

    def light(self, move: str) -> None:
        if move != self._lit:
            moves, self._lit = (move, self._lit), move
            for key, actor in self._actors.items():
                if any(spot.move in moves for spot in actor.spots):
                    self._wake(key)

    def spot_at(self, x: float, y: float, moves: Container[str] | None = None) -> Spot | None:
        """The topmost, of those with one of these moves."""
        for actor in reversed(self._actors.values()):
            for spot in reversed(actor.spots):
                if (moves is None or spot.move in moves) and spot.holds(x, y):
                    return spot
        return None

    def spots(self) -> list[Spot]:
        return [spot for actor in self._actors.values() for spot in actor.spots]

    def _wake(self, key: str) -> None:
        self._restless[key] = self._actors[key]
        self._actors[key].due_ms = None

    def _paint(self, key: str, actor: _Actor, now_ms: float) -> None:
        ticks = self._canvas.glide_ticks
        lead_ms, is_first = ticks * TICK_MS, actor.due_ms is None
        until_ms, slides = calm(actor.figure, now_ms)
        actor.due_ms = now_ms if slides else until_ms - lead_ms
        if slides and self._long_glides and not is_first and not actor.spots:
            ticks = max(ticks, int(min((until_ms - now_ms - 1) / TICK_MS, LONGEST_GLIDE_TICKS)))
            actor.due_ms = now_ms + ticks * TICK_MS - lead_ms
        pieces, actor.spots = self._painter.paint(
            actor.figure, actor.layer, now_ms + ticks * TICK_MS, now_ms, self._lit
        )
        self._canvas.show((self, key), pieces, ticks)
        if actor.due_ms == inf:
            del self._restless[key]
