"""Things that many players see at once. Each is drawn once for every kind of client, and sent to those in range."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist
from typing import TypeAlias

from croupier.house.floor import Position
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.wardrobe import Wardrobe
from croupier.minecraft.protocol.wire import Wire

LINGER_BLOCKS = 1.5  # so that nothing blinks for a player who stands at the edge of its range


class Showing(ABC):
    """An exhibit as one kind of client sees it."""

    @abstractmethod
    def whole(self) -> bytes: ...

    @abstractmethod
    def removal(self) -> bytes: ...

    def advance(self, tick: int) -> bytes:
        return b""


class Painted(Showing):
    """A showing made of canvases."""

    canvases: Sequence[Canvas] = ()

    def whole(self) -> bytes:
        return b"".join(canvas.whole() for canvas in self.canvases)

    def removal(self) -> bytes:
        return b"".join(canvas.removal() for canvas in self.canvases)

    def changes(self) -> bytes:
        return b"".join(canvas.take() for canvas in self.canvases)


Make: TypeAlias = Callable[[Attendee], Showing]


@dataclass
class _Audience:
    showing: Showing
    members: set[Attendee]


class Exhibit:
    """`make` is given the first viewer of each kind. Those at the table `hidden_at` have a board of their own."""

    def __init__(
        self, position: Position, reach: float, make: Make, hidden_at: str | None = None, is_personal: bool = False
    ) -> None:
        self._position, self._reach, self._make = position, reach, make
        self._hidden_at, self._is_personal = hidden_at, is_personal
        self._audiences: dict[tuple[Wire, Wardrobe] | Attendee, _Audience] = {}
        self._viewers: dict[Attendee, tuple[Wire, Wardrobe] | Attendee] = {}

    def attend(self, attendee: Attendee, may_see: bool) -> None:
        known = self._viewers.get(attendee)
        reach = self._reach + (LINGER_BLOCKS if known else 0)
        may_see = may_see and attendee.at_table != self._hidden_at
        kind = attendee if self._is_personal else (attendee.wire, attendee.wardrobe)
        wanted = kind if may_see and dist(attendee.visitor.place[:3], self._position) <= reach else None
        if known and wanted != known:
            attendee.send(self._audiences[known].showing.removal())
            self.forget(attendee)
        if wanted and wanted != known:
            if wanted not in self._audiences:
                self._audiences[wanted] = _Audience(self._make(attendee), set())
            self._viewers[attendee] = wanted
            self._audiences[wanted].members.add(attendee)
            attendee.send(self._audiences[wanted].showing.whole())

    def forget(self, attendee: Attendee) -> None:
        if kind := self._viewers.pop(attendee, None):
            self._audiences[kind].members.remove(attendee)
            if not self._audiences[kind].members:
                del self._audiences[kind]

    def tick(self, tick: int) -> None:
        for audience in self._audiences.values():
            if frames := audience.showing.advance(tick):
                for member in audience.members:
                    member.send(frames)

    def close(self) -> None:
        for attendee in list(self._viewers):
            self.attend(attendee, False)
