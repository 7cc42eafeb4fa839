from msgspec.structs import replace

from croupier.core.game import Seat
from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_from, tween
from croupier.core.scene import AnyNode, Box, Cue, Fact, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.highcard.rounds import Rounds
from croupier.games.tabletop.highcard.settings import HighCardSettings
from croupier.kit.cards.faces import art_name
from croupier.kit.cards.seats import TURN_MS, flight, turning_away, turning_up
from croupier.kit.cards.shoe import DECK, FACE_DOWN, name_of, sign_of
from croupier.kit.tabletop.scenery import GOLD
from croupier.tabletop import MatchView, name_plate

HEIGHT = 88
CARD, CARD_Y = (30, 42), 43
BEAT_MS = 380
LISTED = 5


def draw(view: MatchView[Rounds], config: HighCardSettings) -> Scene:
    rounds = view.board
    number = len(rounds.past) + (rounds.phase != "both")
    nodes: list[AnyNode] = [
        Sprite("table", 50, 42, "highcard/table", 98, 80),
        Text("round", 50, 9.5, Say("highcard.round", number=number), 4.6, ink="#bdf1f5", width=30),
    ]
    for seat, x in ((view.near, 26), (1 - view.near, 74)):
        nodes += [*_card(view, seat, x), *_wins(view, seat, x, config), name_plate(view, seat, x, 82, width=46)]
    if rounds.phase == "both":
        winner, at_ms = rounds.past[-1].winner, view.table.moved_ms + TURN_MS
        pop = (tween("scale", 0, 1, at_ms, 300, "back"),)
        sign = "=" if winner is None else ">" if winner == view.near else "<"
        nodes.append(Text("sign", 50, CARD_Y, sign, 14, ink=GOLD, tracks=pop))
        if winner is not None:
            nodes.append(Sprite("crown", 26 if winner == view.near else 74, 15, "highcard/crown", 14, 14, tracks=pop))
    past = tuple(
        Fact(
            Say("highcard.round", number=place),
            " : ".join(sign_of(DECK[each.cards[seat]]) for seat in (view.near, 1 - view.near)),
            _look(each.winner, view.near),
        )
        for place, each in enumerate(rounds.past, 1)
    )
    facts = (Fact(Say("highcard.wins-needed"), str(config.wins_needed)),)
    panel = Panel(_status(view), (), facts, past[-LISTED:], pays_title=Say("highcard.so-far"))
    return Scene(HEIGHT, tuple(nodes), panel, _cues(view, config))


def _look(winner: Seat | None, seat: Seat) -> Look:
    return "plain" if winner is None else "win" if winner == seat else "muted"


def _card(view: MatchView[Rounds], seat: Seat, x: float) -> list[AnyNode]:
    rounds, at_ms, is_own = view.board, view.table.moved_ms, seat == view.seat
    tracks: tuple[Track, ...] = ()
    if rounds.phase == "down":
        tracks = (*flight((50, CARD_Y), (x, CARD_Y), at_ms), tween("turn", (x - 50) / 3, 0, at_ms, 400))
    elif rounds.phase == "own" and not is_own:
        tracks = (
            Track("scale", (Key(at_ms, 1), Key(at_ms + 90, 1.05), Key(at_ms + BEAT_MS, 1)), loop=not view.verdict),
        )
    if tracks:
        return [Sprite(f"back{seat}", x, CARD_Y, "cards/back", *CARD, tracks=tracks, label=name_of(FACE_DOWN))]
    face = DECK[view.hand[0] if is_own else rounds.past[-1].cards[seat]]
    look = _look(rounds.past[-1].winner, seat) if rounds.phase == "both" else "plain"
    if is_own and rounds.phase == "both":
        return [Sprite(f"card{seat}", x, CARD_Y, art_name(face), *CARD, look, label=name_of(face))]
    return [
        Sprite(f"back{seat}", x, CARD_Y, "cards/back", *CARD, tracks=(turning_away(at_ms),)),
        Sprite(f"card{seat}", x, CARD_Y, art_name(face), *CARD, look, tracks=(turning_up(at_ms),), label=name_of(face)),
    ]


def _wins(view: MatchView[Rounds], seat: Seat, x: float, config: HighCardSettings) -> list[AnyNode]:
    rounds, wins = view.board, view.board.wins(seat)
    nodes = list(_lamps(seat, x, wins, config.wins_needed))
    if rounds.phase == "both" and rounds.past[-1].winner == seat:
        nodes[2 * wins - 1] = replace(nodes[2 * wins - 1], tracks=(shown_from(view.table.moved_ms + TURN_MS),))
    return nodes


@remembered
def _lamps(seat: Seat, x: float, wins: int, needed: int) -> tuple[AnyNode, ...]:
    """A socket for each round that the match takes, followed by its lamp if that is won."""
    pitch, nodes = min(8, 38 / needed), []
    for lamp in range(needed):
        shape = (round(x + pitch * (lamp - (needed - 1) / 2), 1), 71, pitch * 0.7, pitch * 0.7)
        nodes.append(Box(f"socket{seat}-{lamp}", *shape, fill="#062229", radius=pitch * 0.35))
        if lamp < wins:
            nodes.append(Box(f"lamp{seat}-{lamp}", *shape, fill=GOLD, radius=pitch * 0.35))
    return tuple(nodes)


def _status(view: MatchView[Rounds]) -> Words:
    rounds = view.board
    if rounds.phase == "both":
        winner = rounds.past[-1].winner
        if winner is None:
            return Say("highcard.tie")
        return Say("highcard.yours") if winner == view.seat else Say("highcard.theirs", name=SeatName(winner))
    return Say("highcard.own", card=sign_of(DECK[view.hand[0]])) if view.hand else Say("highcard.down")


def _cues(view: MatchView[Rounds], config: HighCardSettings) -> tuple[Cue, ...]:
    rounds, at_ms, sounds = view.board, view.table.moved_ms, config.sounds
    cues = [Cue(at_ms, sounds.card)]
    if rounds.phase == "own":
        cues += [Cue(beat, sounds.heartbeat) for beat in range(at_ms + BEAT_MS, view.table.opens_ms, BEAT_MS)]
    if rounds.phase == "both" and (winner := rounds.past[-1].winner) is not None:
        cues.append(Cue(at_ms + TURN_MS, sounds.point.higher(5 if winner == view.near else -7)))
    return tuple(cues)
