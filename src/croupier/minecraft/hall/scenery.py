"""Sending each visitor the chunks around them, nearest first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from croupier.minecraft.hall.visitor import Visitor
from croupier.minecraft.hall.world import Chunk, World
from croupier.minecraft.protocol import terrain
from croupier.minecraft.protocol.codec import BlockPos

# These keep a tick short while a crowd arrives. Building a section takes milliseconds; sending one far less.
SECTIONS_BUILT_PER_TICK = 8
BYTES_PER_TICK = 192 * 1024


@dataclass
class _View:
    centre: Chunk | None = None
    loaded: set[Chunk] = field(default_factory=set)
    wanted: list[Chunk] = field(default_factory=list)
    """The nearest last."""


class Scenery:
    def __init__(self, world: World, view_distance: int) -> None:
        self.view_distance = view_distance
        self._world = world
        self._views: dict[Visitor, _View] = {}

    def add(self, visitor: Visitor) -> None:
        view = self._views[visitor] = _View()
        self.follow(visitor)
        if view.wanted:  # the ground to stand on cannot wait
            self._send_next(visitor, view)

    def remove(self, visitor: Visitor) -> None:
        del self._views[visitor]

    def is_loading(self, visitor: Visitor) -> bool:
        return bool(self._views[visitor].wanted)

    def follow(self, visitor: Visitor) -> None:
        view = self._views[visitor]
        x, z = centre = int(visitor.place.x // 16), int(visitor.place.z // 16)
        if centre == view.centre:
            return
        view.centre = centre
        near = [
            (x + east, z + south)
            for east, south in _offsets(self.view_distance + 1)
            if x + east in self._world.chunks_x and z + south in self._world.chunks_z
        ]
        gone = view.loaded.difference(near)
        view.loaded -= gone
        view.wanted = [chunk for chunk in near if chunk not in view.loaded]
        visitor.send(terrain.centre(visitor.wire, x, z) + b"".join(terrain.forget(visitor.wire, *at) for at in gone))

    def tick(self) -> None:
        builds, size = max(SECTIONS_BUILT_PER_TICK // len(self._world.sections), 1), BYTES_PER_TICK
        waiting = [pair for pair in self._views.items() if pair[1].wanted]
        while waiting and size > 0:
            served = []
            for visitor, view in waiting:
                ready = self._world.is_ready(visitor.wire, view.wanted[-1])
                if size > 0 and (ready or builds > 0):
                    builds -= not ready
                    size -= self._send_next(visitor, view)
                    served.append((visitor, view))
            waiting = [pair for pair in served if pair[1].wanted]

    def change(self, changes: Mapping[BlockPos, str]) -> None:
        self._world.change(changes)
        for visitor, view in self._views.items():
            seen = {at: state for at, state in changes.items() if (at[0] >> 4, at[2] >> 4) in view.loaded}
            visitor.send(terrain.change_blocks(visitor.wire, seen))

    def resend(self, visitor: Visitor, chunks: set[Chunk]) -> None:
        for chunk in chunks & self._views[visitor].loaded:
            visitor.send(self._world.frame(visitor.wire, chunk))

    def _send_next(self, visitor: Visitor, view: _View) -> int:
        chunk = view.wanted.pop()
        view.loaded.add(chunk)
        frame = self._world.frame(visitor.wire, chunk)
        visitor.send(frame)
        return len(frame)


@cache
def _offsets(radius: int) -> list[Chunk]:
    square = [(x, z) for x in range(-radius, radius + 1) for z in range(-radius, radius + 1)]
    return sorted(square, key=lambda at: at[0] ** 2 + at[1] ** 2, reverse=True)
