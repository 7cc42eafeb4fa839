"""When a solo round that nobody touches is settled for its player, and when they are warned of that."""

from croupier.core.playthrough import Playthrough

WARNING_MS = 15_000


def idle_at(play: Playthrough) -> int | None:
    if play.over or (idle_ms := play.game.idle_ms()) is None:
        return None
    if play.wake_at() is not None and not play.offers(0):
        return None  # the game is busy, so the player is not idle
    return play.now + idle_ms


def next_step_at(play: Playthrough, now: int) -> int | None:
    """The warning, if one is still to come, and else the settling."""
    if (settle_at := idle_at(play)) is None:
        return None
    warn_at = settle_at - WARNING_MS
    return warn_at if now < warn_at and warn_at - play.now >= WARNING_MS else settle_at
