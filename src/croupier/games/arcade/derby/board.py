from fractions import Fraction

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.scene import AnyNode, Box, Button, Control, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Percent, Say, Words
from croupier.games.arcade.derby.settings import DerbySettings
from croupier.games.arcade.derby.slip import CHANGES, RACERS, STEP, Slip, chances_if_backed, odds
from croupier.kit import arcade, mascots
from croupier.kit.arcade import COUNTDOWN_MS, coins
from croupier.kit.arcade_art import CREAM, INK, MINT, PINK, SUN
from croupier.kit.race import Race, commentary, gallop, leaders, name_tags, places, run
from croupier.kit.showing import pop_up

TOP, LANE, RACER = 17, 11.5, 11.5
START, LINE = 8, 92
MIDDLE, SLIP = TOP + RACERS * LANE / 2, TOP + RACERS * LANE + 9
LEGS, FINALE, STEP_MS = 6, 1.4, 330
HEADINGS = (
    Text("chances", 66, TOP - 2.8, Say("draws.chance"), 3.4, ink=INK, align="right", width=26),
    Text("pays", 79, TOP - 2.8, Say("draws.pays"), 3.4, ink=INK, width=19),
)
MEADOW = Sprite("meadow", 50, TOP / 2, "derby/meadow", 100, TOP)
MARKS = Sprite("marks", 50, MIDDLE, "derby/marks", 100, RACERS * LANE)
FINISH_LINE = Sprite("line", LINE + 1.9, MIDDLE, "derby/line", 3.8, RACERS * LANE)


def draw(slip: Slip, config: DerbySettings, fair: bool) -> Scene:
    prices, chances = odds(slip.tiers, config.rtp), chances_if_backed(slip.tiers, fair)
    prize = int(slip.bet * prices[slip.racer])
    race = Race(RACERS, slip.winner, slip.story, slip.moved_ms + COUNTDOWN_MS, config.race, LEGS, FINALE)
    running = slip.phase in ("racing", "paid")
    nodes: list[AnyNode] = [MEADOW]
    for lane, chance in enumerate(chances):
        nodes.append(_lane(lane, lane == slip.racer))
        if not running:
            nodes += _form(lane, Multiple(prices[lane]), Percent(chance, 0))
    if running:
        nodes += (MARKS, FINISH_LINE, *(_runner(lane, race, slip.phase == "racing") for lane in range(RACERS)))
    else:
        nodes += (FINISH_LINE, *map(_racer, range(RACERS)))
    cues: list[Cue] = []
    if slip.phase == "betting":
        nodes += (*HEADINGS, Text("bet", 50, SLIP, coins(slip.bet), 5.5, ink=CREAM, width=22), *_bet_buttons())
        cues += [Cue(slip.moved_ms, config.sounds.select)] if slip.moved_ms else []
    elif slip.phase == "racing":
        nodes += (*arcade.countdown(50, MIDDLE, race.off_ms), *_commentary(race, slip))
        cues += arcade.countdown_cues(race.off_ms, config.sounds)
        cues += (Cue(at_ms, config.sounds.step) for at_ms in range(race.off_ms + STEP_MS, race.leg_ends()[-1], STEP_MS))
    elif slip.phase == "paid":
        won = prize if slip.winner == slip.racer else 0
        nodes.append(_verdict(slip, won, race.leg_ends()[-1] + 300))
        finish = Joined(
            *(Joined(f"{place}.", mascots.name(lane)) for place, lane in enumerate(places(race)[:3], 1)), by="   "
        )
        nodes.append(Text("finish", 50, SLIP, finish, 5.5, ink=CREAM))
        cues.append(arcade.game_over_cue(won, race.leg_ends()[-1] + 300, config.sounds))
    return Scene(SLIP + 9, tuple(nodes), _panel(slip, prize, chances[slip.racer]), tuple(cues))


def _y(lane: int) -> float:
    return TOP + (lane + 0.5) * LANE


@remembered
def _lane(lane: int, is_backed: bool) -> Box:
    fill, name = SUN if is_backed else "#f2b183" if lane % 2 else "#f8c49b", mascots.name(lane)
    return Box(f"lane{lane}", 50, _y(lane), 100, LANE, fill=fill, radius=0, move=f"back {lane}", label=name)


@remembered
def _form(lane: int, price: Words, chance: Words) -> tuple[AnyNode, ...]:
    """What a lane shows until the race."""
    y = _y(lane)
    return (
        Text(f"name{lane}", 18, y, mascots.name(lane), 5.5, ink=INK, align="left", width=30),
        Text(f"chance{lane}", 66, y, chance, 4.4, ink=INK, align="right", width=15),
        Box(f"odds{lane}", 79, y, 19, 8, fill=INK, radius=4, text=price, size=4.8, ink=SUN),
    )


@remembered
def _racer(lane: int) -> Group:
    return Group(f"racer{lane}", START, _y(lane) - 0.5, (Sprite("body", 0, 0, mascots.art_name(lane), RACER, RACER),))


def _runner(lane: int, race: Race, is_racing: bool) -> Group:
    racer = _racer(lane)
    parts = racer.children
    if is_racing:
        parts = replace(parts[0], tracks=gallop(race, lane)), *name_tags(race, lane, mascots.name(lane), INK)
    return replace(racer, children=parts, tracks=(run(race, lane, START, LINE - 4),))


@remembered
def _bet_buttons() -> tuple[Box, ...]:
    nodes = []
    for place, change in enumerate(CHANGES):
        for side, verb, sign, fill in ((-1, "lower", "−", PINK), (1, "raise", "+", MINT)):
            x, move = round(50 + side * (17.8 + place * 12.6), 1), f"{verb} {change}"
            nodes.append(
                Box(move, x, SLIP, 11.6, 11, "raised", fill, text=f"{sign}{change}", size=3.8, ink=INK, move=move)
            )
    return tuple(nodes)


def _commentary(race: Race, slip: Slip) -> list[Text]:
    ends = race.leg_ends()
    lines = [
        (slip.moved_ms, ends[0], Say("derby.cheer", racer=mascots.name(slip.racer))),
        *((start, end, Say("derby.leads", racer=mascots.name(lane))) for start, end, lane in leaders(race)),
        (ends[-2], ends[-1] + 1000, Say("derby.finale")),
    ]
    return commentary(lines, SLIP, 6.5, CREAM)


def _verdict(slip: Slip, won: int, at_ms: int) -> Group:
    parts = (
        Sprite("lights", 0, 0, "cabinet/sign", 66, 38),
        Sprite("winner", 0, -8, mascots.art_name(slip.winner), 11, 11),
        Text("headline", 0, 1.8, Say("derby.wins", racer=mascots.name(slip.winner)), 6.5, ink=SUN, width=52),
        Text("prize", 0, 9, arcade.prize_line(won), 4.6, ink=MINT if won else CREAM, width=52),
    )
    return Group("verdict", 38, MIDDLE, parts, tracks=(pop_up(at_ms),))


def _panel(slip: Slip, prize: int, chance: Fraction) -> Panel:
    racer = mascots.name(slip.racer)
    facts = _facts(slip.racer, slip.bet, prize, chance)
    if slip.phase != "betting":
        status: Words = Say("derby.cheer", racer=racer) if slip.phase == "racing" else ""
        if slip.phase == "paid":
            won = arcade.prize_line(prize if slip.winner == slip.racer else 0)
            status = Joined(Say("derby.wins", racer=mascots.name(slip.winner)), won)
        return Panel(status, facts=facts)
    buttons, controls = _inputs(slip.racer, slip.bet)
    return Panel(Say("derby.choose"), buttons, facts, controls=controls)


@remembered
def _facts(racer: int, bet: int, prize: int, chance: Fraction) -> tuple[Fact, ...]:
    return (
        Fact(Say("derby.racer"), mascots.name(racer)),
        Fact(Say("draws.pays"), coins(prize)),
        Fact(Say("draws.chance"), Percent(chance, 1)),
        Fact(Say("derby.return"), Percent(chance * prize / bet, 1)),
    )


@remembered
def _inputs(racer: int, bet: int) -> tuple[tuple[Button, ...], tuple[Control, ...]]:
    start = Say("derby.start", coins=coins(bet))
    return (Button(start, "race", look="accent"),), (
        Control("derby.up", Say("derby.up"), f"back {(racer - 1) % RACERS}", ("forward",)),
        Control("derby.down", Say("derby.down"), f"back {(racer + 1) % RACERS}", ("back",)),
        Control("derby.bet_down", f"−{STEP}", f"lower {STEP}", ("left",)),
        Control("derby.bet_up", f"+{STEP}", f"raise {STEP}", ("right",)),
        Control("derby.confirm", start, "race", ("jump",)),
    )
