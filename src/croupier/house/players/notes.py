"""Changing a player's notes, and the waits that are kept in them."""

from typing import TypeVar

from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.notes import Note, write_note
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player

T = TypeVar("T")


class Deadline:
    """A wait that is stored with a player: when it ends on the calendar, and how long it was set for."""

    def __init__(self, name: str) -> None:
        self.until = Note(name, int, 0)
        self.length = Note(f"{name}-length", int, 0)  # format 1 did not store it


class PlayerNotes:
    """The way to change a player's notes."""

    def __init__(self, committer: Committer, claims: Claims, clock: Clock) -> None:
        self._committer = committer
        self._claims = claims
        self._clock = clock

    def set(self, player: Player, note: Note[T], value: T | None) -> None:
        """None removes the note."""
        write_note(self._committer, player, player.id, note.name, value)
        player.notes_changed()
        self._claims.changed(player)

    def start_wait(self, player: Player, deadline: Deadline, length_ms: int | None) -> None:
        """None removes the deadline."""
        self.set(player, deadline.until, None if length_ms is None else self._clock.wall() + length_ms)
        self.set(player, deadline.length, length_ms)

    def left_ms(self, player: Player, deadline: Deadline) -> int:
        """What remains of a wait. If the host's clock was set back, the wait starts again rather than grow."""
        left_ms, length_ms = deadline.until.of(player) - self._clock.wall(), deadline.length.of(player)
        if 0 < length_ms < left_ms:
            self.start_wait(player, deadline, length_ms)
            return length_ms
        return max(0, left_ms)

    def since_ms(self, player: Player, note: Note[int]) -> int:
        """How long ago the time in a note was. One in the future, after the clock was set back, becomes now."""
        if note.of(player) > self._clock.wall():
            self.set(player, note, self._clock.wall())
        return self._clock.wall() - note.of(player)
