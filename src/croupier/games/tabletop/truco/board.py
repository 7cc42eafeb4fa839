from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import shown_from, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.truco.calls import accepted_worth, declined_worth
from croupier.games.tabletop.truco.cards import RISING_TRUMPS, envido, flor, strength
from croupier.games.tabletop.truco.deal import ACCEPT, ENVIDOS, FLOR, FOLD, TRUCOS, Deal, Play, Said
from croupier.games.tabletop.truco.settings import TrucoSettings
from croupier.kit.cards.spanish import number, suit
from croupier.kit.cards.spanish_faces import BACK, card_art
from croupier.kit.tabletop.scenery import GOLD, names
from croupier.tabletop import MatchView, name_plate

HEIGHT = 110
CARD_SHAPE = 1.54
DECK_WIDTH = 12.75
COLUMNS = (33.5, 50, 66.5)  # each trick's x
FLY_MS = 300
DEAL_MS = 90
RANKS = 14
TABLE = Sprite("table", 50, 55, "truco/table", 98, 100)
RANKING = (
    *(
        Fact(
            Say("truco.ranking.place", place=place) if place > 1 else Say("truco.ranking.strongest"),
            Say(f"truco.card.{trump_suit}", number=trump),
        )
        for place, (trump, trump_suit) in enumerate(reversed(RISING_TRUMPS), 1)
    ),
    Fact(Say("truco.ranking.place", place="5–10"), "3, 2, 1, 12, 11, 10"),
    Fact(Say("truco.ranking.place", place="11–14"), "7, 6, 5, 4"),
)


class Place(NamedTuple):
    """Where a seat's things lie."""

    plate: tuple[float, float]
    plate_width: float
    hand: tuple[float, float]
    bubble: tuple[float, float]
    played: tuple[float, float]  # its offset in a trick's column, and its y


NEAR = Place((50, 104.5), 50, (50, 85.5), (50, 67), (0, 56))
RIGHT = Place((84, 17), 29, (87, 30), (85, 42), (1.5, 49))
FAR = Place((50, 5.5), 50, (50, 16.5), (50, 20), (0, 35))
LEFT = Place((16, 17), 29, (13, 30), (15, 42), (-1.5, 42))


def draw(view: MatchView[Deal], legal: Sequence[str], config: TrucoSettings) -> Scene:
    deal = view.board
    order = (NEAR, FAR) if deal.seats == 2 else (NEAR, RIGHT, FAR, LEFT)
    places = [order[(seat - view.near) % deal.seats] for seat in range(deal.seats)]
    nodes: list[AnyNode] = [TABLE, *_tricks(view, places)]
    for seat, place in enumerate(places):
        mano = Say("truco.mano") if seat == deal.mano and not view.verdict else ""
        nodes += [*_hand(view, seat, place, legal), name_plate(view, seat, *place.plate, "", mano, place.plate_width)]
    nodes += [*_score(view, view.near % 2, 12, config), *_score(view, 1 - view.near % 2, 88, config)]
    if not view.verdict:
        nodes += [_bubble(said, places[seat]) for seat, said in {said.seat: said for said in deal.said}.items()]
    if deal.award and view.table.held:
        look: Look = "win" if deal.award.side == view.near % 2 else "lose"
        text = _awarded(deal, config)
        pop = (tween("scale", 0, 1, view.table.moved_ms + 2 * FLY_MS, 260, "back"),)
        nodes.append(Box("award", 50, 45.5, 32, 8, look, radius=4, text=text, size=4.4, tracks=pop))
    calls = [move for move in legal if " " not in move]
    buttons = tuple(Button(_call_label(deal, move, config), move, look=_look(move)) for move in calls)
    panel = Panel(
        _status(view, legal, config), buttons, _facts(view, config), RANKING, pays_title=Say("truco.ranking.title")
    )
    return Scene(HEIGHT, tuple(nodes), panel, _cues(view, config))


def _call_label(deal: Deal, move: str, config: TrucoSettings) -> Words:
    """A raise names the points that it would play for."""
    name = Say(f"truco.button.{move}")
    if move in TRUCOS:
        return Joined(name, f"+{TRUCOS.index(move) + 2}")
    if move in ENVIDOS:
        return Joined(name, f"+{accepted_worth(replace(deal, bets=(*deal.bets, move)), config)}")
    return name


def _look(move: str) -> Look:
    return "accent" if move in (ACCEPT, FLOR) else "muted" if move == FOLD else "plain"


@remembered
def _card_name(card: int) -> Words:
    return Say(f"truco.card.{suit(card)}", number=number(card))


def _awarded(deal: Deal, config: TrucoSettings) -> Words:
    """What the last move scored, without any points beyond the goal."""
    assert deal.award
    beyond = max(0, deal.scores[deal.award.side] - config.points)
    return Say(f"truco.award.{deal.award.reason}", points=deal.award.points - beyond)


def _tricks(view: MatchView[Deal], places: list[Place]) -> list[AnyNode]:
    """One column for each trick. Nearer seats' cards cover farther ones, but never their numbers."""
    deal, tricks, takers = view.board, view.board.tricks(), view.board.takers()
    nodes: list[AnyNode] = []
    for index in range(3):
        fill = "#17405f"
        if index < len(takers):
            taker = takers[index]
            fill = "#5a809e" if taker is None else "#2c9c7c" if taker % 2 == view.near % 2 else "#a8505f"
        nodes += _column(index, fill, bool(deal.plays) and index >= len(tricks) and not deal.award)
        for play in sorted(tricks[index] if index < len(tricks) else (), key=lambda play: places[play.seat].played[1]):
            nodes.append(_played(play, places[play.seat], index, play == deal.plays[-1]))
    return nodes


@remembered
def _column(trick: int, fill: str, is_numbered: bool) -> tuple[AnyNode, ...]:
    box = Box(f"trick{trick}", COLUMNS[trick], 45.5, 15.6, 43, fill=fill, radius=2)
    return (box, Text(f"order{trick}", box.x, box.y, str(trick + 1), 6, ink="#4f86ad")) if is_numbered else (box,)


@remembered  # a card keeps its flight for the rest of the hand
def _played(play: Play, place: Place, trick: int, is_latest: bool) -> Sprite:
    x, y = COLUMNS[trick] + place.played[0], place.played[1]
    flight = (
        tween("x", place.hand[0], x, play.at_ms, FLY_MS),
        tween("y", place.hand[1], y, play.at_ms, FLY_MS),
        tween("turn", -25, 0, play.at_ms, FLY_MS),
        tween("scale", 1.4, 1, play.at_ms, FLY_MS),
    )
    label = Joined(SeatName(play.seat), _card_name(play.card), by=": ")
    look: Look = "chosen" if is_latest else "plain"
    return Sprite(f"played{play.card}", x, y, card_art(play.card), 13, 20, look, tracks=flight, label=label)


def _hand(view: MatchView[Deal], seat: int, place: Place, legal: Sequence[str]) -> list[AnyNode]:
    deal = view.board
    first_ms = deal.dealt_ms + DEAL_MS * ((seat - deal.mano) % deal.seats)
    backs = _dealt(seat, place, 3 - len(deal.played_by(seat)), first_ms, DEAL_MS * deal.seats)
    if seat != view.seat:
        return list(backs)
    nodes: list[AnyNode] = []
    for card, back in zip(view.hand, backs, strict=True):
        nodes += _held(card, back, f"play {card}" in legal)
    return nodes


@remembered
def _dealt(seat: int, place: Place, count: int, first_ms: int, gap_ms: int) -> tuple[Sprite, ...]:
    """A hand that flies in from the deck, face down."""
    dealt = []
    for index, back in enumerate(_backs(seat, place, count)):
        at_ms = first_ms + gap_ms * index
        flight = (
            tween("x", 50, back.x, at_ms, FLY_MS),
            tween("y", 45, back.y, at_ms, FLY_MS),
            tween("scale", DECK_WIDTH / back.width, 1, at_ms, FLY_MS),
        )
        dealt.append(replace(back, tracks=flight))
    return tuple(dealt)


@remembered
def _backs(seat: int, place: Place, count: int) -> tuple[Sprite, ...]:
    """A hand, fanned out face down."""
    width, step, lean = (17, 18, 3) if place == NEAR else (7.5, 4.5, 9)
    backs = []
    for index in range(count):
        spread = index - (count - 1) / 2
        x, y = place.hand[0] + step * spread, place.hand[1] + 0.6 * abs(spread)
        backs.append(Sprite(f"back{seat}-{index}", x, y, BACK, width, round(width * CARD_SHAPE, 1), turn=spread * lean))
    return tuple(backs)


@remembered
def _held(card: int, back: Sprite, is_legal: bool) -> tuple[Sprite, Box]:
    """One's own card in the place of a back, and its tag, which shows once the card has landed."""
    move, lands_ms = f"play {card}" if is_legal else "", back.tracks[0].keys[-1].at_ms
    face = replace(back, key=f"held{card}", art=card_art(card), move=move, label=_card_name(card))
    return face, replace(_rank_tag(card, back.x, back.y + 10.4), tracks=(shown_from(lands_ms),))


@remembered
def _rank_tag(card: int, x: float, y: float) -> Box:
    """The order of the cards is the hardest part to learn, so each of one's own says where it stands."""
    place = RANKS - strength(card)
    fill = "#15803d" if place <= 6 else "#a16207" if place <= 10 else "#475569"
    return Box(
        f"rank{card}", x, y, 12, 5, fill=fill, radius=2.5, text=Say("truco.ranking.place", place=place), size=3.4
    )


def _score(view: MatchView[Deal], side: int, x: float, config: TrucoSettings) -> tuple[AnyNode, ...]:
    deal = view.board
    figure, sticks = _tally(side, x, min(deal.scores[side], config.points), config.points)
    if deal.award and deal.award.side == side:
        figure = replace(figure, tracks=(tween("scale", 1.6, 1, view.table.moved_ms, 700),))
    return *_side_names(side, x, deal.seats_of(side), view.seat), figure, *sticks


@remembered
def _side_names(side: int, x: float, seats: tuple[int, ...], viewer: int | None) -> tuple[Text, ...]:
    ours, theirs = ("truco.us", "truco.them") if len(seats) == 2 else ("game.you", "truco.rival")
    rows: Iterable[Words] = map(SeatName, seats) if viewer is None else [Say(ours if viewer in seats else theirs)]
    return tuple(
        Text(f"side{side}-{row}", x, 70 - 4 * row, name, 3.4, ink="#bfe2ff", width=15.5)
        for row, name in enumerate(rows)
    )


@remembered
def _tally(side: int, x: float, score: int, goal: int) -> tuple[Text, tuple[Sprite, ...]]:
    """A score as a figure, and in squares of five sticks."""
    sticks = []
    for square, start in enumerate(range(0, min(score, 30), 5)):
        column, row = divmod(square, 3)
        square_x = x + (7 * column - 3.5 if score > 15 else 0)
        art = f"truco/sticks{min(5, score - start)}"
        sticks.append(Sprite(f"sticks{side}-{square}", square_x, 83 + 6.8 * row, art, 6.4, 6.4))
    return Text(f"score{side}", x, 76, f"{score}/{goal}", 5, ink=GOLD, width=16), tuple(sticks)


@remembered
def _bubble(said: Said, place: Place) -> Group:
    pop = (tween("scale", 0.3, 1, said.at_ms, 260, "back"),)
    return Group(f"said{said.seat}", *place.bubble, _bubble_parts(said.word, said.points), tracks=pop)


@remembered
def _bubble_parts(word: str, points: int) -> tuple[Box, Box]:
    text = Say(f"truco.said.{word}", points=points)
    return (
        Box("edge", 0, 0, 28.8, 8.3, fill="#33261a", radius=4),
        Box("face", 0, 0, 28, 7.5, fill=GOLD, radius=3.7, text=text, ink="#33261a"),
    )


def _status(view: MatchView[Deal], legal: Sequence[str], config: TrucoSettings) -> Words:
    deal = view.board
    if deal.award and view.table.held:
        takers = names(deal.seats_of(deal.award.side))
        return Joined(takers, _awarded(deal, config), by=": ")
    if not legal:
        return ""
    if deal.bet:
        by, word, accepted, declined = deal.bet.by, deal.bets[-1], accepted_worth(deal, config), declined_worth(deal)
    elif deal.truco:
        by, word, accepted, declined = deal.truco.by, TRUCOS[deal.worth - 1], deal.worth + 1, deal.worth
    else:
        turn = "truco.your-first-turn" if "envido" in legal else "truco.your-turn"
        return Say("truco.sing" if FLOR in legal else turn)
    return Say(
        "truco.answer", name=SeatName(by), call=Say(f"truco.button.{word}"), accepted=accepted, declined=declined
    )


def _facts(view: MatchView[Deal], config: TrucoSettings) -> tuple[Fact, ...]:
    if view.seat is None:
        return _worths(view.board.worth)
    dealt = view.hand + view.board.played_by(view.seat)
    return _worths(view.board.worth, envido(dealt), flor(dealt) if config.flor else 0)


@remembered
def _worths(hand: int, own_envido: int | None = None, own_flor: int = 0) -> tuple[Fact, ...]:
    facts = [Fact(Say("truco.worth"), str(hand))]
    if own_envido is not None:
        facts.append(Fact(Say("truco.your-envido"), str(own_envido)))
    if own_flor:
        facts.append(Fact(Say("truco.your-flor"), str(own_flor), "win"))
    return tuple(facts)


def _cues(view: MatchView[Deal], config: TrucoSettings) -> tuple[Cue, ...]:
    deal, sounds, at_ms = view.board, config.sounds, view.table.moved_ms
    if deal.said:
        word = deal.said[-1].word
        cues = [Cue(at_ms, sounds.call.higher(2 * deal.worth + len(deal.bets)), "shake" if word in TRUCOS else "")]
    else:
        cues = [Cue(at_ms + DEAL_MS * deal.seats * n, sounds.card) for n in range(1 if deal.plays else 3)]
    if deal.award:
        cues.append(Cue(at_ms + 2 * FLY_MS, sounds.points.higher(4 if deal.award.side == view.near % 2 else -8)))
    return tuple(cues)
