"""The lines of chat that the house sends, to one player or to all."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from croupier.core.markup import Span
from croupier.core.texts import Message
from croupier.core.words import Words
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.house import House

MESSAGES_SAVED = 10
MESSAGES_WORDED = 1024


class Messenger:
    def __init__(self, house: House) -> None:
        self._house = house
        self._message = lru_cache(MESSAGES_WORDED)(lambda words: house.config.texts.message(words))
        house.on_reload(self._message.cache_clear)

    def tell(self, player: Player, words: Words, keep: bool = False, quiet: bool = False) -> None:
        """With `keep`, a player who is not connected reads it on their return."""
        message = self._message(words)
        if "%" in message.text:
            message = self._worded_for(player, words)
        if not message.spans:
            return
        if keep and not player.visits and not player.asking:
            saved = [*player.notes.get("messages", ()), message.text]
            self._house.accounts.note(player, "messages", saved[-MESSAGES_SAVED:])
        else:
            player.messages.append(Message(message.spans, message.sound, message.centred, quiet) if quiet else message)
            self._house.outbox.show(player)

    def announce(self, words: Words, channel: str = "", but: Player | None = None) -> None:
        """To everyone present who has not muted the channel."""
        message = self._house.config.texts.message(words)
        is_personal = "%" in message.text
        present = (each for each in self._house.accounts.present() if each is not but) if message.spans else ()
        hearers = [each for each in present if not channel or channel not in each.notes.get("muted-channels", ())]
        for player in hearers:
            player.messages.append(self._worded_for(player, words) if is_personal else message)
        self._house.audience.tell(hearers)

    def hand_over_saved(self, player: Player) -> None:
        if (saved := player.notes.get("messages")) and self._house.claims.holds(player):
            player.messages.extend(Message((Span(text),)) for text in saved)
            self._house.accounts.note(player, "messages", None)
            self._house.outbox.show(player)

    def _worded_for(self, player: Player, words: Words) -> Message:
        return self._house.config.texts.message(words, placeholder=partial(self._house.placeholders.value, player))
