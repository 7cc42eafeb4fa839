"""Asks a game to draw a view only if an equal one has not just been drawn."""

from functools import lru_cache

from croupier.core.game import AnyGame
from croupier.core.playthrough import Playthrough
from croupier.core.scene import Scene
from croupier.house.rounds.reveals import Step
from croupier.house.rounds.round import Round

VIEWS_OF_A_TABLE = 64
OPENINGS_KEPT = 256


def scene_of(round: Round, play: Playthrough, seat: int | None) -> Scene:
    """What a seat sees now. A line of chat changes nobody's scene."""
    sight = play.sight(seat)
    if sight.scene is None:
        view = sight.view
        sight.scene = _at_table(round, play, view) if round.table else _drawn(play.game, view, play.now)
    return sight.scene


def scene_of_step(game: AnyGame, step: Step) -> Scene:
    if step.sight.scene is None:
        step.sight.scene = _drawn(game, step.sight.view, step.at_ms)
    return step.sight.scene


def _at_table(round: Round, play: Playthrough, view: object) -> Scene:
    """A crowd has few different views."""
    if round.drawn is None or round.drawn[0] is not play.state:
        round.drawn = play.state, []
    drawn = round.drawn[1]
    for known, scene in drawn:
        if known is view or known == view:
            return scene
    scene = _drawn(play.game, view, play.now)
    if len(drawn) >= VIEWS_OF_A_TABLE:
        drawn.pop()
    drawn.append((view, scene))
    return scene


def _drawn(game: AnyGame, view: object, at_ms: int) -> Scene:
    """Rounds often open alike. Later views hold the times of moves, and so hardly ever recur."""
    if at_ms:
        return game.draw(view)
    try:
        return _known_opening(game, view)
    except TypeError:  # a view need not be hashable
        return game.draw(view)


@lru_cache(OPENINGS_KEPT)
def _known_opening(game: AnyGame, view: object) -> Scene:
    return game.draw(view)
