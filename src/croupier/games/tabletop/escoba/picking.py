"""Putting a play together by pressing cards. A pick is one number: the hand's card, and a bit for each table card."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from croupier.games.tabletop.escoba.deal import Deal, captures, written
from croupier.kit.cards.spanish import DECK
from croupier.tabletop import PICK, MatchView


class Picking(NamedTuple):
    """What the mover has picked, and what each press would do."""

    card: int | None
    taken: frozenset[int]
    presses: dict[int, str]  # by card, in the hand or on the table
    move: str  # the play, once the pick is a whole one


def picking(view: MatchView[Deal]) -> Picking:
    """A press fills in whatever all the captures that remain have in common, so a lone capture is picked whole."""
    cards = view.board.cards
    if not view.to_move:
        return Picking(None, frozenset(), {}, "")
    presses = {card: _pick(card, (), cards) for card in view.hand}
    if view.picked is None and len(view.hand) > 1:
        return Picking(None, frozenset(), presses, "")
    bits, card = divmod(view.hand[0] if view.picked is None else view.picked, len(DECK))
    pressed = {each for place, each in enumerate(cards) if bits >> place & 1}
    every_way = captures(card, cards)
    ways = [set(way) for way in every_way if pressed <= set(way)]
    taken = frozenset(set.intersection(*ways) if ways else ())
    del presses[card]
    for each in {each for way in every_way for each in way} - taken:
        # A card that belongs only to another capture starts afresh.
        presses[each] = _pick(card, {*pressed, each} if any(each in way for way in ways) else {each}, cards)
    presses |= {each: _pick(card, pressed - {each}, cards) for each in pressed}
    return Picking(card, taken, presses, written((card, *sorted(taken))) if len(ways) <= 1 else "")


def _pick(card: int, pressed: Collection[int], cards: Sequence[int]) -> str:
    return f"{PICK} {card + len(DECK) * sum(1 << cards.index(each) for each in pressed)}"
