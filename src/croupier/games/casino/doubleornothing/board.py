from fractions import Fraction

from croupier.core.motion import Track, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Reel, Scene, Sprite, Text
from croupier.core.words import Multiple, Percent, Say, Worth
from croupier.games.casino.doubleornothing.settings import DoubleOrNothingSettings
from croupier.games.casino.doubleornothing.streak import Streak
from croupier.kit.braking import braking, ticks
from croupier.kit.showing import result_cue

STRIP = ("doubleornothing/nothing", "doubleornothing/double")  # with three in the window, number 0 centres a double
TILES_A_SECOND, BRAKE = 5, 3.0
RUNGS = 6


def draw(streak: Streak, config: DoubleOrNothingSettings) -> Scene:
    rolling: tuple[Track, ...] = ()
    cues: list[Cue] = []
    if streak.spun_ms is not None:
        end = 2 * max(1, TILES_A_SECOND * config.spin // 2000) + (not streak.doubles) + streak.resting_place / 100
        rolling = (braking("number", streak.came_from / 100, end, streak.spun_ms, config.spin, BRAKE),)
        cues = [Cue(at_ms, config.sounds.tick) for at_ms in ticks(rolling[0], 1)]
    if streak.phase == "lost" or (streak.phase == "taken" and streak.wins):
        cues.append(result_cue(Fraction(2**streak.wins * (streak.phase == "taken")), streak.ended_ms, config.sounds))
    elif streak.phase == "waiting" and streak.wins:
        cues.append(Cue(streak.ended_ms, config.sounds.double.higher(2 * streak.wins)))
    nodes = (
        *_pile(streak),
        Box("window", 50, 59, 97, 34, "sunken", radius=2.5),
        Reel("strip", 50, 59, STRIP, 94, 33, rows=3, across=True, tracks=rolling),
        Sprite("marker", 50, 59, "doubleornothing/marker", 6, 38),
        *_ladder(streak),
    )
    return Scene(94, nodes, _panel(streak, config), tuple(cues))


def _pile(streak: Streak) -> list[AnyNode]:
    lost = streak.phase == "lost"
    look: Look = "lose" if lost else "win" if streak.wins else "plain"
    pop = (tween("scale", 1.35, 1, streak.ended_ms, 350),) if streak.ended_ms else ()
    parts = (
        Sprite("halo", 0, 0, "doubleornothing/halo", 30, 30),
        Sprite("item", 0, 0, f"item/{streak.item}", 17, 17, "muted" if lost else "plain"),
    )
    amount = Say("doubleornothing.nothing") if lost else Worth(2**streak.wins)
    return [Group("pile", 50, 16, parts, tracks=pop), Text("amount", 50, 35, amount, 6, look, width=90)]


def _ladder(streak: Streak) -> list[Box]:
    rungs = min(RUNGS, streak.most_wins)
    first = max(1, min(streak.wins - 1, streak.most_wins - rungs + 1))
    pitch = min(24, 96 / rungs)
    boxes = []
    for index, wins in enumerate(range(first, first + rungs)):
        upcoming: Look = "lose" if streak.phase == "lost" else "muted" if streak.phase == "taken" else "chosen"
        look: Look = "win" if wins <= streak.wins else upcoming if wins == streak.wins + 1 else "muted"
        x = round(50 + (index - (rungs - 1) / 2) * pitch, 1)
        boxes.append(Box(f"rung{wins}", x, 86, round(pitch - 1.6, 1), 9.5, look, text=Multiple(2**wins), size=4.6))
    return boxes


def _panel(streak: Streak, config: DoubleOrNothingSettings) -> Panel:
    amount = Worth(2**streak.wins)
    if streak.phase == "lost":
        return Panel(Say("doubleornothing.lost"))
    if streak.phase == "taken":
        return Panel(Say("doubleornothing.taken", amount=amount) if streak.wins else Say("game.stake-back"))
    buttons = (
        Button(Say("draws.spin"), "spin", look="accent"),
        Button(Say("doubleornothing.take", amount=amount), "take"),
    )
    facts = (
        Fact(Say("doubleornothing.next"), Worth(2 ** (streak.wins + 1)), "win"),
        Fact(Say("draws.chance"), Percent(config.win_chance)),
    )
    key = "draws.spinning" if streak.phase == "spinning" else f"doubleornothing.{'again' if streak.wins else 'first'}"
    return Panel(Say(key), buttons, facts)
