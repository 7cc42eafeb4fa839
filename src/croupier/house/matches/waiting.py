"""What a table shows until its match starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Button, Clock, Cue, Fact, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Say, SeatName, Words

if TYPE_CHECKING:
    from croupier.house.matches.match import Match

ROW = 10.5
PULSE = Track("opacity", (Key(0, 1), Key(800, 0.55, "in-out"), Key(1600, 1, "in-out")), loop=True)


def waiting_scene(match: Match, seat: int | None) -> Scene:
    round = match.round
    seated = len(round.players)
    rows = seated if match.starts_ms is not None else seated + len(match.invited) if match.is_invitation else match.size
    nodes: list[AnyNode] = [
        Sprite("cover", 50, 19, f"{match.game}/cover", 40, 30),
        Text("name", 50, 40, match.entry.name, 6.5),
    ]
    for row in range(rows):
        y, is_taken = 52 + row * ROW, row < seated
        invited = match.invited[row - seated].name if match.is_invitation and not is_taken else ""
        text: Words = (
            SeatName(row) if is_taken else Say("match.invited", name=invited) if invited else Say("match.free-seat")
        )
        tracks = (tween("scale", 0.8, 1, 0, 250, "back"),) if is_taken else (PULSE,)
        look: Look = "chosen" if row == seat else "raised" if is_taken else "sunken"
        nodes.append(Box(f"seat{row}", 50, y, 62, 9, look, text=text, size=4.2, tracks=tracks))
    return Scene(50 + max(rows, 2) * ROW + 2, tuple(nodes), _panel(match, seat), _cues(match))


def _panel(match: Match, seat: int | None) -> Panel:
    facts: tuple[Fact, ...] = ()
    if match.stake:
        facts = (
            Fact(Say("game.stake"), match.stake_words()),
            Fact(Say("match.winner-takes"), match.prize_words(), "win"),
        )
    if match.starts_ms is not None:
        from_ms = match.starts_ms - match.house.settings.matches.start_delay
        return Panel(Say("match.starting"), facts=facts, clock=Clock(Say("match.starts-in"), from_ms, match.starts_ms))
    buttons = []
    if seat == 0 and match.can_start_early:
        buttons.append(Button(Say("match.start"), command=f"{match.entry.command} start", look="accent"))
    if seat is not None:
        buttons.append(Button(Say("match.stand-up" if seat else "match.close-table"), command="/leave"))
    status = Say("match.waiting-answers" if match.is_invitation else "match.waiting")
    return Panel(status, tuple(buttons), facts, clock=Clock(Say("match.closes-in"), 0, match.expires_ms))


def _cues(match: Match) -> tuple[Cue, ...]:
    if match.starts_ms is None:
        return ()
    settings = match.house.settings.matches
    seconds = range(min(10, settings.start_delay // 1000), 0, -1)
    return tuple(Cue(match.starts_ms - 1000 * left, settings.countdown_sound) for left in seconds)
