from msgspec.structs import replace

from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_from, shown_until, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.escoba.deal import COUNTED, FIFTEEN, PLAY, Deal, Line, captures, count, counts, value
from croupier.games.tabletop.escoba.picking import Picking, picking
from croupier.games.tabletop.escoba.settings import EscobaSettings
from croupier.kit.cards.seats import FLY_MS, flight
from croupier.kit.cards.spanish import number, suit
from croupier.kit.cards.spanish_faces import BACK, card_art
from croupier.kit.tabletop.scenery import GOLD
from croupier.tabletop import MatchView, name_plate

HEIGHT = 98
CARD_SHAPE = 1.54
MIDDLE, STOCK = 44.5, (88, 16.5)
HANDS, PILES = ((50, 77.5), (50, 16.5)), ((11, 76), (11, 16.5))  # the viewer's, then the rival's
DEAL_MS, LINE_MS = 70, 160
LIFT_MS, CAPTURE_MS = 900, 1250  # a capture lies on show, and then flies to its pile
PALE = "#f3dfc2"
TABLE = Sprite("table", 50, 49, "escoba/table", 98, 88)
SCORING = (
    *(Fact(Say(f"escoba.most.{name}"), "+1") for name in COUNTED),
    Fact(Say("escoba.most.sweeps"), "+1"),
    Fact(Say("escoba.figures"), "8, 9, 10"),
)


def draw(view: MatchView[Deal], config: EscobaSettings) -> Scene:
    deal, pick = view.board, picking(view)
    nodes: list[AnyNode] = [TABLE]
    if deal.to_deal:
        left = Box("to-deal", *STOCK, 7, 5, fill="#2a170b", radius=2.5, text=str(deal.to_deal), size=3.4)
        nodes += [Sprite("stock", *STOCK, BACK, 9, 13.9), left]
    for seat, y in ((1 - view.near, 5), (view.near, HEIGHT - 5)):
        plate = name_plate(view, seat, 50, y, detail=f"{deal.scores[seat]}/{config.points}")
        cards, coins, *_ = counts(deal.piles[seat])
        nodes += [*_pile(seat, seat != view.near, cards, coins, deal.sweeps[seat]), *_hand(view, seat, pick), plate]
    nodes += [_count(view)] if deal.counted else [*_table(view, pick), *_capture(view)]
    if pick.card is not None and captures(pick.card, deal.cards):
        total = sum(map(value, (pick.card, *pick.taken)))
        look: Look = "win" if total == FIFTEEN else "raised"
        nodes.append(Box("sum", 87, 77.5, 17, 9, look, radius=4, text=f"{total}/{FIFTEEN}", size=4.4))
    panel = Panel(_status(view, pick), _buttons(view, pick), _facts(view), SCORING, pays_title=Say("escoba.scoring"))
    return Scene(HEIGHT, tuple(nodes), panel, _cues(view, config))


def _card(
    card: int, x: float, y: float, width: float, look: Look = "plain", move: str = "", tracks: tuple[Track, ...] = ()
) -> Group:
    return replace(_face(card, width, look), x=x, y=y, move=move, tracks=tracks)


@remembered
def _face(card: int, width: float, look: Look) -> Group:
    """A picture card has a tag over its number, since it counts less than that."""
    height = round(width * CARD_SHAPE, 1)
    parts: list[AnyNode] = [Sprite("face", 0, 0, card_art(card), width, height, look)]
    if number(card) != value(card):
        place, fill = (round(-0.2 * width, 1), round(-0.52 * width, 1)), "#6b6257" if look == "muted" else "#2a170b"
        parts.append(Box("value", *place, 7.2, 5.6, fill=fill, radius=1.6, text=str(value(card)), size=4.2, ink=GOLD))
    name = Say(f"escoba.card.{suit(card)}", number=number(card))
    label = Joined(name, str(value(card)), by=": ") if parts[1:] else name
    return Group(f"card{card}", 0, 0, tuple(parts), width, height, label=label)


@remembered
def _slot(place: int, cards: int) -> tuple[float, float, float]:
    """The x, y and width of a card on the table. They lie in one row, or in two."""
    if cards <= 6:
        return round(50 + 15.3 * (place - (cards - 1) / 2), 1), MIDDLE, 14.5
    across = (cards + 1) // 2
    row, column = divmod(place, across)
    return round(50 + min(13.2, 80 / (across - 1)) * (column - (across - 1) / 2), 1), MIDDLE - 9.7 + 19.4 * row, 12.2


def _table(view: MatchView[Deal], pick: Picking) -> list[AnyNode]:
    deal, play = view.board, view.board.play
    nodes: list[AnyNode] = []
    for place, card in enumerate(deal.cards):
        x, y, width = _slot(place, len(deal.cards))
        tracks: tuple[Track, ...] = ()
        if play and card == play.card:
            tracks = flight(HANDS[play.seat != view.near], (x, y), play.at_ms)
        elif play:
            was = _slot(play.before.index(card), len(play.before))
            tracks = flight(was[:2], (x, y), play.at_ms + LIFT_MS * bool(play.taken))
        is_idle = pick.card is not None and card not in pick.presses
        look: Look = "chosen" if card in pick.taken else "muted" if is_idle else "plain"
        nodes.append(_card(card, x, y - 2 * (card in pick.taken), width, look, pick.presses.get(card, ""), tracks))
    return nodes


def _dealing(place: tuple[float, float], at_ms: Ms) -> tuple[Track, ...]:
    return *flight(STOCK, place, at_ms), tween("scale", 0.6, 1, at_ms, FLY_MS), shown_from(at_ms)


def _capture(view: MatchView[Deal]) -> list[AnyNode]:
    """The played card joins those that it takes, and they all leave for the pile."""
    play = view.board.play
    if not (play and play.taken and view.table.held):
        return []
    is_far, at_ms = play.seat != view.near, play.at_ms + LIFT_MS
    nodes: list[AnyNode] = []
    for card in (*play.taken, play.card):
        x, y, width = _slot(play.before.index(play.taken[0] if card == play.card else card), len(play.before))
        start = HANDS[is_far] if card == play.card else (x, y)
        y += (-11 if is_far else 11) * (card == play.card)
        keys = ((play.at_ms, start), (play.at_ms + FLY_MS, (x, y)), (at_ms, (x, y)), (at_ms + FLY_MS, PILES[is_far]))
        tracks = (
            Track("x", tuple(Key(ms, place[0], "out") for ms, place in keys)),
            Track("y", tuple(Key(ms, place[1], "out") for ms, place in keys)),
            tween("scale", 1, 0.6, at_ms, FLY_MS),
            shown_until(at_ms + FLY_MS),
        )
        nodes.append(_card(card, x, y, width, "win", tracks=tracks))
    if not view.board.cards:
        gone = shown_until(play.at_ms + CAPTURE_MS - 1)
        brush = (tween("x", 95, 15, play.at_ms + FLY_MS, CAPTURE_MS - FLY_MS, "in-out"), gone)
        pop = (tween("scale", 0, 1, play.at_ms + FLY_MS, 260, "back"), gone)
        nodes.append(Sprite("broom", 15, MIDDLE, "escoba/broom", 30, 30, tracks=brush))
        nodes.append(
            Box(
                "swept", 50, 28 + 33 * is_far, 42, 9, "accent", radius=4.5, text=Say("escoba.swept"), size=5, tracks=pop
            )
        )
    return nodes


def _hand(view: MatchView[Deal], seat: Seat, pick: Picking) -> list[AnyNode]:
    deal, is_far = view.board, seat != view.near
    width, step = (8.5, 6) if is_far else (14.5, 16)
    nodes: list[AnyNode] = []
    for index in range(deal.held[seat]):
        x, y = HANDS[is_far][0] + step * (index - (deal.held[seat] - 1) / 2), HANDS[is_far][1]
        is_fresh = deal.play is None
        tracks = _dealing((x, y), deal.dealt_ms + DEAL_MS * (2 * index + (seat != deal.mano))) if is_fresh else ()
        if seat != view.seat:
            nodes.append(Sprite(f"back{seat}-{index}", x, y, BACK, width, round(width * CARD_SHAPE, 1), tracks=tracks))
        elif (card := view.hand[index]) == pick.card:
            nodes.append(_card(card, x, y - 2.5, width, "chosen"))
        else:
            nodes.append(_card(card, x, y, width, "plain", pick.presses.get(card, ""), tracks))
    return nodes


@remembered
def _pile(seat: Seat, is_far: bool, cards: int, coins: int, sweeps: int) -> tuple[AnyNode, ...]:
    """The seat's captures, with its coins and sweeps beside them."""
    x, y = PILES[is_far]
    if not cards:
        return (Box(f"pile{seat}", x, y, 9, 13.9, fill="#452712", radius=1),)
    nodes: list[AnyNode] = [
        Sprite(f"pile{seat}", x, y, BACK, 9, 13.9),
        Box(f"taken{seat}", x, y, 7, 5, fill="#2a170b", radius=2.5, text=str(cards), size=3.4),
    ]
    for name, amount, row_y in (("coin", coins, y - 3.4), ("broom", sweeps, y + 3.4)):
        if amount:
            nodes.append(Sprite(f"{name}{seat}", x + 7.7, row_y, f"escoba/{name}", 5.6, 5.6))
            nodes.append(Text(f"{name}s{seat}", x + 12.7, row_y, str(amount), 3.8, ink=PALE, width=5))
    return tuple(nodes)


def _count(view: MatchView[Deal]) -> Group:
    """The hand's points, line by line."""
    columns = ((view.near, 10), (1 - view.near, 32))
    parts: list[AnyNode] = [Box("sheet", 0, 0, 92, 45, "panel", radius=3)]
    for seat, x in columns:
        name = Say("game.you") if seat == view.seat else SeatName(seat)
        parts.append(Text(f"name{seat}", x, -17.5, name, 3.6, ink=PALE, width=22))
    for row, line in enumerate(count(view.board)):
        y, shown = -10.5 + 7 * row, (shown_from(view.table.moved_ms + LINE_MS * row),)
        parts.append(Text(line.name, -42, y, Say(f"escoba.line.{line.name}"), 4, align="left", width=40))
        for seat, x in columns:
            text = Joined(str(line.counts[seat]), *([f"(+{line.points[seat]})"] if line.points[seat] else []))
            cell = Text(f"{line.name}{seat}", x, y, text, 4, "win" if line.points[seat] else "muted", width=20)
            parts.append(cell if view.table.verdict else replace(cell, tracks=shown))
    return Group("count", 50, 47, tuple(parts))


def _buttons(view: MatchView[Deal], pick: Picking) -> tuple[Button, ...]:
    if view.seat is None or view.board.counted:
        return ()
    label = Say("escoba.lay" if pick.move and not pick.taken else "escoba.capture")
    return (Button(label, pick.move or PLAY, look="accent"),)  # a bare verb is never on offer


def _status(view: MatchView[Deal], pick: Picking) -> Words:
    deal, play = view.board, view.board.play
    if deal.counted:
        return Say("escoba.counting")
    if play and view.table.held:
        if not play.taken:
            return Say("escoba.dealing" if deal.to_deal else "escoba.counting")
        addition = " + ".join(str(value(card)) for card in (play.card, *play.taken))
        return Say("escoba.captures" if deal.cards else "escoba.sweeps", name=SeatName(play.seat), sum=addition)
    if pick.card is None:
        return Say("escoba.pick-card") if view.to_move else ""
    if not pick.move:
        return Say("escoba.pick-more", points=FIFTEEN - sum(map(value, (pick.card, *pick.taken))))
    addition = " + ".join(str(value(card)) for card in (pick.card, *sorted(pick.taken)))
    return Say("escoba.ready", sum=addition) if pick.taken else Say("escoba.takes-nothing")


def _facts(view: MatchView[Deal]) -> tuple[Fact, ...]:
    """Who leads in each line of the count, with the viewer's figure first."""
    return tuple(_fact(line, view.near) for line in count(view.board) if line.name != "sweeps")


@remembered
def _fact(line: Line, near: Seat) -> Fact:
    figures = f"{line.counts[near]} : {line.counts[1 - near]}"
    return Fact(Say(f"escoba.line.{line.name}"), figures, "win" if line.points[near] else "plain")


def _cues(view: MatchView[Deal], config: EscobaSettings) -> tuple[Cue, ...]:
    deal, play, sounds = view.board, view.board.play, config.sounds
    if deal.counted:
        return tuple(Cue(view.table.moved_ms + LINE_MS * row, sounds.points.higher(2 * row)) for row in range(5))
    if play is None:
        return tuple(Cue(deal.dealt_ms + 2 * DEAL_MS * card, sounds.card) for card in range(3))
    cues = [Cue(play.at_ms, sounds.card)]
    if play.taken:
        cues.append(Cue(play.at_ms + LIFT_MS, sounds.capture.higher(len(play.taken))))
    if not deal.cards:
        cues.append(Cue(play.at_ms + FLY_MS, sounds.sweep, "shake"))
    return tuple(cues)
