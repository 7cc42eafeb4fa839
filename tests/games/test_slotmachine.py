import random
from collections import defaultdict
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from msgspec.structs import replace

from croupier.core.chance import FairChance
from croupier.core.game import Move, Setup, Times
from croupier.core.playthrough import Playthrough
from croupier.games.arcade.slotmachine import chances, odds
from croupier.games.arcade.slotmachine.rules import SlotMachine
from croupier.games.arcade.slotmachine.settings import SlotMachineSettings
from croupier.games.arcade.slotmachine.state import Cabinet
from croupier.games.arcade.slotmachine.strips import PAYS, STOPS, can_show, matches
from croupier.odds.walk import branches

GAME = SlotMachine(SlotMachineSettings())
EVERY_STOP = list(product(range(STOPS), repeat=3))


def opened(game=GAME, seed=0, memory=None):
    return Playthrough.start(game, Setup(memory=memory), FairChance(b"sparks", str(seed)))


def prices(round):
    offers = round.game.offers(round.game.view(round.state, 0))
    return {offer.move: offer.stake.amount if offer.stake else 0 for offer in offers}


def test_a_diagonal_pays_only_at_three_units():
    stops = next(stops for stops in EVERY_STOP if matches(stops, 3) == [(3, "frog")])
    assert (PAYS["frog"], matches(stops, 2)) == (12, [])


def test_a_cherry_pays_two_in_the_middle_and_four_on_an_outer_line():
    paid = [[[PAYS[match.result] for match in matches((top, 0, 3), bet)] for bet in (1, 3)] for top in (0, 1)]
    assert paid == [[[2], [2]], [[], [4]]]


def test_units_cost_coin_to_play_and_bet_max_fills_up_and_spins():
    round = opened(SlotMachine(SlotMachineSettings(coinToPlay=5)))
    assert prices(round) == {"bet": 5, "max": 15}
    round.act(0, "bet", 0)
    assert prices(round) == {"bet": 5, "max": 10, "spin": 0}
    round.act(0, "max", 0)
    assert (round.state.bet, prices(round)) == (3, {"stop": 0})


async def test_bet_max_inserts_what_the_player_can_pay_for_and_spins_only_with_three(open_casino):
    casino = await open_casino({"config.yml": {"currencies": {"coins": {"start": 2}}}})
    ann = await casino.guest("Ann")
    await ann.do("/arcade slotmachine")
    await ann.move("max")
    assert (ann.coins, ann.round.offers) == (0, ("spin",))
    await ann.do("/exchange 5")
    await ann.move("max")
    assert (ann.coins, ann.round.offers) == (4, ("stop",))


def test_units_that_were_never_spun_come_back():
    round = opened()
    round.act(0, "bet", 0)
    round.act(0, "leave", 0)
    assert (round.over, GAME.payouts(round.state)) == (True, (Times(0, Fraction(1)),))


def test_the_reels_show_the_drawn_result_whenever_they_are_stopped():
    timing = random.Random(1)
    for bet, bonus in product((1, 2, 3), (False, True)):
        possible = [result for result, weight in chances.results(bet, bonus).items() if weight]
        for result in possible * 20:
            state, now = Cabinet((0, 0, 0), 0, False, "spinning", bet=bet, result=result, bonus=bonus), 0
            for _ in range(3):
                now += timing.randrange(3000)
                state = GAME.play(state, 0, Move("stop"), now, None)
                assert state.lands_at(len(state.rolled) - 1) > now
            landed = GAME.wake(state, GAME.wake_at(state), FairChance(b"", ""))
            assert [match.result for match in matches(landed.tops, landed.lines_bet)] == [result] * (
                result != "nothing"
            )
            assert sum(landed.prizes) == PAYS[result]


def one_spin(state):
    """From the real rules: the chance of each power and luck after a spin and its Reel Time, and the mean coins."""
    after, coins = defaultdict(float), 0.0
    waiting = {spun: float(chance) for chance, spun in branches(lambda c: GAME.play(state, 0, Move("spin"), 0, c))}
    while waiting:
        following = defaultdict(float)
        for now, weight in waiting.items():
            for chance, then in branches(lambda c, now=now: GAME.wake(now, 0, c)):
                coins += weight * chance * sum(then.prizes)
                if then.phase == "over":
                    after[then.power, then.lucky] += weight * chance
                else:
                    result = then.result if then.phase == "spinning" else "nothing"
                    following[replace(then, prizes=(), replay=False, tops=(0, 0, 0), result=result)] += weight * chance
        waiting = following
    return [after[each] for each in odds.STATES], coins


@pytest.mark.parametrize(("bet", "power", "lucky"), [(1, 0, False), (2, 6, False), (3, 16, True), (3, 12, False)])
def test_the_odds_follow_every_branch_of_the_real_rules(bet, power, lucky):
    moves, coins = odds.chain(bet)
    place = odds.STATES.index((power, lucky))
    walked, mean = one_spin(Cabinet((0, 0, 0), power, lucky, bet=bet))
    assert (walked, mean) == (pytest.approx(moves[place]), pytest.approx(coins[place]))


def test_no_way_of_changing_bets_returns_100_percent():
    # Value iteration on the profit of a spin: its growth per step bounds every strategy from above.
    paid_share = 1 - chances.REPLAY / chances.SCALE
    tables = [(bet, *map(np.array, odds.chain(bet))) for bet in (1, 2, 3)]
    value = np.zeros(len(odds.STATES))
    for _ in range(3000):
        before, value = (
            value,
            np.max([coins - 0.92 * bet * paid_share + moves @ value for bet, moves, coins in tables], 0),
        )
    assert (value - before).max() < 0


def test_a_replay_spins_again_for_free_and_power_carries_over():
    memory, replays, units = None, 0, 1500
    for seed in range(units):
        round = opened(seed=seed, memory=memory)
        assert round.state.power == (memory or {"power": 0})["power"]
        round.act(0, "max", 0)
        while not round.over:
            replays += round.state.phase == "showing" and round.state.result == "replay"
            assert not any(prices(round).values())
            round.advance(round.wake_at())
        memory = GAME.memory(round.state)
    assert replays / (units + replays) == pytest.approx(chances.REPLAY / chances.SCALE, abs=0.03)


def test_the_price_scales_the_return_and_never_the_prizes():
    usual, dear, free = (odds.figures(SlotMachineSettings(coinToPlay=price), 1) for price in (1, 2, 0))
    assert (round(usual.rtp, 2), dear.rtp, free.rtp) == (0.9, pytest.approx(usual.rtp / 2), None)


@pytest.mark.parametrize("bet", [1, 2, 3])
def test_a_reel_may_stop_exactly_where_some_window_with_the_result_alone_begins(bet):
    windows = {result: set() for result in PAYS}
    for stops in EVERY_STOP:
        if len(found := matches(stops, bet)) <= 1:
            windows[found[0].result if found else "nothing"] |= {stops[:1], stops[:2]}
    starts = {stops[:count] for stops in EVERY_STOP for count in (1, 2)}
    assert {result: {start for start in starts if can_show(result, bet, start)} for result in PAYS} == windows
