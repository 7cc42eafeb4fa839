"""A player is not asked about a stake that they cannot pay."""

from croupier.core.playthrough import Playthrough
from croupier.house.player import Player
from croupier.house.record import RoundRecord, stake_amount


def pass_if_short(play: Playthrough, record: RoundRecord, player: Player | None, now: int) -> None:
    """Plays the game's `Traits.pass_move` in a solo round, if every other offer costs more than the player has."""
    move = play.game.traits.pass_move
    if player is None or play.over or play.offer(0, move) is None:
        return
    others = (offer for offer in play.offers(0) if offer.move != move)
    if all(offer.stake and stake_amount(record, 0, offer.stake) > player.balance(record.asset) for offer in others):
        play.act(0, move, now)
