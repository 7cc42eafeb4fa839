"""Mines as the plainest way to win or lose a stake in a house."""


def mine(guest):
    return guest.player.round.play.state.mines[0]


def safe_tile(guest):
    state = guest.player.round.play.state
    return next(tile for tile in range(25) if tile not in state.mines and tile not in dict(state.revealed))


async def lose(guest, stake=100):
    await guest.do(f"/mines {stake} 3")
    await guest.move(f"reveal {mine(guest)}")
