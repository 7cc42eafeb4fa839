"""Mines as the plainest way to win or lose a stake in a house."""


def mine(guest):
    return guest.player.round.play.state.mines[0]


async def lose(guest, stake=100):
    await guest.do(f"/mines {stake} 3")
    await guest.move(f"reveal {mine(guest)}")
