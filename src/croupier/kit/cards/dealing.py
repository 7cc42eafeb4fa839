"""Cards on the stage: flying from the pile, turning over, and closing up into a fan."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Cue, Look, Sprite
from croupier.core.settings import setting
from croupier.core.sound import Sound
from croupier.core.words import Words
from croupier.kit.cards.faces import HEIGHT, WIDTH, art_name
from croupier.kit.cards.shoe import FACE_DOWN, Dealt, name_of

BADGE_FILLS: dict[Look, tuple[str, str]] = {
    "plain": ("#0b1622", "#ffffff"),
    "muted": ("#3a4759", "#ffffff"),
    "chosen": ("#f4d27a", "#241a02"),
    "win": ("#2ee077", "#04240f"),
    "lose": ("#d81f3f", "#ffffff"),
}


class Dealing(Struct, frozen=True, gc=False):
    """How one scene shows cards. Those dealt from `since_ms` on are in motion, and land within `pace_ms`."""

    pile_x: float
    pile_y: float
    width: float
    pace_ms: int
    since_ms: int
    fan_step: float = 0.47  # of a card's width: enough to show its index

    @property
    def height(self) -> float:
        return _height(self.width)

    @property
    def flight_ms(self) -> int:
        return self.pace_ms * 11 // 20

    def pile(self) -> Sprite:
        return _pile(self.pile_x, self.pile_y, self.width)

    def card(
        self, key: str, dealt: Dealt, x: float, y: float, look: Look = "plain", tracks: tuple[Track, ...] = ()
    ) -> list[AnyNode]:
        """A card at rest is one sprite, which takes `tracks`. One in motion has a second for its back."""
        if dealt.at_ms < self.since_ms:
            resting = resting_card(key, dealt.card, x, y, self.width, look)
            return [replace(resting, tracks=tracks) if tracks else resting]
        motion = _motion if self.since_ms else _opening_motion
        flight, opening, back = motion(self, key, dealt.at_ms, dealt.turned, x, y)
        if dealt.card == FACE_DOWN:
            return [replace(resting_card(key, FACE_DOWN, x, y, self.width, "plain"), tracks=flight)]
        return [replace(resting_card(key, dealt.card, x, y, self.width, look), tracks=opening), back]

    def fan(
        self, key: str, cards: Sequence[Dealt], x: float, y: float, room: float, look: Look = "plain"
    ) -> list[AnyNode]:
        """Overlapping cards centred on x, which slide aside when one more comes."""
        growing = len(cards) > 2 and cards[-1].at_ms >= self.since_ms
        before = self.places(len(cards) - 1, x, room) if growing else ()
        nodes: list[AnyNode] = []
        for index, own_key, place in _slots(key, len(cards), x, room, self.width, self.fan_step):
            dealt = cards[index]
            if index < len(before):
                slide = tween("x", before[index], place, cards[-1].at_ms, self.flight_ms)
                nodes += self.card(own_key, dealt, place, y, look, (slide,))
            elif dealt.at_ms < self.since_ms:
                nodes.append(resting_card(own_key, dealt.card, place, y, self.width, look))
            else:
                nodes += self.card(own_key, dealt, place, y, look)
        return nodes

    def places(self, count: int, x: float, room: float) -> tuple[float, ...]:
        """The x of each card of a fan. A lone card leaves room for a second."""
        return _places(count, x, room, self.width, self.fan_step)

    def landed(self, cards: Iterable[Dealt]) -> list[str]:
        """The faces that a player has had time to see. Totals count only these."""
        return [dealt.card for dealt in cards if dealt.at_ms < self.since_ms and dealt.card != FACE_DOWN]

    def cues(self, cards: Iterable[Dealt], sound: Sound) -> list[Cue]:
        moving = {dealt.at_ms for dealt in cards if dealt.at_ms >= self.since_ms}
        return [Cue(at_ms, sound) for at_ms in sorted(moving)] if moving else []


def _motion(
    dealing: Dealing, key: str, at_ms: int, is_turned: bool, x: float, y: float
) -> tuple[tuple[Track, ...], tuple[Track, ...], Sprite]:
    """How any card comes to its place: its flight, the opening of its face, and its back."""
    width, half_ms, turn_ms = dealing.width, dealing.pace_ms // 5, at_ms
    flight: tuple[Track, ...] = ()
    if not is_turned:
        for_ms = dealing.flight_ms
        turn_ms += for_ms
        sway = Track("turn", (Key(at_ms, 0), Key(at_ms + for_ms // 2, -9, "out"), Key(turn_ms, 0, "in-out")))
        flight = tween("x", dealing.pile_x, x, at_ms, for_ms), tween("y", dealing.pile_y, y, at_ms, for_ms), sway
    closing = tween("scale_x", 1, 0, turn_ms, half_ms, "in")
    back = Sprite(f"{key}-back", x, y, "cards/back", width, _height(width), tracks=(*flight, closing))
    return flight, (tween("scale_x", 0, 1, turn_ms + half_ms, half_ms),), back


_opening_motion = remembered(_motion)  # every round's first cards move at the same times


@remembered
def _height(width: float) -> float:
    return round(width * HEIGHT / WIDTH, 1)


@remembered
def _pile(x: float, y: float, width: float) -> Sprite:
    height = _height(width)
    return Sprite("pile", x, round(y + height / 20, 1), "cards/pile", width, round(height * 1.1, 1))


@remembered
def resting_card(key: str, card: str, x: float, y: float, width: float, look: Look) -> Sprite:
    return Sprite(key, x, y, art_name(card), width, _height(width), look, label=name_of(card))


@remembered
def _slots(
    key: str, count: int, x: float, room: float, width: float, fan_step: float
) -> tuple[tuple[int, str, float], ...]:
    """The index, key and x of each card of a fan."""
    return tuple((n, f"{key}-{n}", place) for n, place in enumerate(_places(count, x, room, width, fan_step)))


@remembered
def _places(count: int, x: float, room: float, width: float, fan_step: float) -> tuple[float, ...]:
    gaps = max(count, 2) - 1
    step = min(width * fan_step, (room - width) / gaps)
    return tuple(round(x + (index - gaps / 2) * step, 1) for index in range(count))


@remembered
def badge(key: str, x: float, y: float, text: Words, look: Look = "plain", width: float = 13) -> Box:
    """A pill with a hand's total or result."""
    fill, ink = BADGE_FILLS[look]
    return Box(key, x, y, width, 5.6, fill=fill, radius=2.8, text=text, size=3.7, ink=ink)


def pace(default: str) -> Any:
    return setting(default, "How long a card takes to be dealt and turned.", ge=100, le=3000)


def card_sound() -> Any:
    return setting("ITEM_BOOK_PAGE_TURN|0.9|1.4", "A card is dealt or turned.")
