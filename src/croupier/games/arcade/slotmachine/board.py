from croupier.core.memo import remembered
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Box, Button, Control, Cue, Fact, Group, Panel, Reel, Scene, Sprite, Text
from croupier.core.words import Say, Words
from croupier.games.arcade.slotmachine.chances import MAX_POWER
from croupier.games.arcade.slotmachine.settings import SlotMachineSettings
from croupier.games.arcade.slotmachine.state import Cabinet
from croupier.games.arcade.slotmachine.strips import LINES, LINES_PLAYED, MAX_BET, PAYS, STOPS, STRIPS, column, matches
from croupier.kit import arcade, reels
from croupier.kit.arcade_art import CREAM, GRAPE, INK, MINT, PINK, SKY, SUN
from croupier.kit.showing import pop_up

HEIGHT = 108
WINDOW = reels.Window(3, 3, 18, 53, gap=2)
ART = tuple(tuple(f"slotmachine/{symbol}" for symbol in strip) for strip in STRIPS)
DARK = "#4a3a78"
BIG_PRIZE = 90
COUNTER_BEATS_MS = (0, 150, 300, 450, 600, 770, 960, 1180, 1440, 1760, 2150)
# Each line's lamp: the bet that lights it, its colour, and the row that it stands beside.
LAMPS = ((1, SKY, 1.0), (2, SUN, 0.15), (2, SUN, 1.85), (3, PINK, -0.3), (3, PINK, 2.3))
WELL = Box("well", 50, WINDOW.y, 86, WINDOW.height + 4, fill=INK, radius=3)
METER = Box("meter", 50, 100.6, 86, 7.4, fill=INK, radius=3)
DRUMS = tuple(WINDOW.drums(CREAM))
DIMMED_DRUMS = tuple(reels.dimmed(DRUMS))


def draw(cabinet: Cabinet, config: SlotMachineSettings) -> Scene:
    status, prize = _status(cabinet, config), sum(cabinet.prizes)
    nodes = (
        *_body(cabinet.bonus or cabinet.phase == "reel-time", config),
        *_power(cabinet.power, cabinet.lucky),
        WELL,
        *_window(cabinet),
        *_buttons(cabinet.phase, cabinet.bet, len(cabinet.rolled)),
        METER,
        Text("reading", 50, 100.6, status, 4, ink=MINT if cabinet.prizes else CREAM, width=82),
        *_reel_time(cabinet),
    )
    buttons, controls = _inputs(cabinet.phase, cabinet.bet)
    facts = _facts(config.coin_to_play, cabinet.power, cabinet.lucky, prize)
    return Scene(HEIGHT, nodes, Panel(status, buttons, facts, pay_table(), controls=controls), _cues(cabinet, config))


@remembered
def _body(special: bool, config: SlotMachineSettings) -> tuple[AnyNode, ...]:
    name = Say("slotmachine.reel-time") if special else arcade.name_of("slotmachine", config)
    return (
        Box("body", 50, HEIGHT / 2, 94, HEIGHT - 2, fill=PINK if special else GRAPE, radius=6),
        Box("sign", 50, 9.5, 86, 11, fill=INK, radius=4),
        Text("name", 50, 9.5, name, 7, ink=SUN, width=80),
    )


def _window(cabinet: Cabinet) -> list[AnyNode]:
    lamps, symbols = _lamps(cabinet.lines_bet), [_reel(cabinet, reel) for reel in range(len(STRIPS))]
    if wins := _wins(cabinet):
        return [*DIMMED_DRUMS, *lamps, *reels.dimmed(symbols), *wins]
    return [*DRUMS, *lamps, *symbols]


@remembered
def _power(power: int, lucky: bool) -> tuple[AnyNode, ...]:
    lit = SKY if lucky else SUN
    cells = (
        Box(f"power{cell}", round(18.4 + 4.8 * cell, 1), 19.5, 4, 4, fill=lit if cell < power else INK, radius=1)
        for cell in range(MAX_POWER)
    )
    return Sprite("bolt", 11, 19.5, "slotmachine/power", 8.5, 8.5), *cells


@remembered
def _lamps(lines_bet: int) -> tuple[AnyNode, ...]:
    nodes: list[AnyNode] = []
    for line, (bet, colour, row) in enumerate(LAMPS):
        lit = line < LINES_PLAYED[lines_bet]
        if lit:
            nodes.append(reels.payline(WINDOW, f"line{line}", LINES[line], colour, width=0.45))
        for side, y in ((-1, row), (1, row if line < 3 else 2 - row)):
            fill, ink = (colour, INK) if lit else (DARK, CREAM)
            place = f"lamp{line}{side}", 50 + 36 * side, WINDOW.y_of(y), 8, 6.6
            nodes.append(Box(*place, fill=fill, radius=3.3, text=str(bet), ink=ink))
    return tuple(nodes)


@remembered
def _resting_reel(reel: int, top: int) -> Reel:
    above, middle, below = (Say(f"slotmachine.symbol.{symbol}") for symbol in column(reel, top))
    label = Say("slotmachine.reel", number=reel + 1, above=above, middle=middle, below=below)
    return WINDOW.reel(reel, ART[reel], top, label=label)


def _reel(cabinet: Cabinet, reel: int) -> Reel:
    top, start = cabinet.tops[reel], cabinet.since_ms
    if cabinet.phase != "spinning":
        return _resting_reel(reel, top)
    if reel >= len(cabinet.rolled):
        turn = Key(start, top + STOPS), Key(start + STOPS * cabinet.step_ms, top)
        return WINDOW.reel(reel, ART[reel], top, Track("number", turn, loop=True))
    stop = (top - cabinet.rolled[reel]) % STOPS
    keys = Key(start, stop + cabinet.rolled[reel]), *reels.landing(cabinet.lands_at(reel), stop)
    return WINDOW.reel(reel, ART[reel], stop, Track("number", keys))


def _wins(cabinet: Cabinet) -> list[AnyNode]:
    won = matches(cabinet.tops, cabinet.lines_bet) if cabinet.phase in ("showing", "over") else []
    if not won:
        return []
    line, result = won[0]
    rows = LINES[line][: 1 if "cherry" in result else 3]
    cells = {(reel, row): ART[reel][(cabinet.tops[reel] + row) % STOPS] for reel, row in enumerate(rows)}
    return reels.spotlight(
        WINDOW, cells, "#fff0a8", cabinet.since_ms, [reels.payline(WINDOW, "won", LINES[line], PINK)]
    )


def _key(name: str, x: float, width: float, label: Words, move: str, colour: str) -> Group:
    """A button of the cabinet. Without a move it is unlit."""
    parts = (
        Box("edge", 0, 0.5, width, 11, fill=INK, radius=5),
        Box("face", 0, -0.2, width - 1.4, 9, fill=colour if move else DARK, radius=4.4),
        Text("label", 0, -0.2, label, 4, ink=INK if move else "#b9aee0", width=width - 4),
    )
    return Group(name, x, 89.3, parts, width, 11, move=move, label=label)


@remembered
def _buttons(phase: str, bet: int, stopped: int) -> tuple[Group, ...]:
    if phase == "spinning":
        moves = ("stop" if reel == stopped else "" for reel in range(len(STRIPS)))
        return tuple(
            _key(f"stop{n}", WINDOW.x_of(n), 19, Say("slotmachine.stop"), move, SUN) for n, move in enumerate(moves)
        )
    betting = phase == "betting"
    room = betting and bet < MAX_BET
    return (
        _key("bet", 21, 27, Say("slotmachine.bet"), "bet" * room, SKY),
        _key("spin", 50, 27, Say("slotmachine.spin"), "spin" * (betting and bet > 0), MINT),
        _key("max", 79, 27, Say("slotmachine.max"), "max" * room, SUN),
    )


def _reel_time(cabinet: Cabinet) -> list[AnyNode]:
    """A counter that races from 0 to 5, slows, and stops on the spins granted."""
    if cabinet.phase != "reel-time" or cabinet.granted is None:
        return []
    last = len(COUNTER_BEATS_MS) - 1
    beats = enumerate(COUNTER_BEATS_MS)
    keys = tuple(Key(cabinet.since_ms + ms, (cabinet.granted + beat - last) % 6, "hold") for beat, ms in beats)
    parts = (
        Sprite("lights", 0, 0, "cabinet/sign", 70, 40),
        Text("headline", 0, -9, Say("slotmachine.bonus-spins"), 5.5, ink=CREAM, width=56),
        Text("counter", 0, 4.5, "{}", 17, ink=SUN, tracks=(Track("number", keys),)),
    )
    return [Group("reel-time", 50, WINDOW.y, parts, tracks=(pop_up(cabinet.since_ms),))]


def _status(cabinet: Cabinet, config: SlotMachineSettings) -> Words:
    if cabinet.phase == "betting":
        lines = Say("slotmachine.lines-lit", count=LINES_PLAYED[cabinet.bet])
        return lines if cabinet.bet else Say("slotmachine.insert")
    if cabinet.phase == "spinning":
        return (
            Say("slotmachine.bonus-spin", count=cabinet.bonus_left) if cabinet.bonus else Say("slotmachine.stop-them")
        )
    if cabinet.phase == "reel-time":
        return Say("slotmachine.lucky-reel-time" if cabinet.lucky else "slotmachine.reel-time")
    if cabinet.phase == "left":
        return Say("game.stake-back" if cabinet.bet * config.coin_to_play else "cabinet.game-over")
    if cabinet.phase == "showing" and cabinet.result == "replay":
        return Say("slotmachine.replayed")
    return arcade.prize_line(sum(cabinet.prizes) if cabinet.phase == "over" else PAYS[cabinet.result])


@remembered
def pay_table() -> tuple[Fact, ...]:
    return tuple(
        Fact(Say(f"slotmachine.pay.{result}"), arcade.coins(coins) if coins else Say("slotmachine.spin-again"))
        for result, coins in PAYS.items()
        if result != "nothing"
    )


@remembered
def _facts(price: int, power: int, lucky: bool, prize: int) -> tuple[Fact, ...]:
    return (
        Fact(Say("slotmachine.unit"), arcade.coins(price)),
        Fact(Say("slotmachine.power"), f"{power} / {MAX_POWER}", "accent" if lucky else "plain"),
        Fact(Say("game.prize"), arcade.coins(prize), "win" if prize else "plain"),
    )


@remembered
def _inputs(phase: str, bet: int) -> tuple[tuple[Button, ...], tuple[Control, ...]]:
    if phase in ("over", "left"):
        return (), ()
    action = "stop" if phase != "betting" else "spin" if bet else "max"
    controls = [Control("slotmachine.action", Say(f"slotmachine.{action}"), action, pad=("jump",))]
    if action != "stop":
        controls.append(Control("slotmachine.bet", Say("slotmachine.bet"), "bet", pad=("back",)))
        controls.append(Control("slotmachine.bet_max", Say("slotmachine.max"), "max", pad=("forward",)))
    moves = ("stop",) if action == "stop" else ("bet", "max", "spin")
    buttons = (Button(Say(f"slotmachine.{move}"), move, look="accent" if move == action else "plain") for move in moves)
    return tuple(buttons), tuple(controls)


def _cues(cabinet: Cabinet, config: SlotMachineSettings) -> tuple[Cue, ...]:
    sounds, at_ms = config.sounds, cabinet.since_ms
    if cabinet.phase == "betting":
        return (Cue(at_ms, sounds.coin.higher(2 * cabinet.bet)),) if cabinet.bet else ()
    if cabinet.phase == "spinning":
        stops = (Cue(cabinet.lands_at(reel), sounds.stop.higher(3 * reel)) for reel in range(len(cabinet.rolled)))
        return Cue(at_ms, sounds.spin), *stops
    if cabinet.phase == "reel-time":
        return tuple(Cue(at_ms + ms, sounds.count.higher(beat)) for beat, ms in enumerate(COUNTER_BEATS_MS))
    if cabinet.phase == "left":
        return ()
    if cabinet.result == "replay":
        return (Cue(at_ms, sounds.replay),)
    coins = PAYS[cabinet.result]
    return (arcade.game_over_cue(coins, at_ms, sounds, top=coins >= BIG_PRIZE),)
