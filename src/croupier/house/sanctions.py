"""Bans and mutes as a player's notes hold them: a reason, and perhaps an end."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from croupier.core.words import Say, Words
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.house import House

State: TypeAlias = Literal["banned", "muted"]


class Sanction(NamedTuple):
    reason: str
    until_ms: int | None = None

    def with_end(self, words: Words) -> Words:
        if self.until_ms is None:
            return words
        time = datetime.fromtimestamp(self.until_ms // 1000, UTC)
        return Say("admin.page.until", text=words, time=f"{time:%Y-%m-%d %H:%M} UTC")

    @property
    def words(self) -> Words:
        return self.with_end(self.reason)


def in_force(house: House, player: Player, state: State) -> Sanction | None:
    if state not in player.notes:
        return None
    until_ms = player.notes.get(f"{state}-until")
    return Sanction(player.notes[state], until_ms) if until_ms is None or house.clock.now() < until_ms else None


def impose(house: House, player: Player, state: State, sanction: Sanction) -> None:
    house.accounts.note(player, state, sanction.reason)
    house.accounts.note(player, f"{state}-until", sanction.until_ms)


def lift(house: House, player: Player, state: State) -> None:
    for note in (state, f"{state}-until"):
        house.accounts.note(player, note, None)
