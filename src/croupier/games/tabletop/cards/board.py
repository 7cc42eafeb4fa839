from collections.abc import Sequence

from msgspec.structs import replace

from croupier.core.game import Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_between, shown_from, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.cards.art import FILLS, INKS, MARKS, card_art
from croupier.games.tabletop.cards.deck import COLOUR, COLOURS, DRAW, KEEP, PLAY, Pile, colour_of, sign_of
from croupier.games.tabletop.cards.settings import PickACardSettings
from croupier.kit.cards.seats import FLY_MS, flight, seat_plate
from croupier.kit.tabletop.scenery import until_a_draw
from croupier.tabletop import MatchView, name_plate

HEIGHT = 98
STOCK, DISCARDS, HAND = (42.5, 27.5), (57, 27.5), (50, 70)
IN_A_ROW, ROOM = 8, 97
DEAL_MS, NOTICE_MS = 70, 1700
# The rivals' places, clockwise from the viewer's left, and those that each number of rivals takes.
PLACES = ((14.5, 41), (14.5, 24), (19, 7), (50, 7), (81, 7), (85.5, 24), (85.5, 41))
TAKEN = ((3,), (2, 4), (1, 3, 5), (1, 2, 4, 5), (1, 2, 3, 4, 5), (0, 1, 2, 4, 5, 6), (0, 1, 2, 3, 4, 5, 6))
TABLE = Sprite("table", 50, 28, "pickacard/table", 98, 44)
LEGEND = tuple(
    Fact(Say(f"cards.sign.{sign}"), Say(f"cards.effect.{sign}")) for sign in ("skip", "reverse", "two", "wild", "four")
)


def draw(view: MatchView[Pile], legal: Sequence[str], config: PickACardSettings) -> Scene:
    pile = view.board
    nodes: list[AnyNode] = [TABLE]
    nodes += _colour_choice() if legal and not pile.colour else _piles(view, legal)
    for seat, count in enumerate(pile.counts):
        cards = Say("cards.last-card") if count == 1 else Say("cards.held", count=count)
        if seat == view.near:
            nodes.append(name_plate(view, seat, 50, 92.7, detail=str(count), width=50))
        else:
            nodes.append(seat_plate(view, seat, *_place(view, seat), cards, 28))
    nodes += [*_hand(view, legal), *_notices(view)]
    buttons = tuple(
        Button(Say(f"cards.button.{move}"), move, look="plain" if legal[1:] else "accent")
        for move in legal[-1:]
        if move in (DRAW, KEEP)
    )
    facts = until_a_draw(view, config.max_moves - pile.moves)
    panel = Panel(_status(view, legal), buttons, facts, LEGEND, pays_title=Say("cards.legend"))
    return Scene(HEIGHT, tuple(nodes), panel, _cues(view, config))


def _place(view: MatchView[Pile], seat: Seat) -> tuple[float, float]:
    seats = view.table.seats
    return HAND if seat == view.near else PLACES[TAKEN[seats - 2][(seat - view.near) % seats - 1]]


@remembered
def _card_name(card: int) -> Words:
    sign = sign_of(card)
    name = sign if sign.isdigit() else Say(f"cards.sign.{sign}")
    return Joined(Say(f"cards.colour.{colour_of(card)}"), name) if colour_of(card) else name


@remembered
def _colour_name(colour: str) -> Words:
    return Joined(MARKS[colour], Say(f"cards.colour.{colour}"))


@remembered
def _stock(is_clockwise: bool, cards: int, look: Look) -> tuple[AnyNode, ...]:
    return (
        Sprite("way", 50, 27.5, f"pickacard/{'clockwise' if is_clockwise else 'anticlockwise'}", 45, 28),
        Sprite("stock", *STOCK, "pickacard/back", 13.5, 18.9, look, move=DRAW, label=Say("cards.button.draw")),
        Text("to-draw", STOCK[0], 15.5, str(cards), 3.4, ink="#cdbcff"),
    )


def _piles(view: MatchView[Pile], legal: Sequence[str]) -> list[AnyNode]:
    pile, event = view.board, view.board.event
    look: Look = "chosen" if tuple(legal) == (DRAW,) else "plain" if pile.to_draw else "muted"
    nodes: list[AnyNode] = [*_stock(pile.step > 0, pile.to_draw, look)]
    for depth in range(max(0, len(pile.discards) - 3), len(pile.discards)):
        card, is_top = pile.discards[depth], depth == len(pile.discards) - 1
        tracks: tuple[Track, ...] = ()
        if is_top and event and event.verb == PLAY:
            tracks = flight(_place(view, event.seat), DISCARDS, event.at_ms)
        turn, label = (-5, 4, 0)[depth % 3], _card_name(card) if is_top else ""
        nodes.append(
            Sprite(f"discard{depth}", *DISCARDS, card_art(card), 13.5, 18.9, turn=turn, tracks=tracks, label=label)
        )
    if colour := pile.colour:
        pop = (tween("scale", 1.5, 1, event.at_ms, 400),) if event and event.verb == COLOUR else ()
        text, fill = _colour_name(colour), FILLS[colour]
        nodes.append(Box("colour", 50, 43, 30, 6.4, fill=fill, radius=3.2, text=text, ink=INKS[colour], tracks=pop))
    return nodes


def _hand(view: MatchView[Pile], legal: Sequence[str]) -> list[AnyNode]:
    """One row, or two. In a crowded row the cards that do not fit close up, to leave the others a finger's room."""
    pile, event = view.board, view.board.event
    if view.seat is None:
        backs = min(pile.counts[view.near], 15)
        return [Sprite(f"back{n}", 50 + 5 * n - 2.5 * (backs - 1), 71, "pickacard/back", 15, 21) for n in range(backs)]
    # Each card, which copy it is, and its place in the order of arrival.
    held = sorted([(card, view.hand[:arrival].count(card), arrival) for arrival, card in enumerate(view.hand)])
    half = (len(held) + 1) // 2
    rows = [(72, held)] if len(held) <= IN_A_ROW else [(60.5, held[:half]), (79, held[half:])]
    width = 16 if len(rows) == 1 else 12
    first_new = len(held) - event.taken * (view.seat == event.taker) if event else 0
    nodes: list[AnyNode] = []
    for y, row in rows:
        fits = [f"{PLAY} {card}" in legal and (not pile.drawn or arrival == len(held) - 1) for card, _, arrival in row]
        for (card, copy, arrival), fit, x in zip(row, fits, _spread(tuple(fits), width), strict=True):
            place = x, y - fit * (3 if len(rows) == 1 else 1)
            tracks: tuple[Track, ...] = ()
            if arrival >= first_new:
                at_ms = (event.at_ms if event else 0) + DEAL_MS * (arrival - first_new)
                tracks = (*flight(STOCK, place, at_ms), shown_from(at_ms))
            look: Look = "muted" if legal and pile.colour and not fit else "plain"
            sprite = replace(_held(card, copy, width, look, fit), x=x, y=place[1], tracks=tracks)
            if look == "muted":  # a dimmed card is translucent, and would show the one that it covers
                nodes.append(Box(f"under{card}-{copy}", *place, width, sprite.height, fill="#161230", tracks=tracks))
            nodes.append(sprite)
    return nodes


@remembered
def _held(card: int, copy: int, width: float, look: Look, fits: bool) -> Sprite:
    move, size = f"{PLAY} {card}" if fits else "", (width, round(1.4 * width, 1))
    return Sprite(f"held{card}-{copy}", 0, 0, card_art(card), *size, look, move=move, label=_card_name(card))


@remembered
def _spread(fits: tuple[bool, ...], width: float) -> tuple[float, ...]:
    """The x of each card of a row. A card shows as much of itself as the gap to the next."""
    room, covered = ROOM - width, fits[:-1]
    even = min(width + 0.4, room / max(1, len(covered)))
    wide = max(even, 11.5)
    narrow = min(even, max(3.5, (room - wide * sum(covered)) / max(1, covered.count(False))))
    gaps = [wide if fit else narrow for fit in covered]
    shrink = min(1, room / (sum(gaps) or 1))
    return tuple(round(50 + shrink * (sum(gaps[:place]) - sum(gaps) / 2), 1) for place in range(len(fits)))


def _notices(view: MatchView[Pile]) -> list[AnyNode]:
    """Cards flying to a rival, and a tag on whoever lost their turn."""
    event = view.board.event
    if event is None or view.verdict:
        return []
    x, y = _place(view, event.taker)
    nodes: list[AnyNode] = []
    for index in range(event.taken if event.taker != view.seat else 0):
        at_ms = event.at_ms + 2 * DEAL_MS * index
        tracks = (*flight(STOCK, (x, y), at_ms), shown_between(at_ms, at_ms + FLY_MS))
        nodes.append(Sprite(f"taken{index}", x, y, "pickacard/back", 8, 11.2, tracks=tracks))
    if event.victim is not None:
        at_ms, text = event.at_ms, f"+{event.taken}" if event.taken else Say("cards.skipped")
        keys = (Key(at_ms, 0), Key(at_ms + 260, 1, "back"), Key(at_ms + NOTICE_MS, 1), Key(at_ms + NOTICE_MS + 200, 0))
        y, pop = 51 if event.taker == view.near else y + 3, (Track("scale", keys),)
        nodes.append(Box("lost-turn", x, y, 25, 6.4, "lose", radius=3.2, text=text, tracks=pop))
    return nodes


def _colour_choice() -> list[AnyNode]:
    """It takes the place of the piles, so that the rivals' counts stay in sight."""
    nodes: list[AnyNode] = []
    for place, colour in enumerate(COLOURS):
        x, y, name = 39.5 + 21 * (place % 2), 22.5 + 16 * (place // 2), Say(f"cards.colour.{colour}")
        parts = (
            Box("face", 0, 0, 20, 15, fill=FILLS[colour], radius=3),
            Text("mark", 0, -2.8, MARKS[colour], 6, ink=INKS[colour]),
            Text("name", 0, 3.8, name, 3.8, ink=INKS[colour], width=18),
        )
        nodes.append(Group(f"choose-{colour}", x, y, parts, 20, 15, move=f"{COLOUR} {colour}", label=name))
    return nodes


def _status(view: MatchView[Pile], legal: Sequence[str]) -> Words:
    pile, event = view.board, view.board.event
    if not legal:
        if event and event.victim is not None and view.table.held:
            return Say("cards.takes" if event.taken else "cards.misses", name=SeatName(event.victim), cards=event.taken)
        return Say("cards.naming", name=SeatName(event.seat)) if event and view.table.movers and not pile.colour else ""
    if not pile.colour:
        return Say("cards.name-colour")
    if pile.drawn:
        return Say("cards.drawn-fits", card=_card_name(view.hand[-1]))
    return Say("cards.play-one" if legal[1:] else "cards.nothing-fits")


def _cues(view: MatchView[Pile], config: PickACardSettings) -> tuple[Cue, ...]:
    pile, event, sounds = view.board, view.board.event, config.sounds
    if event is None:
        return tuple(Cue(2 * DEAL_MS * card, sounds.take) for card in range(3))
    cues = [Cue(event.at_ms + 2 * DEAL_MS * card, sounds.take) for card in range(event.taken)]
    if event.verb == COLOUR:
        cues.append(Cue(event.at_ms, sounds.colour))
    if event.verb == PLAY:
        cues.append(Cue(event.at_ms, sounds.play.higher(pile.top % 13)))
        if pile.counts[event.seat] == 1:
            cues.append(Cue(event.at_ms + FLY_MS, sounds.last_card))
    if event.victim is not None or (event.verb == PLAY and sign_of(pile.top) == "reverse"):
        is_hit = event.taken and event.victim == view.seat
        cues.append(Cue(event.at_ms + FLY_MS // 2, sounds.action, "shake" if is_hit else ""))
    return tuple(cues)
