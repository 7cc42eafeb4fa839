from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Say, SeatName, Words
from croupier.games.tabletop.rps.settings import RpsSettings
from croupier.games.tabletop.rps.throws import BEAT_MS, REVEAL_MS, SIGNS, Throws, winner
from croupier.kit.tabletop.scenery import GOLD
from croupier.tabletop import MatchView, name_plate, pulse

HEIGHT = 100
HAND = 29
CARD_COLOURS = ("#c2413b", "#2f6fd6", "#1f9d63")
ROUNDS_SHOWN = 4
NIGHT = "#150d33"


def draw(view: MatchView[Throws], config: RpsSettings) -> Scene:
    throws, at_ms = view.board, view.table.moved_ms
    number = len(throws.rounds) + (not throws.showing)
    nodes: list[AnyNode] = [Sprite("rays", 50, 50, "rps/rays", 100, 100)]
    for seat, side in ((1 - view.near, -1), (view.near, 1)):
        ready = Say("rps.ready") if view.table.movers and seat not in view.table.movers else ""
        nodes.append(name_plate(view, seat, 50, 50 + 44.5 * side, detail=ready))
        nodes += _stars(view, seat, side, config.wins_needed) + _history(view, seat, side)
        nodes += _throw(view, seat, side) if throws.showing else _waiting(view, seat, side)
    facts = _facts(number, config)
    if not throws.showing:
        words = Say("rps.round", number=number)
        nodes.append(Box("call", 50, 50, 36, 9, fill=NIGHT, radius=4.5, text=words, size=5, ink=GOLD))
        return Scene(HEIGHT, tuple(nodes), Panel(Say("rps.your-turn") if view.to_move else "", facts=facts))
    won = winner(throws.rounds[-1])
    outcome = Say("rps.tie") if won is None else Say(f"rps.beats.{SIGNS[throws.rounds[-1][won]]}")
    pop = tween("scale", 0, 1, at_ms + REVEAL_MS + 150, 260, "back")
    look: Look = "panel" if won is None or view.seat is None else "win" if won == view.seat else "lose"
    nodes.append(Box("outcome", 50, 50, 70, 9, look, radius=4.5, text=outcome, size=5, tracks=(pop,)))
    beats = (Cue(at_ms + BEAT_MS * n, config.sounds.beat.higher(2 * n)) for n in (1, 2))
    reveal = Cue(at_ms + REVEAL_MS, config.sounds.reveal.higher(0 if won is None else 7 if won == view.near else -5))
    return Scene(HEIGHT, tuple(nodes), Panel(Say("rps.chant"), facts=facts), (*beats, reveal))


@remembered
def _facts(number: int, config: RpsSettings) -> tuple[Fact, Fact]:
    return (
        Fact(Say("rps.round-fact"), f"{number} / {config.max_rounds}"),
        Fact(Say("rps.wins-needed"), str(config.wins_needed)),
    )


def _name(sign: int) -> Words:
    return Say(f"rps.{SIGNS[sign]}")


def _waiting(view: MatchView[Throws], seat: int, side: int) -> list[AnyNode]:
    y, turn = 50 + 21 * side, 90 - 90 * side
    if seat == view.seat and view.to_move:
        return [_card(sign, view.table.opens_ms) for sign in range(3)]
    if seat == view.seat and view.hand:
        sign = view.hand[0]
        return [Sprite(f"hand{seat}", 50, y, f"rps/{SIGNS[sign]}", HAND, HAND, "chosen", label=_name(sign))]
    thinking = (pulse(view.table.opens_ms, 0.94, 1),) if seat in view.table.movers else ()
    return [Sprite(f"fist{seat}", 50, y, "rps/fist", HAND, HAND, turn=turn, tracks=thinking)]


def _card(sign: int, from_ms: int) -> Group:
    return replace(_resting_card(sign), tracks=(tween("scale", 0.3, 1, from_ms + 60 * sign, 260, "back"),))


@remembered
def _resting_card(sign: int) -> Group:
    parts = (
        Box("card", 0, 0, 24, 31, fill=CARD_COLOURS[sign], radius=3.5),
        Sprite("sign", 0, -5.4, f"rps/{SIGNS[sign]}", 17, 17),
        Text("name", 0, 6.8, _name(sign), 4, width=22),
        Text("prey", 0, 11.6, Say(f"rps.prey.{SIGNS[sign]}"), 3, width=22),
    )
    return Group(f"card{sign}", 24.5 + 25.5 * sign, 72.5, parts, 24, 31, move=SIGNS[sign], label=_name(sign))


def _throw(view: MatchView[Throws], seat: int, side: int) -> list[AnyNode]:
    """The fist pumps three times and opens; then the winner lunges and the loser shrinks."""
    signs, at_ms = view.board.rounds[-1], view.table.moved_ms
    y, turn, opens_ms, won = 50 + 21 * side, 90 - 90 * side, at_ms + REVEAL_MS, winner(signs)
    pumps = (Key(at_ms + BEAT_MS * n // 2, y + 7 * side * (n % 2), "out" if n % 2 else "in") for n in range(7))
    closed = (Track("y", tuple(pumps)), Track("opacity", (Key(at_ms, 1), Key(opens_ms, 0, "hold"))))
    size = 1 if won is None else 1.15 if won == seat else 0.7
    opened = (
        Track("opacity", (Key(at_ms, 0), Key(opens_ms, 1, "hold"))),
        Track("scale", (Key(opens_ms, 1.25), Key(opens_ms + 200, 1, "out"), Key(opens_ms + 600, size, "back"))),
    )
    label = Say("rps.shows", name=SeatName(seat), sign=_name(signs[seat]))
    return [
        Sprite(f"fist{seat}", 50, y, "rps/fist", HAND, HAND, turn=turn, tracks=closed),
        Sprite(f"hand{seat}", 50, y, f"rps/{SIGNS[signs[seat]]}", HAND, HAND, turn=turn, tracks=opened, label=label),
    ]


def _stars(view: MatchView[Throws], seat: int, side: int, needed: int) -> list[AnyNode]:
    throws, wins = view.board, view.board.wins(seat)
    nodes = list(_resting_stars(seat, side, wins, needed))
    if throws.showing and winner(throws.rounds[-1]) == seat:
        pop = tween("scale", 0, 1, view.table.moved_ms + REVEAL_MS + 450, 300, "back")
        nodes[2 * wins - 1] = replace(nodes[2 * wins - 1], tracks=(pop,))
    return nodes


@remembered
def _resting_stars(seat: int, side: int, wins: int, needed: int) -> tuple[AnyNode, ...]:
    """Each slot, followed by its star if that is won."""
    step, nodes = min(9, 38 / needed), []
    for n in range(needed):
        y, size = round(50 + side * (7 + step * n), 1), round(step * 0.86, 1)
        nodes.append(Sprite(f"slot{seat}-{n}", 7, y, "rps/no-star", size, size))
        if n < wins:
            nodes.append(Sprite(f"star{seat}-{n}", 7, y, "rps/star", size, size))
    return tuple(nodes)


def _history(view: MatchView[Throws], seat: int, side: int) -> list[AnyNode]:
    """Earlier hands, the latest nearest to the middle."""
    past = view.board.rounds[:-1] if view.board.showing else view.board.rounds
    nodes: list[AnyNode] = []
    for n, signs in enumerate(past[::-1][:ROUNDS_SHOWN]):
        art, y = f"rps/{SIGNS[signs[seat]]}", 50 + side * (7 + 8 * n)
        nodes.append(Sprite(f"past{seat}-{n}", 93, y, art, 6.5, 6.5, "plain" if winner(signs) == seat else "muted"))
    return nodes
