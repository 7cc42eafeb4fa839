"""Things that many players see at once. Each is drawn once for every kind of client, and sent to those in range."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from croupier.house.floor import Position
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.wardrobe import Wardrobe
from croupier.minecraft.protocol.wire import Wire

Kind: TypeAlias = tuple[Wire, Wardrobe] | Attendee


class Showing(ABC):
    """An exhibit as one kind of client sees it."""

    is_still = False  # and so worth keeping for the next viewer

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
        self.position, self.reach, self.hidden_at = position, reach, hidden_at
        self._make, self._is_personal = make, is_personal
        self._audiences: dict[Kind, _Audience] = {}
        self._kept: dict[Kind, Showing] = {}
        self._viewers: dict[Attendee, Kind] = {}

    def add(self, attendee: Attendee) -> None:
        kind = self._viewers[attendee] = attendee if self._is_personal else (attendee.wire, attendee.wardrobe)
        if kind not in self._audiences:
            showing = self._kept.pop(kind) if kind in self._kept else self._make(attendee)
            self._audiences[kind] = _Audience(showing, set())
        self._audiences[kind].members.add(attendee)
        attendee.send(self._audiences[kind].showing.whole())

    def remove(self, attendee: Attendee) -> None:
        if kind := self._viewers.pop(attendee, None):
            audience = self._audiences[kind]
            audience.members.remove(attendee)
            attendee.send(audience.showing.removal())
            if not audience.members:
                del self._audiences[kind]
                self._kept |= {kind: audience.showing} if audience.showing.is_still else {}

    def tick(self, tick: int) -> None:
        for audience in self._audiences.values():
            if frames := audience.showing.advance(tick):
                for member in audience.members:
                    member.send(frames)

    def close(self) -> None:
        for attendee in list(self._viewers):
            self.remove(attendee)
