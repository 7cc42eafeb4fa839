"""A player's shortlist of games: their favourites, and those that they played last."""

from dataclasses import dataclass

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.notes import Note
from croupier.house.features.hooks import Hooks
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import Player
from croupier.house.rounds.statistics import Settled
from croupier.house.sessions.commands import Call, Command

# Both hold cards, latest first. A card is a game's id, or `id:value` for one of its variants.
FAVOURITES: Note[tuple[str, ...]] = Note("favourites", tuple[str, ...], ())
RECENT: Note[tuple[str, ...]] = Note("recent-games", tuple[str, ...], ())
RECENT_KEPT = 6


@dataclass(frozen=True)
class Shortlist:
    catalogue: Catalogue
    notes: PlayerNotes

    def install(self, hooks: Hooks) -> None:
        hooks.commands.add(
            Command(("favourite", "favorite"), self._favourite, complete=self._complete, help=Say("shortlist.help"))
        )
        hooks.on_counted.append(self._played)

    def _cards(self) -> dict[str, Words]:
        """Each card with its name."""
        cards: dict[str, Words] = {}
        for entry in self.catalogue.values():
            cards |= {f"{entry.id}:{each.value}": each.name for each in entry.variants} or {entry.id: entry.name}
        return cards

    def _complete(self, call: Call) -> tuple[str, ...]:
        return (tuple(self._cards()), ("on", "off"), ())[min(2, len(call.words))]

    def _favourite(self, call: Call) -> None:
        typed, *switch = [word.lower() for word in call.words] or [""]
        if not typed or switch not in ([], ["on"], ["off"]):
            raise call.usage("<game> [on|off]")
        cards = self._cards()
        card = next((card for card in cards if typed in (card.lower(), card.partition(":")[0])), None)
        if card is None:
            raise Refusal("unknown-game", typed=typed[:32])
        before = FAVOURITES.of(call.player)
        is_added = switch == ["on"] if switch else card not in before
        others = [each for each in before if each != card and each in cards]
        self.notes.set(call.player, FAVOURITES, (card, *others) if is_added else tuple(others) or None)
        call.reply(Say("shortlist.added" if is_added else "shortlist.removed", game=cards[card]))

    def _played(self, settled: Settled) -> None:
        entry, setup = settled.round.entry, settled.round.record.setup
        if setup is None:
            return
        card = f"{entry.id}:{setup.options.get(entry.options[0].name)}" if entry.variants else entry.id
        self._put_first(settled.player, card)

    def _put_first(self, player: Player, card: str) -> None:
        before = RECENT.of(player)
        if not before or before[0] != card:
            self.notes.set(player, RECENT, (card, *(each for each in before if each != card))[:RECENT_KEPT])
