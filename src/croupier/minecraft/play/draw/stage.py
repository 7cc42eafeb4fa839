"""Nodes on a canvas. Only those that are new or in motion are painted again."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from math import inf

from croupier.core.scene import AnyNode
from croupier.minecraft.play.draw import layers
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.figures import Figure, Sculptor
from croupier.minecraft.play.draw.painter import Painter, Spot

TICK_MS = 50
GRID_SHIFT = 8


@dataclass(slots=True)
class _Actor:
    figure: Figure
    layer: int = -1
    spots: list[Spot] = field(default_factory=list)


class Stage:
    def __init__(self, canvas: Canvas, sculptor: Sculptor, painter: Painter) -> None:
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
        starts, self.layers = layers.pile(
            (actor.figure.area, actor.figure.thickness) for actor in self._actors.values()
        )
        for (key, actor), start in zip(self._actors.items(), starts, strict=True):
            if actor.layer != start:
                actor.layer, self._restless[key] = start, actor

    def paint(self, now_ms: float) -> bool:
        """Sends each node to where it will be when the client's glide ends. Says whether anything was painted."""
        if now_ms < self._last_ms:  # another round's clock
            self._restless = dict(self._actors)
        self._last_ms, shown_ms = now_ms, now_ms + self._canvas.glide_ticks * TICK_MS
        restless, self._restless = self._restless, {}
        for key, actor in restless.items():
            pieces, actor.spots = self._painter.paint(actor.figure, actor.layer, shown_ms, now_ms, self._lit)
            self._canvas.show((self, key), pieces)
            if now_ms < actor.figure.rests_ms:
                self._restless[key] = actor
        return bool(restless)

    def light(self, move: str) -> None:
        if move != self._lit:
            moves, self._lit = (move, self._lit), move
            for key, actor in self._actors.items():
                if any(spot.move in moves for spot in actor.spots):
                    self._restless[key] = actor

    def spot_at(self, x: float, y: float, moves: Container[str] | None = None) -> Spot | None:
        """The topmost, of those with one of these moves."""
        for actor in reversed(self._actors.values()):
            for spot in reversed(actor.spots):
                if (moves is None or spot.move in moves) and spot.holds(x, y):
                    return spot
        return None

    def spots(self) -> list[Spot]:
        return [spot for actor in self._actors.values() for spot in actor.spots]
