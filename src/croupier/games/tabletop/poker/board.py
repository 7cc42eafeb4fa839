from msgspec.structs import replace

from croupier.core.game import Range, Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_from, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Look, Panel, Preset, Scene, Slider, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.poker.betting import ALL_IN, BET, CALL, CHECK, FOLD, MUCK, RAISE, Deal
from croupier.games.tabletop.poker.ranking import KINDS, ROYAL_FLUSH, best_five, kind_of
from croupier.games.tabletop.poker.settings import PokerSettings
from croupier.games.tabletop.poker.showdown import pots
from croupier.kit.cards.faces import art_name
from croupier.kit.cards.seats import FLY_MS, TURN_MS, flight, seat_plate, turning_away, turning_up
from croupier.kit.cards.shoe import DECK, name_of
from croupier.kit.tabletop.scenery import GOLD
from croupier.tabletop import MatchView

HEIGHT = 82  # low enough for the slider to fit under it on a small phone
MIDDLE = (50, 38.5)
POT = (11.5, 35.5)
DEAL_MS, FLOP_MS = 70, 140
# Each place is a column's x, and whether it is in the top row. They run clockwise from the viewer's.
PLACES = ((50, False), (16.5, False), (16.5, True), (50, True), (83.5, True), (83.5, False))
TAKEN = {2: (0, 3), 3: (0, 2, 4), 4: (0, 2, 3, 4), 5: (0, 1, 2, 4, 5), 6: (0, 1, 2, 3, 4, 5)}
EXAMPLES = ("K 9 7 4 2", "9 9", "9 9 4 4", "7 7 7", "5 6 7 8 9", "♥ ♥ ♥ ♥ ♥", "7 7 7 4 4", "8 8 8 8", "5 6 7 8 9 ♠")
TAG_FILLS = {FOLD: "#22332f", MUCK: "#22332f", CALL: "#1d5fb8", BET: "#b45309", RAISE: "#b45309", ALL_IN: "#c81e3c"}
SHARES = ((Say("poker.of-pot", share="½"), 1, 2), (Say("poker.of-pot", share="¾"), 3, 4), (Say("poker.pot"), 1, 1))
TABLE = Sprite("table", 50, 41, "poker/table", 98, 70)
SLOTS = tuple(Box(f"slot{n}", 50 + 11.3 * (n - 2), MIDDLE[1], 10.2, 14.4, fill="#0d4f35", radius=1.1) for n in range(5))
CHIPS = Sprite("pot", *POT, "poker/pot", 10, 7.9)


@remembered
def ranking(held: str = "") -> tuple[Fact, ...]:
    """The kinds of hand, best first, with the one that is held marked."""
    held = KINDS[-1] if held == ROYAL_FLUSH else held
    rows = reversed(list(zip(KINDS, EXAMPLES, strict=True)))
    return tuple(Fact(Say(f"poker.hand.{kind}"), cards, "chosen" if kind == held else "plain") for kind, cards in rows)


def presets(deal: Deal, seat: Seat, span: Range) -> tuple[Preset, ...]:
    """Shares of the pot that are legal raises, and all in."""
    sized = (Preset(label, deal.pot_raise(seat, *share)) for label, *share in SHARES)
    return *(each for each in sized if span.low <= each.value < span.high), Preset(Say("poker.all-in"), span.high)


def draw(view: MatchView[Deal], config: PokerSettings) -> Scene:
    deal = view.board
    winning = _winning_cards(deal)
    nodes: list[AnyNode] = [TABLE, *_middle(deal, winning)]
    for seat in range(len(deal.spots)):
        nodes += _seat(view, seat, winning)
    return Scene(HEIGHT, tuple(nodes), _panel(view, config), _cues(view, config))


def _winning_cards(deal: Deal) -> set[int]:
    """The cards that make the winning hands. Empty without a showdown."""
    if deal.settled_ms is None or len(deal.community) < 5:
        return set()
    return {card for spot in deal.spots if spot.won and spot.shown for card in best_five(spot.shown + deal.community)}


@remembered
def _face(card: int, width: float) -> Sprite:
    return Sprite("", 0, 0, art_name(DECK[card]), width, round(width * 1.4, 1), label=name_of(DECK[card]))


def _card(key: str, card: int, x: float, y: float, width: float, look: Look, *tracks: Track) -> Sprite:
    return replace(_face(card, width), key=key, x=x, y=y, look=look, tracks=tracks)


def _middle(deal: Deal, winning: set[int]) -> list[AnyNode]:
    nodes: list[AnyNode] = []
    for index, slot in enumerate(SLOTS):
        nodes.append(slot)
        if index < len(deal.community):
            card, is_new = deal.community[index], len(deal.community) in (3, index + 1)
            tracks = (turning_up(deal.street_ms + FLOP_MS * index * (index < 3)),) if is_new else ()
            look: Look = "muted" if winning and card not in winning else "plain"
            nodes.append(_card(f"community{index}", card, slot.x, slot.y, 10.8, look, *tracks))
    if deal.settled_ms is None:
        nodes.append(CHIPS)
    size = Text("pot-size", POT[0], 42.5, str(deal.pot), 4.6, ink=GOLD, width=17, label=Say("poker.pot"))
    return [*nodes, size, *_blinds(deal.big_blind)]


@remembered
def _blinds(big: int) -> tuple[Text, Text]:
    return (
        Text("blinds-label", 88, 36, Say("poker.blinds"), 3.3, ink="#b5e3cc", width=18),
        Text("blinds", 88, 41, f"{big // 2}/{big}", 3.8, width=18),
    )


def _seat(view: MatchView[Deal], seat: Seat, winning: set[int]) -> list[AnyNode]:
    deal, spot, seats = view.board, view.board.spots[seat], len(view.board.spots)
    x, is_top = PLACES[TAKEN[seats][(seat - view.near) % seats]]
    plate_y, cards_y, tag_y = (6.7, 18.4, 27.2) if is_top else (75.3, 61.5, 49.7)
    is_out = not (spot.stack or spot.live)
    # A winner's count stays as it was until the pot has been pushed, and what it gained is laid over it.
    points = Say("poker.out") if is_out else str(spot.stack - spot.won * (view.verdict is None))
    nodes = _hole_cards(view, seat, x, cards_y, winning)
    nodes.append(seat_plate(view, seat, x, plate_y, points, is_out=is_out))
    if seat == deal.button:
        nodes.append(Sprite("button", x + (15.5 if seat == view.seat else 12.5), cards_y, "poker/dealer", 5.4, 5.4))
    if tag := _tag(view, seat, x, tag_y):
        nodes.append(tag)
    if spot.won and deal.settled_ms is not None and not view.verdict:
        place = (x - (17 if seat == view.seat else 12.6), cards_y)
        nodes.append(Sprite(f"won{seat}", *place, "poker/pot", 7.2, 5.7, tracks=flight(POT, place, deal.settled_ms)))
        pop = (tween("scale", 0, 1, deal.settled_ms + FLY_MS, 260, "back"),)
        gain = Box(f"gain{seat}", x, plate_y + 2.4, 18, 5.2, fill=GOLD, radius=2.6, size=3.8, ink="#241a02", tracks=pop)
        nodes.append(replace(gain, text=f"+{spot.won}"))
    return nodes


def _hole_cards(view: MatchView[Deal], seat: Seat, x: float, y: float, winning: set[int]) -> list[AnyNode]:
    deal, spot, is_own = view.board, view.board.spots[seat], seat == view.seat
    nodes: list[AnyNode] = []
    if not (spot.live or spot.shown or (is_own and view.hand)):
        return nodes
    seats = len(deal.spots)
    for index, (key, back) in enumerate(_hole_places(seat, x, y, 11.8 if is_own else 8.6)):
        place = back.x, back.y
        at_ms = deal.dealt_ms + DEAL_MS * (index * seats + (seat - deal.button - 1) % seats)
        dealing = (*flight(MIDDLE, place, at_ms), shown_from(at_ms))
        if not (is_own or spot.shown):
            nodes.append(replace(back, tracks=dealing))
            continue
        card = view.hand[index] if is_own else spot.shown[index]
        look: Look = "muted" if not spot.live or (winning and card not in winning) else "plain"
        if is_own:
            nodes.append(_card(key, card, *place, back.width, look, *dealing))
        else:
            nodes.append(_card(key, card, *place, back.width, look, turning_up(spot.shown_ms)))
            nodes.append(replace(back, tracks=(turning_away(spot.shown_ms),)))
    return nodes


@remembered
def _hole_places(seat: Seat, x: float, y: float, width: float) -> tuple[tuple[str, Sprite], ...]:
    """Each hole card's key, and its back."""
    places = ((f"hole{seat}-{index}", round(x + (index - 0.5) * (width + 0.4), 1)) for index in range(2))
    return tuple((key, Sprite(f"{key}-back", card_x, y, "cards/back", width, 12)) for key, card_x in places)


def _tag(view: MatchView[Deal], seat: Seat, x: float, y: float) -> Box | None:
    """What the seat last did, or else the name of its hand."""
    deal, spot = view.board, view.board.spots[seat]
    tag = Box(f"tag{seat}", x, y, 31, 5.4, fill=TAG_FILLS.get(spot.said, "#0b2a1e"), radius=2.7, size=3.4)
    if spot.shown and spot.live:
        text, fill = Say(f"poker.hand.{kind_of(spot.shown + deal.community)}"), "#15803d" if spot.won else "#0b2a1e"
        return replace(tag, text=text, fill=fill, tracks=(shown_from(spot.shown_ms + TURN_MS),))
    if not spot.said or (spot.live and deal.settled_ms is not None):
        return None
    word = Say(f"poker.said.{spot.said}")
    at_ms = view.table.moved_ms
    pop = (Track("scale", (Key(at_ms, 0.6), Key(at_ms + 240, 1, "back"))),) if seat == deal.last else ()
    if not spot.live:
        return replace(tag, text=word, width=25, ink="#a9bdb5", tracks=pop)
    has_amount = spot.bet and spot.said != CHECK
    return replace(tag, text=Joined(word, str(spot.bet)) if has_amount else word, tracks=pop)


def _panel(view: MatchView[Deal], config: PokerSettings) -> Panel:
    deal, seat = view.board, view.near
    held = kind_of(view.hand + deal.community) if view.hand and deal.spots[seat].live else ""
    panel = Panel(_news(view), (), _facts(deal, held, config), ranking(held), pays_title=Say("poker.ranking"))
    if not view.to_move:
        return panel
    owed, span, hand = deal.owed(seat), deal.raises(seat), Say(f"poker.hand.{held}")
    status, buttons = Say("poker.free", hand=hand), [Button(Say("poker.check"), CHECK)]
    if owed:
        status = Say("poker.owed-all" if owed == deal.spots[seat].stack else "poker.owed", hand=hand, points=owed)
        buttons = [Button(Say("poker.fold"), FOLD), Button(Say("poker.call", points=owed), CALL)]
    if span and span.low == span.high:
        buttons.append(Button(Joined(Say("poker.all-in"), str(span.high)), f"{RAISE} {span.high}"))
    elif span:
        label = Say("poker.raise" if deal.level else "poker.bet")
        panel = replace(panel, slider=Slider(RAISE, label, deal.big_blind // 2, presets(deal, seat, span)))
    return replace(panel, status=status, buttons=tuple(buttons))


def _news(view: MatchView[Deal]) -> Words:
    """Empty while the status should say whose turn it is."""
    deal = view.board
    if view.table.movers:
        return ""
    if deal.settled_ms is not None:
        winners = [(seat, spot.won) for seat, spot in enumerate(deal.spots) if spot.won]
        return Joined(*(Say("poker.takes", name=SeatName(seat), points=won) for seat, won in winners), by=" · ")
    if len(deal.community) == 5:
        return Say("poker.showdown")
    return Say("poker.running-out" if any(spot.shown for spot in deal.spots) else "poker.next-cards")


def _facts(deal: Deal, held: str, config: PokerSettings) -> tuple[Fact, ...]:
    facts = [Fact(Say("poker.your-hand"), Say(f"poker.hand.{held}"), "accent")] if held else []
    facts += _schedule(deal.number, deal.big_blind, config)
    is_uneven = len({spot.paid for spot in deal.spots if spot.live}) > 1
    if is_uneven and not (deal.level and any(map(deal.must_act, deal.live()))):
        parts = pots(deal)
        facts.append(Fact(Say("poker.main-pot"), str(parts[0].points)))
        facts.append(Fact(Say("poker.side-pots"), " + ".join(str(part.points) for part in parts[1:])))
    return tuple(facts)


@remembered
def _schedule(hand: int, big_blind: int, config: PokerSettings) -> tuple[Fact, ...]:
    """Which hand this is, and the next rise of the blinds."""
    number = Fact(Say("poker.hand-number"), f"{hand}/{config.max_hands}")
    rise = hand + config.blinds_rise_every - (hand - 1) % config.blinds_rise_every
    if rise <= config.max_hands and (big := config.big_blind_of(rise)) > big_blind:
        return number, Fact(Say("poker.from-hand", hand=rise), f"{big // 2}/{big}")
    return (number,)


def _cues(view: MatchView[Deal], config: PokerSettings) -> tuple[Cue, ...]:
    deal, sounds, at_ms = view.board, config.sounds, view.table.moved_ms
    cues = [Cue(spot.shown_ms, sounds.card) for spot in deal.spots if spot.shown and spot.shown_ms >= at_ms]
    if deal.last is not None:
        said = deal.spots[deal.last].said
        by_word = {FOLD: sounds.fold, CHECK: sounds.check, CALL: sounds.chips, ALL_IN: sounds.all_in}
        cues.append(Cue(at_ms, by_word.get(said, sounds.chips.higher(4)), "shake" if said == ALL_IN else ""))
    elif at_ms in (deal.dealt_ms, deal.street_ms):
        cues += [Cue(at_ms + FLOP_MS * card, sounds.card) for card in range(3 if len(deal.community) < 4 else 1)]
    if deal.settled_ms is not None:
        cues.append(Cue(deal.settled_ms + FLY_MS, sounds.pot.higher(4 if deal.spots[view.near].won else -8)))
    return tuple(cues)
