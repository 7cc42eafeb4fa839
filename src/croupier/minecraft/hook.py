"""Where the games plug into the front."""

from typing import Protocol

from croupier.minecraft.protocol.events import Event


class Guest(Protocol):
    """One for each player in the hall. If a method raises, that player is disconnected and nobody else notices."""

    def on_event(self, event: Event) -> None:
        """As soon as it arrives, and after the hall has applied it to the visitor."""

    def on_tick(self) -> None:
        """Twenty times a second, before the queued frames are written. An overloaded hall skips some."""

    def on_leave(self) -> None:
        """Once, while the visitor is still in the hall."""
