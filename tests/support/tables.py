"""Gets guests to a shared table in a house."""


async def duel(ann, bob):
    await ann.do(f"/ttt duel {bob.player.name} 100")
    await bob.do("/ttt accept")


async def cover_the_wheel(casino):
    """Exactly one of these bets wins, and they are paid 200, 200 or 3600."""
    guests = [await casino.guest(name) for name in ("Red", "Black", "Zero")]
    for guest, bet in zip(guests, ("red", "black", "0"), strict=True):
        await guest.do(f"/liveroulette 100 {bet}")
    return guests


def one_won(guests):
    return [guest.chips for guest in guests] in ([1100, 900, 900], [900, 1100, 900], [900, 900, 4500])
