"""When each reel stops."""

from typing import NamedTuple

from croupier.games.casino.machine.settings import MachineSettings
from croupier.kit.machine.model import Machine


class Stop(NamedTuple):
    after_ms: int
    tense: bool  # one more scatter would start free spins, so it spins on


def reel_stops(machine: Machine, stops: tuple[int, ...], config: MachineSettings) -> list[Stop]:
    window = machine.window(stops)
    found, at_ms = [], config.spin - config.stagger
    for reel, strip in enumerate(machine.reels):
        counts = ((rule, sum(column.count(rule.symbol) for column in window[:reel])) for rule in machine.scatters)
        close = any(n and rule.symbol in strip and rule.spins(n + 1) > rule.spins(n) for rule, n in counts)
        at_ms += config.stagger + config.tension * close
        found.append(Stop(at_ms, close and config.tension > 0))
    return found
