"""One player's time in the hall: their packets go to the hall and then to the games."""

import logging
import secrets
import time
from collections.abc import Callable

from croupier.core.refusal import Refusal
from croupier.minecraft.door.connection import Connection
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.hall.visitor import Visitor
from croupier.minecraft.hook import Guest
from croupier.minecraft.protocol import decode, events, session
from croupier.minecraft.protocol.codec import Reader
from croupier.minecraft.protocol.events import Event
from croupier.minecraft.protocol.text import Text

log = logging.getLogger(__name__)

KEEP_ALIVE_TICKS = 10 * 20
SILENCE_TICKS = 40 * 20
"""From one answered keep-alive until the next must be."""


class Stay:
    def __init__(self, connection: Connection, visitor: Visitor, hall: Hall, apology: Text) -> None:
        self.visitor = visitor
        self._connection = connection
        self._hall = hall
        self._apology = apology
        self._guest: Guest | None = None
        self._ticks = 0
        self._unanswered: tuple[int, float] | None = None

    @property
    def is_urgent(self) -> bool:
        return self.visitor.is_steering

    def begin(self, welcome: Callable[[], Guest]) -> None:
        self._connection.ticks_left = SILENCE_TICKS
        try:
            guest = welcome()
        except Refusal:
            raise
        except Exception:
            self._fail()
            return
        self._guest = guest
        if self._connection.ended:  # the games turned the player away at once
            self._release()
        self._connection.listen(self._receive)

    def keep_alive(self) -> None:
        """Every tick, even one in which the guest gets no turn."""
        self._ticks += 1
        if self._ticks % KEEP_ALIVE_TICKS == 0 and self._unanswered is None:
            self._unanswered = secrets.randbits(48), time.monotonic()
            self.visitor.send(session.keep_alive(self.visitor.wire, self._unanswered[0]))

    def tick(self) -> None:
        try:
            if self._guest:
                self._guest.on_tick()
        except Exception:
            self._fail()

    def finish(self) -> None:
        self._release()
        self._hall.dismiss(self.visitor)

    def _release(self) -> None:
        guest, self._guest = self._guest, None
        try:
            if guest:
                guest.on_leave()
        except Exception:
            log.exception("Could not tidy up after %s", self.visitor.name)

    def _receive(self, packet: Reader) -> None:
        wire = self.visitor.wire
        if event := decode.event(wire, decode.name_of(wire, "play", packet), packet):
            try:
                self._handle(event)
            except Exception:
                self._fail()

    def _handle(self, event: Event) -> None:
        if isinstance(event, events.KeepAlive):
            if self._unanswered and self._unanswered[0] == event.id:
                self.visitor.latency_ms = int((time.monotonic() - self._unanswered[1]) * 1000)
                self._connection.ticks_left, self._unanswered = SILENCE_TICKS, None
        elif isinstance(event, events.Ping):
            self.visitor.send(session.pong(self.visitor.wire, event.id))
        elif (heard := self._hall.receive(self.visitor, event)) and self._guest:
            self._guest.on_event(heard)

    def _fail(self) -> None:
        log.exception("Disconnecting %s after an error", self.visitor.name)
        self._connection.end(self._apology)
