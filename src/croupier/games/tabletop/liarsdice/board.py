from itertools import chain

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_from, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.liarsdice.cups import COUNT_MS, LIFT_MS, Bid, Cups, Showdown, matching
from croupier.games.tabletop.liarsdice.settings import LiarsDiceSettings
from croupier.kit.tabletop.dice import FACES
from croupier.kit.tabletop.scenery import GOLD, VERDICT_MS
from croupier.tabletop import PICK, MatchView, name_plate

HEIGHT = 110
COUNTED_MS = LIFT_MS + COUNT_MS
LOST_MS = COUNTED_MS + 1500  # the loser's die leaves the table
PER_ROW = 10  # more bids than this take two rows
LEAST_PITCH = 8  # for a finger, on a small phone
TABLE = Sprite("table", 50, 55, "liarsdice/table", 98, 100)
CALL = Box(
    "call", 84, 42, 20, 11, fill="#d6261d", ink="#ffffff", radius=3, text=Say("liarsdice.liar"), size=4.6, move="call"
)


def draw(view: MatchView[Cups], config: LiarsDiceSettings) -> Scene:
    cups = view.board
    counted = _counted(cups, config)
    nodes: list[AnyNode] = [TABLE]
    for seat in range(view.table.seats):
        nodes += _seat(view, seat, counted)
    middle, facts = _centre(view), _facts(view, config)
    if cups.showdown:
        middle += _outcome(cups, cups.showdown, counted)
    # The verdict takes the middle of the table for a while.
    after_verdict = (shown_from(view.table.opens_ms + VERDICT_MS),)
    nodes += [Group("middle", 0, 0, tuple(middle), tracks=after_verdict)] if view.verdict else middle
    if cups.showdown:
        status = Say("liarsdice.calls", name=SeatName(cups.showdown.caller), bid=_said(cups.bids[-1]))
        return Scene(HEIGHT, tuple(nodes), Panel(status, facts=facts), _showdown_cues(cups.showdown, counted, config))
    cue = Cue(cups.rolled_ms, config.sounds.roll)
    if cups.bids:
        cue = Cue(view.table.moved_ms, config.sounds.bid.higher(cups.bids[-1].amount))
    panel = Panel(facts=facts)
    if view.to_move:
        nodes += _bidding(view)
        call = Button(Say("liarsdice.liar"), "call")
        panel = Panel(Say("liarsdice.raise" if cups.bids else "liarsdice.open"), (call,), facts)
    elif config.ones_wild:
        nodes.append(Text("wild", 50, 68, Say("liarsdice.ones-wild"), 3.6, ink="#e6b8a8", width=86))
    return Scene(HEIGHT, tuple(nodes), panel, (cue,))


def _facts(view: MatchView[Cups], config: LiarsDiceSettings) -> tuple[Fact, ...]:
    cups = view.board
    face = cups.face_in_hand(view.picked) if view.to_move else cups.bids[-1].face if cups.bids else None
    held = None
    if face and view.hand and not cups.showdown:
        held = Bid(matching(view.hand, face, config.ones_wild), face)
    return _listed(sum(cups.counts), held, config.ones_wild)


@remembered
def _listed(in_play: int, held: Bid | None, ones_wild: bool) -> tuple[Fact, ...]:
    facts = [Fact(Say("liarsdice.in-play"), str(in_play))]
    if held:
        facts.append(Fact(Say("liarsdice.you-hold"), _said(held)))
    if ones_wild:
        facts.append(Fact(Say("liarsdice.ones"), Say("liarsdice.any-face")))
    return tuple(facts)


def _said(bid: Bid) -> Words:
    return Joined(bid.amount, "×", Say(f"liarsdice.face.{bid.face}"))


def _counted(cups: Cups, config: LiarsDiceSettings) -> dict[tuple[int, int], int]:
    """When each matching die, named by its seat and place, is counted."""
    if not cups.showdown:
        return {}
    dice = chain(*([(seat, n, die) for n, die in enumerate(hand)] for seat, hand in enumerate(cups.showdown.dice)))
    found = [(seat, n) for seat, n, die in dice if matching((die,), cups.bids[-1].face, config.ones_wild)]
    return {die: cups.showdown.at_ms + LIFT_MS + COUNT_MS * order // len(found) for order, die in enumerate(found)}


def _seat(view: MatchView[Cups], seat: int, counted: dict[tuple[int, int], int]) -> list[AnyNode]:
    cups, place = view.board, (seat - view.near) % view.table.seats
    x, y, plate_y, width = _spot(place, view.table.seats - 1)
    dice = cups.showdown.dice[seat] if cups.showdown else view.hand if seat == view.seat else ()
    count = len(dice) if view.table.held else cups.counts[seat]
    detail = f"×{count}" if count else Say("liarsdice.out")
    nodes: list[AnyNode] = [name_plate(view, seat, x, plate_y, detail=detail, width=width)]
    if cups.showdown:
        nodes += _shown_dice(view, cups.showdown, seat, place, counted)
    else:
        nodes += _rolled_dice(seat, place, view.table.seats - 1, tuple(dice), cups.rolled_ms)
    if count and seat != view.seat:
        nodes.append(_cup(cups, seat, x, y))
    elif count:
        nodes.append(Sprite(f"cup{seat}", 10, y, "liarsdice/cup", 10, 10, turn=-20))
    bids = [bid for bid in cups.bids if bid.seat == seat]
    if place and bids and bids[-1] != cups.bids[-1] and not cups.showdown:
        nodes.append(Text(f"said{seat}", x, 31, _said(bids[-1]), 3.2, ink="#e6b8a8", width=width))
    return nodes


@remembered
def _spot(place: int, others: int) -> tuple[float, float, float, int]:
    """The x of a place, the y of its dice and of its plate, and its width. Places count from the viewer's."""
    if not place:
        return 50, 92, 104.5, 56
    return round(50 + (place - (others + 1) / 2) * 96 / others, 1), 20, 5.5, min(56, 96 // others - 1)


@remembered
def _lying_die(seat: int, place: int, others: int, n: int, count: int) -> Sprite:
    """The nth of a seat's dice, as yet without a face."""
    x, y, _, width = _spot(place, others)
    per_row = 3 if width < 40 else 6
    pitch = 11.5 if not place else 8 if per_row == 3 else min(9, width / 6)
    row, column = divmod(n, per_row)
    in_row, size = min(per_row, count - row * per_row), round(pitch * 0.86, 1)
    die_x, die_y = round(x + pitch * (column - (in_row - 1) / 2), 1), y + pitch * (row - (count - 1) // per_row / 2)
    return Sprite(f"die{seat}-{n}", die_x, die_y, "", size, size)


def _with_face(die: Sprite, face: int, tracks: tuple[Track, ...]) -> Sprite:
    return replace(die, art=f"liarsdice/die{face}", label=str(face), tracks=tracks)


@remembered  # they keep their roll through all the bids
def _rolled_dice(seat: int, place: int, others: int, dice: tuple[int, ...], at_ms: int) -> tuple[Sprite, ...]:
    rolled = []
    for n, face in enumerate(dice):
        die = _lying_die(seat, place, others, n, len(dice))
        roll = tween("turn", -300 + 90 * n, 0, at_ms, 650), tween("x", 20 + die.x / 4, die.x, at_ms, 650)
        rolled.append(_with_face(die, face, roll))
    return tuple(rolled)


def _shown_dice(
    view: MatchView[Cups], showdown: Showdown, seat: int, place: int, counted: dict[tuple[int, int], int]
) -> list[AnyNode]:
    dice = showdown.dice[seat]
    shown = () if seat == view.seat else (tween("scale", 0, 1, showdown.at_ms + 250, 300, "back"),)
    nodes: list[AnyNode] = []
    for n, face in enumerate(dice):
        die = _lying_die(seat, place, view.table.seats - 1, n, len(dice))
        if (seat, n) in counted:
            size, glow = die.width + 1.4, (tween("scale", 0, 1, counted[seat, n], 200, "back"),)
            nodes.append(Box(f"glow{seat}-{n}", die.x, die.y, size, size, fill=GOLD, radius=2, tracks=glow))
        lost: tuple[Track, ...] = ()
        if seat == showdown.loser and n == len(dice) - 1:
            lost_ms = showdown.at_ms + LOST_MS
            lost = tween("x", die.x, 112, lost_ms, 650, "in"), tween("turn", 0, 400, lost_ms, 650, "in")
        nodes.append(_with_face(die, face, (*shown, *lost)))
    return nodes


def _cup(cups: Cups, seat: int, x: float, y: float) -> Sprite:
    cup = _shaken_cup(seat, x, y, cups.rolled_ms)
    if not cups.showdown:
        return cup
    at_ms = cups.showdown.at_ms
    return replace(cup, tracks=(tween("y", y, y - 9, at_ms + 100, 400), tween("opacity", 1, 0, at_ms + 200, 300)))


@remembered
def _shaken_cup(seat: int, x: float, y: float, at_ms: int) -> Sprite:
    shakes = [Key(at_ms + 90 * n, turn, "in-out") for n, turn in enumerate((0, -16, 16, -14, 14, -8, 0))]
    return Sprite(f"cup{seat}", x, y, "liarsdice/cup", 17, 17, tracks=(Track("turn", tuple(shakes)),))


def _centre(view: MatchView[Cups]) -> list[AnyNode]:
    cups = view.board
    if not cups.bids:
        return [Text("opening", 50, 42, Say("liarsdice.rolled", count=sum(cups.counts)), 5, ink=GOLD, width=86)]
    pop = () if cups.showdown else (tween("scale", 0.5, 1, view.table.moved_ms, 260, "back"),)
    card = Group("bid", 50, 42, _bid_card(cups.bids[-1]), tracks=pop)
    return [card, CALL] if view.to_move else [card]


@remembered
def _bid_card(bid: Bid) -> tuple[AnyNode, ...]:
    return (
        Box("card", 0, 0, 44, 17, fill="#250a11", radius=3),
        Text("bidder", 0, -5.3, Say("liarsdice.bids", name=SeatName(bid.seat)), 3.4, ink="#e6b8a8", width=40),
        Text("amount", 1, 2.6, f"{bid.amount} ×", 8, ink=GOLD, align="right", width=20),
        Sprite("face", 8, 2.6, f"liarsdice/die{bid.face}", 9, 9, label=_said(bid)),
    )


def _bidding(view: MatchView[Cups]) -> tuple[AnyNode, ...]:
    cups, held = view.board, view.board.face_in_hand(view.picked)
    return _tray(cups.open_faces(), held) + _bid_keys(tuple([bid for bid in cups.raises() if bid.face == held]))


@remembered
def _tray(open_faces: tuple[int, ...], held: int | None) -> tuple[AnyNode, ...]:
    nodes: list[AnyNode] = [Box("tray", 50, 68.6, 90, 33.6, fill="#250a11", radius=3)]
    nodes.append(Text("ask", 50, 54.4, Say("liarsdice.which-face"), 3.2, ink=GOLD, width=86))
    for face in FACES:
        x, possible = 50 + 12 * (face - 3.5), face in open_faces
        if face == held:
            nodes.append(Box("held", x, 61.8, 10, 10, fill=GOLD, radius=2.6))
        move, label = f"{PICK} {face}" if possible and face != held else "", Say(f"liarsdice.face.{face}")
        look: Look = "plain" if possible else "muted"
        nodes.append(Sprite(f"face{face}", x, 61.8, f"liarsdice/die{face}", 8.4, 8.4, look, move=move, label=label))
    return tuple(nodes)


@remembered
def _bid_keys(bids: tuple[Bid, ...]) -> tuple[AnyNode, ...]:
    nodes: list[AnyNode] = []
    is_roomy = len(bids) <= PER_ROW
    if bids and is_roomy:
        nodes.append(Text("how-many", 50, 69.8, Say("liarsdice.how-many"), 3.2, ink=GOLD, width=86))
    per_row = len(bids) if is_roomy else (len(bids) + 1) // 2
    for n, bid in enumerate(bids):
        row, column = divmod(n, per_row)
        pitch = max(LEAST_PITCH, min(11, 88 / per_row))
        x = round(50 + pitch * (column - (min(per_row, len(bids) - row * per_row) - 1) / 2), 1)
        y, height = (78.4, 12) if is_roomy else (72 + 8.4 * row, 7.8)
        move, label = f"bid {bid.amount} {bid.face}", Say("liarsdice.bid", bid=_said(bid))
        text, width = f"{bid.amount}×", round(pitch - 0.4, 1)
        parts: list[AnyNode] = [
            Box("key", 0, 0, width, height, fill="#8f5a1c"),
            Text("amount", 0, -2.9 if is_roomy else 0, text, 3.8, width=width - 0.8),
        ]
        if is_roomy:
            parts.append(Sprite("face", 0, 2.4, f"liarsdice/die{bid.face}", 5.2, 5.2))
        nodes.append(Group(f"bid{n}", x, y, tuple(parts), width, height, move=move, label=label))
    return tuple(nodes)


def _outcome(cups: Cups, showdown: Showdown, counted: dict[tuple[int, int], int]) -> list[AnyNode]:
    keys = (Key(showdown.at_ms, 0), *(Key(at_ms, n, "hold") for n, at_ms in enumerate(counted.values(), 1)))
    true = len(counted) >= cups.bids[-1].amount
    shown = (tween("scale", 0, 1, showdown.at_ms + COUNTED_MS + 100, 280, "back"),)
    outcome = Say("liarsdice.true" if true else "liarsdice.lie")
    return [
        Text("found", 50, 58, Say("liarsdice.found", number="{}"), 6, tracks=(Track("number", keys),)),
        Text("outcome", 50, 68, outcome, 7, "win" if true else "lose", tracks=shown, width=86),
        Text("loser", 50, 76.5, Say("liarsdice.loses", name=SeatName(showdown.loser)), 4.4, tracks=shown, width=86),
    ]


def _showdown_cues(
    showdown: Showdown, counted: dict[tuple[int, int], int], config: LiarsDiceSettings
) -> tuple[Cue, ...]:
    counts = (Cue(at_ms, config.sounds.count.higher(n)) for n, at_ms in enumerate(counted.values()))
    lost = Cue(showdown.at_ms + LOST_MS, config.sounds.lose_die)
    return (Cue(showdown.at_ms, config.sounds.call, "shake"), *counts, lost)
