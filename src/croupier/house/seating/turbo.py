"""Turbo: a round's clock skips ahead, so that whatever is being revealed is over within half a second.

The same wakes run at the same round times, so the outcome and the proof are those of an unhurried round.
"""

from croupier.core.chance import FairChance
from croupier.core.game import SKIP
from croupier.core.playthrough import Playthrough
from croupier.house.base.catalogue import GameEntry
from croupier.house.rounds.round import Round

TURBO_MS = 400
MAX_WAKES_AHEAD = 500


def has_turbo(entry: GameEntry) -> bool:
    traits = entry.game.traits
    return entry.listing.family == "casino" and not (traits.real_time or traits.keeps_pace)


def is_in_turbo(round: Round) -> bool:
    """For a solo round."""
    return bool(round.players and (player := round.players[0]) and player.has_turbo_on and has_turbo(round.entry))


def reveal_ends_ms(play: Playthrough) -> int | None:
    """When the game will next be over, or wait for its player. None if it waits already."""
    if not is_revealing(play):
        return None
    chance = FairChance(play.chance.server_seed, play.chance.client_seed, play.chance.cursor)
    ahead = Playthrough(play.game, chance, play.state, [], play.now)
    for _ in range(MAX_WAKES_AHEAD):
        if not is_revealing(ahead):
            break
        ahead.advance(ahead.wake_at())
    return ahead.now


def is_revealing(play: Playthrough) -> bool:
    """Whether the game will go on by itself, and its player has nothing to decide meanwhile."""
    return play.wake_at() is not None and (not (offers := play.offers(0)) or all(each.move == SKIP for each in offers))
