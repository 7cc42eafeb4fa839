"""Scripted players at a real-time cabinet, behind a slow link or on Minecraft's input ticks."""

from collections import deque
from typing import NamedTuple

from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from tests.support.rounds import node


class Link(NamedTuple):
    tick_ms: int  # how often the player can act
    delay_ms: int  # from the moment seen until the input arrives


LINKS = {"direct": Link(10, 0), "100ms": Link(10, 100), "minecraft": Link(50, 0), "minecraft-100ms": Link(50, 100)}


def opened(game, seed=0, best=0):
    return Playthrough.start(game, Setup(facts={"best": best}), FairChance(b"cabinet", str(seed)))


def started(game, seed=0, best=0):
    round = opened(game, seed, best)
    round.act(0, "start", 0)
    return round


def press(round, move, seen_ms, now=None):
    """Play an input the way the house does. Says whether it was on offer."""
    now = seen_ms if now is None else now
    round.advance(now)
    at = round.rewind(seen_ms, now)
    offered = round.offer(0, move) is not None
    if offered:
        round.act(0, move, at)
    round.advance(now)
    return offered


def play(round, player, link, limit_ms=600_000):
    """`player(state, now)` returns its moves. It sees only the server's state, which lacks inputs still travelling."""
    travelling = deque()
    for now in range(round.now, limit_ms, link.tick_ms):
        while travelling and travelling[0][0] + link.delay_ms <= now:
            seen_ms, move = travelling.popleft()
            press(round, move, seen_ms, seen_ms + link.delay_ms)
        round.advance(now)
        if round.over:
            return round.state
        travelling.extend((now, move) for move in player(round.state, now))
    raise AssertionError("the round did not end")


def paid(round):
    return sum(prize.quantity for prize in round.game.payouts(round.state))


def shown(round, key, property, at_ms):
    """A node's property as a player would see it then."""
    found = node(round, key)
    track = next((track for track in found.tracks if track.property == property), None)
    return track.value_at(at_ms) if track else getattr(found, property)
