"""Playing a solo round's reveal ahead of its time, so that all its steps but the last share one status."""

from msgspec import Struct

from croupier.core.playthrough import Playthrough, Sight

MOST_STEPS = 16


class Step(Struct, frozen=True, gc=False):
    """What the player sees from this time on."""

    at_ms: int
    sight: Sight


def play_ahead(play: Playthrough) -> tuple[Step, ...]:
    """Run the wakes that only show something. Returns the present step and theirs, or nothing if there is none.

    A wake that offers a move, wins anything or ends the round keeps its time, so nobody plays faster for this.
    """
    if not _is_passing(play):
        return ()
    steps, game, state = [Step(play.now, play.sight(0))], play.game, play.state

    def only_shows() -> bool:
        return (
            _is_passing(play)
            and len(game.payouts(play.state)) == len(game.payouts(state))
            and game.banked(play.state) == game.banked(state)
        )

    while len(steps) < MOST_STEPS and play.wake_if(only_shows):
        steps.append(Step(play.now, play.sight(0)))
    return tuple(steps) if len(steps) > 1 else ()


def _is_passing(play: Playthrough) -> bool:
    return play.wake_at() is not None and not (play.played_for or play.offers(0))
