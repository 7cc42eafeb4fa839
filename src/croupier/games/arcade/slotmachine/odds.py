"""The long-run return at each bet. Power and luck carry from spin to spin, so it comes from a Markov chain."""

from itertools import product

import numpy as np

from croupier.core.figures import Figures
from croupier.games.arcade.slotmachine import chances
from croupier.games.arcade.slotmachine.chances import MAX_POWER, SCALE
from croupier.games.arcade.slotmachine.settings import SlotMachineSettings
from croupier.games.arcade.slotmachine.strips import MAX_BET, PAYS

STATES = list(product(range(MAX_POWER + 1), (False, True)))


def chain(bet: int) -> tuple[list[list[float]], list[float]]:
    """For a spin from each state, with its Reel Time: the chance of each next state, and the mean coins won."""
    bonus = chances.results(bet, bonus=True)
    bonus_coins = sum(PAYS[result] * weight for result, weight in bonus.items()) / SCALE
    moves, coins = [[0.0] * len(STATES) for _ in STATES], [0.0] * len(STATES)
    for (place, state), (result, weight) in product(enumerate(STATES), chances.results(bet, bonus=False).items()):
        power, lucky = min(MAX_POWER, state[0] + (result == "power")), state[1] or result == "blue"
        chance = unspent = weight / SCALE
        coins[place] += chance * PAYS[result]
        grants = chances.grants(power, lucky) if power else ()
        for spins, share in list(enumerate(grants))[1:]:
            granted = chance * chances.reel_time(bet, power) / SCALE * share / sum(grants)
            no_blue = (1 - bonus["blue"] / SCALE) ** spins
            unspent -= granted
            coins[place] += granted * spins * bonus_coins
            moves[place][STATES.index((0, False))] += granted * no_blue
            moves[place][STATES.index((0, True))] += granted * (1 - no_blue)
        moves[place][STATES.index((power, lucky))] += unspent
    return moves, coins


def coins_per_unit(bet: int) -> float:
    moves, coins = chain(bet)
    balance = np.array(moves).T - np.eye(len(STATES))
    balance[0] = 1
    shares = np.linalg.solve(balance, np.eye(len(STATES))[0])
    return float(shares @ coins) / (bet * (1 - chances.REPLAY / SCALE))


def figures(config: SlotMachineSettings, minimum: int) -> Figures:
    if not config.coin_to_play:
        return Figures(None, basis="free play")
    options = {str(bet): coins_per_unit(bet) / config.coin_to_play for bet in range(1, MAX_BET + 1)}
    misses = chances.results(MAX_BET, bonus=False)["nothing"] / (SCALE - chances.REPLAY)
    rtp = options[str(MAX_BET)]
    basis = "three units, in the long run; the hit rate leaves out Reel Time"
    return Figures(rtp, options, hit_rate=1 - misses, rtp_at_minimum=options["1"], basis=basis)
