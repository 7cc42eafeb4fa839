from msgspec.structs import replace

from croupier.core.colours import blend
from croupier.core.memo import remembered
from croupier.core.motion import shown_from, shown_until, tween
from croupier.core.scene import AnyNode, Box, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Multiple, Percent, Say, Words
from croupier.games.casino.horserace.art import horse_name
from croupier.games.casino.horserace.settings import Horse, HorseRaceSettings
from croupier.kit.colours import block_colour, ink_on
from croupier.kit.oneshot import ShotView
from croupier.kit.race import Race, commentary, gallop, leaders, name_tags, places, run
from croupier.kit.showing import result_banner, result_cue, result_words

TOP, LANE, HORSE = 18, 11.5, 13
START, LINE = 13.5, 89
NOSE = 5.8  # ahead of a horse's centre
MEDALS = ("#fcd34d", "#dbe2ea", "#e09a5f")
INKS = {True: "#5b3a06", False: "#1b4a1b"}  # by whether the lane is the player's
HOOVES_MS = 380


def draw(view: ShotView, config: HorseRaceSettings) -> Scene:
    shot, count, mine = view.shot, len(config.horses), int(view.shot.pick) - 1
    race = Race(count, shot.result, shot.flourish, config.gates, config.race, config.legs, config.finale)
    done, middle, bottom = view.multiple is not None, TOP + count * LANE / 2, TOP + count * LANE
    nodes = list(_course(mine, config))
    for lane in range(count):
        body, name = _runner(lane, lane == mine, config)
        if not done:
            body = replace(body, tracks=gallop(race, lane))
        parts = (body, *name_tags(race, lane, name, INKS[lane == mine]))
        nodes.append(Group(f"horse{lane}", START, _y(lane) - 1, parts, tracks=(run(race, lane, START, LINE - NOSE),)))
    finale_ms, end_ms = (race.off_ms, *race.leg_ends())[-2:]
    cues = [Cue(race.off_ms, config.sounds.gates), *_hooves(finale_ms, end_ms, config)]
    status: Words = Say("horserace.running", horse=config.horses[mine].label)
    if view.multiple is None:
        nodes += _commentary(race, bottom + 5.5, config)
    else:
        won = Say("horserace.wins", horse=config.horses[race.winner].label)
        nodes += _photo(race, shot.ends_ms, middle)
        nodes.append(Text("verdict", 50, bottom + 5.5, won, 5.5, ink="#fcd34d"))
        if view.multiple:
            nodes.append(result_banner(middle, view.multiple, shot.ends_ms + 300))
        cues += Cue(shot.ends_ms, config.sounds.photo), result_cue(view.multiple, shot.ends_ms + 300, config.sounds)
        status = Joined(won, result_words(view.multiple))
    return Scene(bottom + 11, tuple(nodes), Panel(status, facts=_facts(mine, config)), tuple(cues))


@remembered
def _course(mine: int, config: HorseRaceSettings) -> tuple[AnyNode, ...]:
    count = len(config.horses)
    middle, height, until_off = TOP + count * LANE / 2, count * LANE, (shown_until(config.gates),)
    return (
        Sprite("stand", 50, TOP / 2, "horserace/stand", 100, TOP),
        *(node for lane in range(count) for node in _lane(lane, lane == mine, config)),
        Sprite("marks", 53, middle, f"horserace/marks-{count}", 94, height),
        Sprite("line", LINE + 1.9, middle, f"horserace/line-{count}", 3.8, height),
        Box("gate", START + NOSE + 1.2, middle, 0.9, height, fill="#ffffff", radius=0, tracks=until_off),
    )


@remembered
def _runner(lane: int, mine: bool, config: HorseRaceSettings) -> tuple[Sprite, Words]:
    """A horse at rest, and its name."""
    horse = config.horses[lane]
    return Sprite("body", 0, 0, horse_name(horse), HORSE, HORSE), _name(horse, mine)


@remembered
def _facts(mine: int, config: HorseRaceSettings) -> tuple[Fact, ...]:
    return (
        Fact(Say("horserace.yours"), config.horses[mine].label),
        Fact(Say("draws.pays"), Multiple(config.odds(mine))),
        Fact(Say("draws.chance"), Percent(config.chances()[mine], 1)),
    )


def _y(lane: int) -> float:
    return TOP + (lane + 0.5) * LANE


def _name(horse: Horse, mine: bool) -> Words:
    return Joined("★", horse.label) if mine else horse.label


def lane_spot(lane: int) -> tuple[float, float, float, float]:
    return 0, TOP + lane * LANE, 100, LANE


def _lane(lane: int, mine: bool, config: HorseRaceSettings) -> tuple[AnyNode, ...]:
    horse, y = config.horses[lane], _y(lane)
    turf = blend("#f3e3a6" if mine else "#7cc655" if lane % 2 else "#8bd162", block_colour(horse.block), 0.1)
    name, at_the_gates = Joined(_name(horse, mine), Multiple(config.odds(lane))), (shown_until(config.gates),)
    return (
        Box(f"lane{lane}", 50, y, 100, LANE, fill=turf, radius=0),
        Box(
            f"stall{lane}",
            3,
            y,
            6,
            LANE,
            fill=horse.colour,
            radius=0,
            text=str(lane + 1),
            size=4.5,
            ink=ink_on(horse.colour),
        ),
        Text(f"name{lane}", 22, y, name, 4, ink=INKS[mine], align="left", width=62, tracks=at_the_gates),
    )


def _commentary(race: Race, y: float, config: HorseRaceSettings) -> list[Text]:
    ends = [race.off_ms, *race.leg_ends()]
    lines = [(-1, race.off_ms, Say("horserace.gates"))]
    if race.legs > 1:
        lines.append((race.off_ms, ends[1], Say("horserace.off")))
    lines += (
        (start, end, Say("horserace.leads", horse=config.horses[lane].label)) for start, end, lane in leaders(race)
    )
    lines.append((ends[-2], ends[-1] + 1000, Say("horserace.photo")))
    return commentary(lines, y, 5)


def _photo(race: Race, at_ms: int, middle: float) -> list[AnyNode]:
    fade = tween("opacity", 0.9, 0, at_ms, 350)
    nodes: list[AnyNode] = [
        Box("flash", 50, middle, 100, race.runners * LANE, fill="#ffffff", radius=0, tracks=(fade,))
    ]
    for place, lane in enumerate(places(race)[: len(MEDALS)]):
        tracks = (shown_from(at_ms + 150 * place),)
        medal = Box(
            f"place{place}",
            96.4,
            _y(lane),
            6,
            6,
            fill=MEDALS[place],
            radius=3,
            text=str(place + 1),
            ink="#10131c",
            tracks=tracks,
        )
        nodes.append(medal)
    return nodes


@remembered  # every race is run to the same times
def _hooves(finale_ms: int, end_ms: int, config: HorseRaceSettings) -> tuple[Cue, ...]:
    slowed_ms = int(HOOVES_MS * config.finale)
    beats = (*range(config.gates + 100, finale_ms, HOOVES_MS), *range(finale_ms, end_ms, slowed_ms))
    return tuple(Cue(at_ms, config.sounds.hooves.higher(-4 if at_ms >= finale_ms else 0)) for at_ms in beats)
