import math
from collections import Counter
from fractions import Fraction

import pytest

from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.core.playthrough import Playthrough
from croupier.games.casino.baccarat.odds import figures
from croupier.games.casino.baccarat.rules import Baccarat
from croupier.games.casino.baccarat.settings import BaccaratSettings
from croupier.odds.baccarat import winner_counts
from tests.support.cards import dealt, paid
from tests.support.rounds import offers

GAME = Baccarat(BaccaratSettings())
RANK_OF = "TA23456789"

# Whether the banker draws: a row for each total from 0 to 7, and a column for the player's third card from 0 to 9.
TABLEAU = """
    DDDDDDDDDD
    DDDDDDDDDD
    DDDDDDDDDD
    DDDDDDDD.D
    ..DDDDDD..
    ....DDDD..
    ......DD..
    ..........
""".split()  # noqa: SIM905


def test_the_banker_follows_the_tableau():
    for total, row in enumerate(TABLEAU):
        coups = (dealt(GAME, f"K {RANK_OF[total]} 5 Q {third} 2", "bet tie").state for third in RANK_OF)
        assert "".join("D" if len(coup.banker) == 3 else "." for coup in coups) == row


@pytest.mark.parametrize(
    ("ranks", "cards"),
    [("K K 8 2", (2, 2)), ("K K 2 9", (2, 2)), ("K K 6 5 2", (2, 3)), ("K K 7 6", (2, 2)), ("9 K 6 7 2", (3, 2))],
)
def test_a_natural_stops_the_deal_and_six_stands(ranks, cards):
    coup = dealt(GAME, ranks, "bet tie").state
    assert (len(coup.player), len(coup.banker)) == cards


@pytest.mark.parametrize(
    ("ranks", "multiples"), [("K K 9 8", (2, 0, 0)), ("K K 8 9", (0, Fraction(39, 20), 0)), ("K K 8 8", (1, 1, 9))]
)
def test_what_each_bet_pays_whether_typed_or_chosen(ranks, multiples):
    for bet, multiple in zip(("player", "banker", "tie"), multiples, strict=True):
        assert paid(dealt(GAME, ranks, f"bet {bet}")).get("main", 0) == multiple
        assert paid(dealt(GAME, ranks, setup=Setup({"bet": bet}))).get("main", 0) == multiple


def test_a_table_left_without_a_bet_gives_the_stake_back():
    assert offers(dealt(GAME, "")) == ["bet player", "bet banker", "bet tie"]
    assert paid(dealt(GAME, "", "idle")) == {"main": 1}


def test_the_last_ten_winners_are_remembered():
    round = dealt(GAME, "K K 8 8", "bet tie", setup=Setup(memory=["banker"] + ["player"] * 9))
    assert GAME.memory(round.state) == ["player"] * 9 + ["tie"]


def test_the_counts_match_the_published_ones():
    assert winner_counts(8) == {"player": 2230518282592256, "banker": 2292252566437888, "tie": 475627426473216}
    shown = figures(BaccaratSettings(decks=1), 1000)
    assert shown.options == pytest.approx(
        {"player": 0.9871362751, "banker": 0.9898825171, "tie": 0.8425387307}, abs=1e-10
    )
    assert shown.rtp == shown.options["banker"]


def test_real_coups_end_as_counted_within_four_standard_errors():
    chance, coups, winners = FairChance(b"coups", ""), 2500, Counter()
    for _ in range(coups):
        round = Playthrough.start(GAME, Setup({"bet": "tie"}), chance)
        round.advance(None)
        winners[round.state.winner] += 1
    counts = winner_counts(8)
    for winner, count in counts.items():
        share = count / sum(counts.values())
        assert winners[winner] / coups == pytest.approx(share, abs=4 * math.sqrt(share * (1 - share) / coups))
