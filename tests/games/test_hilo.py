from fractions import Fraction
from itertools import pairwise

import pytest

from croupier.core.game import Setup
from croupier.games.casino.hilo.odds import figures
from croupier.games.casino.hilo.rules import HiLo
from croupier.games.casino.hilo.settings import HiLoSettings
from croupier.kit.cards.shoe import RANKS
from croupier.odds.summary import mean
from croupier.odds.walk import walk
from tests.support.cards import dealt, paid
from tests.support.rounds import offers

GAME = HiLo(HiLoSettings())


@pytest.mark.parametrize(
    ("ranks", "calls", "multiple"),
    [
        ("2 3", "higher", "1649/1600"),
        ("8 2", "lower", "1649/800"),
        ("K A", "higher", "4947/400"),
        ("2 A 5", "higher lower", "1649/1504"),
        ("8 J 3 9", "higher lower higher", "1649/480"),
    ],
)
def test_calls_are_priced_by_the_cards_left(ranks, calls, multiple):
    assert paid(dealt(GAME, ranks, *calls.split(), "cashout")) == {"main": Fraction(multiple)}


@pytest.mark.parametrize("ranks", ["8 8", "8 7"])
def test_a_wrong_call_or_the_same_rank_loses(ranks):
    assert paid(dealt(GAME, ranks, "higher")) == {}


def test_a_call_that_cannot_win_is_not_offered():
    assert offers(dealt(GAME, "A")) == ["lower"]
    assert offers(dealt(GAME, "A 2", "lower")) == ["higher", "cashout"]


def test_a_run_through_the_whole_deck_cashes_out():
    ranks = "2A" * 4 + "3K" * 4 + "4Q" * 4 + "5J" * 4 + "6T" * 4 + "797978789898"
    calls = ["higher" if RANKS.index(after) > RANKS.index(before) else "lower" for before, after in pairwise(ranks)]
    assert paid(dealt(GAME, " ".join(ranks), *calls))["main"] > 1


def test_a_run_stops_before_the_cap():
    capped = Setup(cap=Fraction(3))
    assert offers(dealt(GAME, "K", setup=capped)) == ["lower"]
    assert paid(dealt(GAME, "8 9", "higher", setup=capped)) == {"main": Fraction(1649, 800)}
    assert GAME.top_multiple(Setup(cap=Fraction(2))) > 2


def test_leaving_cashes_out_and_a_seen_card_is_always_played():
    assert paid(dealt(GAME, "2 3", "higher", "leave")) == {"main": Fraction(1649, 1600)}
    assert paid(dealt(GAME, "K A", "idle")) == {}
    assert paid(dealt(GAME, "K 2", "idle"))["main"] > 1


@pytest.mark.parametrize(("pick", "calls"), [(min, 1), (max, 1), (min, 2)])
def test_every_way_of_calling_returns_the_configured_share(pick, calls):
    def choose(view):
        return (
            "cashout" if len(view.run.calls) == calls else pick(view.prices, key=lambda call: view.prices[call].chance)
        )

    config = HiLoSettings(rtp="95.5")
    assert mean(walk(HiLo(config), Setup(), choose)) == Fraction(955, 1000)
    assert figures(config, 1000).rtp == 0.955


def test_a_first_call_that_pays_less_than_the_stake_is_warned_of():
    assert HiLo(HiLoSettings(rtp=90)).warnings()
    assert not GAME.warnings()
