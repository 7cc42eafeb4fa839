"""The scene of a pinball table."""

from collections.abc import Iterator

from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Box, Clock, Cue, Fact, Panel, Scene, Sprite, Text
from croupier.core.words import Say
from croupier.kit import arcade
from croupier.kit.arcade_art import CREAM, SUN
from croupier.kit.pinball import figures
from croupier.kit.pinball.art import METER_BOTTOM, METER_LENGTH, METER_X
from croupier.kit.pinball.controls import controls
from croupier.kit.pinball.layout import HEIGHT
from croupier.kit.pinball.session import Session
from croupier.kit.pinball.settings import PinballSettings
from croupier.kit.pinball.table import Table


def draw(table: Table, state: Session, config: PinballSettings) -> Scene:
    progress, score = state.world.progress, state.score(config.time)
    prize, pays = table.prize(progress), tuple(table.pays())
    facts: tuple[Fact, ...] = arcade.score_facts(score, state.best, prize)
    nodes = [*_playfield(table, state), *_display(table, state, config)]
    if not state.paid_in:
        nodes.extend(arcade.title_screen(arcade.name_of(table.id, config), config.coin_to_play, 68, 88))
        panel = arcade.title_panel(Say("pinball.welcome"), config.coin_to_play, "pinball.start", facts, pays)
        return Scene(HEIGHT, tuple(nodes), panel)
    headline = Say(f"pinball.ending.{progress.ending}") if progress.ending else Say("cabinet.game-over")
    if state.phase == "over":
        nodes.append(arcade.game_over(58, score, state.best, prize, state.ended_ms, headline))
        cue = arcade.game_over_cue(prize, state.ended_ms, config.sounds, progress.ending == "cleared")
        return Scene(HEIGHT, tuple(nodes), Panel(arcade.prize_line(prize), (), facts, pays), (cue,))
    cues = tuple(_cues(state, config))
    if state.phase == "ending":
        return Scene(HEIGHT, tuple(nodes), Panel(headline, (), facts, pays), cues)
    if state.resumed_ms == state.world.at_ms:
        go_ms = state.origin_ms + state.world.at_ms
        nodes.extend(arcade.countdown(50, 70, go_ms))
        cues = (*arcade.countdown_cues(go_ms, config.sounds)[1:], *cues)
    clock = Clock(Say("pinball.time"), state.origin_ms, state.origin_ms + config.time * 1000)
    panel = Panel(table.task(progress), (), facts, pays, clock, controls(table, state, config.sounds.flipper))
    return Scene(HEIGHT, tuple(nodes), panel, cues)


def _playfield(table: Table, state: Session) -> Iterator[AnyNode]:
    world, forecast, origin_ms = state.world, state.forecast, state.origin_ms
    yield Sprite("field", 50, HEIGHT / 2, f"{table.id}/field", 100, HEIGHT)
    yield from figures.kickers(table, forecast, origin_ms)
    for target in world.progress.targets:
        yield from figures.target(table, target, origin_ms, state.resumed_ms or 0)
    yield figures.plunger(origin_ms + world.serve_ms)
    for side, flipper in enumerate(world.flippers):
        yield figures.flipper(side, flipper, origin_ms + world.at_ms)
    if state.phase != "over":
        yield figures.ball(forecast.path or ((0, *world.ball[:2]),), origin_ms)
    for pop in world.pops:
        yield from figures.pop(pop, origin_ms)


def _display(table: Table, state: Session, config: PinballSettings) -> Iterator[AnyNode]:
    progress = state.world.progress
    done, total = table.meter(progress)
    if done:
        length = round(METER_LENGTH * done / total, 1)
        yield Box("meter", METER_X, round(METER_BOTTOM - length / 2, 1), 2.6, length, fill=table.glow, radius=1.3)
    yield Text("progress", 14, 6, f"{done}/{total}", 5.4, ink=table.glow, width=19)
    yield Text("task", 52, 6, table.task(progress), 4, ink=CREAM, width=52)
    if state.phase == "playing":
        since_ms, limit_ms = state.resumed_ms or 0, config.time * 1000
        keys = (Key(state.origin_ms + since_ms, (limit_ms - since_ms) / 1000), Key(state.origin_ms + limit_ms, 0))
        yield Text("time", 88, 6, "{}", 5.4, ink=SUN, width=14, tracks=(Track("number", keys),))
    else:
        yield Text("time", 88, 6, str(config.time - state.world.at_ms // 1000), 5.4, ink=SUN, width=14)


def _cues(state: Session, config: PinballSettings) -> Iterator[Cue]:
    world, origin_ms, sounds = state.world, state.origin_ms, config.sounds
    if world.at_ms == 0 and state.resumed_ms is None:
        yield Cue(origin_ms, sounds.coin)
    if world.serve_ms >= world.at_ms and not world.progress.ending:
        yield Cue(origin_ms + world.serve_ms, sounds.launch)
    if state.flipped_ms is not None:
        yield Cue(state.flipped_ms, sounds.flipper)
    for at_ms, lamp in state.forecast.kicks:
        yield Cue(origin_ms + at_ms, sounds.bumper.higher(4 if lamp.startswith("bumper") else -5))
    for pop in world.pops:
        if pop.lost_ball:
            yield Cue(origin_ms + pop.at_ms, sounds.drain, "shake")
        else:
            yield Cue(origin_ms + pop.at_ms, sounds.hit.higher(min(pop.points, 12)))
