from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Box, Button, Clock, Fact, Panel, Scene, Text
from croupier.core.words import Say, SeatName, Words
from croupier.games.casino.liveroulette.cycle import CycleView
from croupier.games.casino.liveroulette.settings import LiveRouletteSettings
from croupier.kit.roulette import bets, table
from croupier.kit.roulette.art import GOLD
from croupier.kit.showing import result_cue

INK = "#2a1409"


def draw(view: CycleView, config: LiveRouletteSettings) -> Scene:
    landed, lands_ms = view.phase in ("result", "over"), config.betting + config.spin
    spin = None if view.phase == "betting" else table.Spin(view.number, view.resting_place, config.betting)
    nodes, cues = table.wheel(view.recent[0] if view.recent else 0, spin, config)
    recent = (view.number, *view.recent) if landed else view.recent
    nodes += table.cloth(view.bet, recent[: config.table.history], config.board)
    nodes.append(
        Box("live", 9.5, 5, 15, 6, fill="#d92638", radius=3, text=Say("liveroulette.live"), size=3.2, ink="#ffffff")
    )
    nodes.append(Text("players", 98, 5, Say("liveroulette.players", count=view.players), 3.4, align="right", width=24))
    status: Words = Say("roulette-table.spinning")
    clock = None
    if landed:
        multiple = bets.multiple(view.bet, view.number) if view.bet else None
        nodes += table.verdict(view.number, multiple, lands_ms, config.board)
        status = table.verdict_words(view.number, multiple)
        if multiple is not None:
            cues.append(result_cue(multiple, lands_ms, config.sounds))
    elif not spin:
        nodes += _countdown(config.betting)
        status = Say("liveroulette.placed" if view.bet else "liveroulette.open")
        clock = Clock(Say("liveroulette.closes"), 0, config.betting)
    nodes += (table.chip(bet, bet == view.bet, count) for bet, count in view.crowd.items())
    place = Button(Say("liveroulette.place"), command="/play liveroulette", look="accent")
    facts = (*(bets.bet_facts(view.bet) if view.bet else ()), *_players(view, landed))
    return Scene(
        table.HEIGHT, tuple(nodes), Panel(status, () if view.bet else (place,), facts, clock=clock), tuple(cues)
    )


def _countdown(until_ms: int) -> list[AnyNode]:
    seconds = Track("number", (Key(0, (until_ms + 999) / 1000), Key(until_ms, 0.999)))  # so it rounds up
    return [
        Box("timer", 50, table.CENTRE, 27, 16, fill=GOLD, radius=3),
        Text("closes", 50, table.CENTRE - 4.4, Say("liveroulette.closes"), 3.4, ink=INK, width=24),
        Text("seconds", 50, table.CENTRE + 2.6, "{}", 8, ink=INK, width=18, tracks=(seconds,)),
    ]


def _players(view: CycleView, landed: bool) -> list[Fact]:
    return [
        Fact(SeatName(seat), bets.bet_name(bet), "win" if landed and bets.multiple(bet, view.number) else "plain")
        for seat, bet in view.latest
    ]
