from typing import Literal

from msgspec import Struct

from croupier.kit.cards.shoe import Card, Dealt


class PokerHand(Struct, frozen=True):
    """Nothing here is secret: a card is only taken from the deck when it is dealt."""

    cards: tuple[Dealt, ...]
    phase: Literal["dealing", "holding", "drawing", "over"] = "dealing"
    since_ms: int = 0
    held: tuple[int, ...] = ()
    toggled: tuple[int, int] | None = None  # the last card pressed, and when

    @property
    def faces(self) -> list[Card]:
        return [dealt.card for dealt in self.cards]


class PokerView(Struct, frozen=True):
    hand: PokerHand
    playing: bool
