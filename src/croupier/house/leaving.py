"""`/leave`, which every game's own `leave` comes to."""

from croupier.core.refusal import Refusal
from croupier.house.commands import Call
from croupier.house.table import stop_watching


def leave(call: Call) -> None:
    player = call.player
    if not (player.is_busy or player.watching or player.shows_last or player.screen):
        raise Refusal("nothing-to-leave")
    if player.table:
        player.table.leave(player)
    elif player.round and player.round.table:
        player.round.table.leave(player)
    elif player.round:
        player.round.leave(player)
    stop_watching(player)
    player.shows_last = False
