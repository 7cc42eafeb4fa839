"""The four tables, and a player who picks the moment to flip by trying each in its head."""

from importlib import import_module

from croupier.kit.pinball.controls import SIDES
from croupier.kit.pinball.layout import ONE

TABLES = ("meowth", "diglett", "seel", "gengar")
TICK_MS = 50
FLIPS_FROM_Y = 86 * ONE


def table(name, **config):
    listing = import_module(f"croupier.games.arcade.pinball{name}").LISTING
    return listing.game(listing.settings.model_validate(config))


def tapped(world, side):
    return world.pressed(side, True).pressed(side, False)


def aiming_player(game):
    """It taps only on Minecraft's ticks, and plans only when its last tap has been answered."""
    plan, busy_until = None, 0

    def worth(world, side):
        flight = game.simulation(tapped(world, side))
        top = flight.run(world.at_ms + 400).ball[1]
        after = flight.run(world.at_ms + 1100)
        is_lost = after.serve_ms != world.serve_ms or after.progress.ending == "drained"
        gain = after.progress.points - world.progress.points + after.progress.hits - world.progress.hits
        return not is_lost, top < FLIPS_FROM_Y, gain, hash(after.ball)

    def moves(state, now):
        nonlocal plan, busy_until
        if state.phase != "playing" or now < busy_until or now % TICK_MS:
            return []
        if plan is None and any(
            y > FLIPS_FROM_Y and x < 85 * ONE for at_ms, x, y in state.forecast.path if at_ms < now + 100
        ):
            waiting = game.simulation(state.world)
            worlds = [waiting.run(now + tick * TICK_MS) for tick in range(12)]
            shots = [(world, int(world.ball[0] > 50 * ONE)) for world in worlds if world.ball[1] > FLIPS_FROM_Y]
            shots = [shot for shot in shots if abs(shot[0].ball[0] - 50 * ONE) < 18 * ONE]
            plan = max(shots, key=lambda shot: worth(*shot), default=None)
            busy_until = now if plan else now + 300
        if plan is None or now < plan[0].at_ms:
            return []
        side, plan, busy_until = SIDES[plan[1]], None, now + 250
        return [f"raise {side}", f"drop {side}"]

    return moves
