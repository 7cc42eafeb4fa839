"""Cards come in the order: player, dealer's upcard, player, dealer's hole card, then as they are drawn."""

from collections import Counter
from fractions import Fraction

import pytest
from pydantic import ValidationError

from croupier.core.chance import FairChance
from croupier.core.game import Setup
from croupier.games.arcade.arcade_blackjack.rules import ArcadeBlackjack
from croupier.games.arcade.arcade_blackjack.settings import ArcadeBlackjackSettings
from croupier.games.casino.blackjack.advice import advise
from croupier.games.casino.blackjack.rules import Blackjack
from croupier.games.casino.blackjack.settings import BlackjackSettings
from croupier.kit.cards.shoe import DECK, draw_card
from croupier.odds.walk import branches
from tests.support.cards import dealt, paid, stack_shoe
from tests.support.rounds import offers


def blackjack(**config):
    return Blackjack(BlackjackSettings(**config))


def arcade():
    return ArcadeBlackjack(ArcadeBlackjackSettings())


def test_the_shoe_deals_each_rank_by_what_is_left():
    gone = ["As", "As", "Ah", "Ah", "Ad", "Ad", "Ac", "2s"]
    chances = {card: chance for chance, card in branches(lambda chance: draw_card(chance, 2, gone))}
    assert (chances["Ac"], chances["2s"], chances["3s"]) == (Fraction(1, 96), Fraction(7, 96), Fraction(8, 96))


def test_a_shoe_holds_each_card_once_for_each_deck():
    chance, cards = FairChance(b"shoe", ""), []
    for _ in range(104):
        cards.append(draw_card(chance, 2, cards))
    assert Counter(cards) == Counter(DECK * 2)


@pytest.mark.parametrize(
    ("ranks", "moves", "wanted"),
    [
        ("T 9 T T", ["stand"], {"main": 2}),
        ("T 9 9 T", ["stand"], {"main": 1}),
        ("T 9 8 T", ["stand"], {}),
        ("T 6 2 T K", ["stand"], {"main": 2}),
        ("T 6 6 T K", ["hit"], {}),
        ("A 6 K 5", [], {"main": Fraction(5, 2)}),
        ("A A K Q", [], {"main": 1}),
        ("5 K 6 A", [], {}),
        ("A 9 5 T K 4", ["hit", "hit", "stand"], {"main": 2}),
        ("5 9 6 T K", ["hit"], {"main": 2}),
        ("5 7 6 4 T T", ["double"], {"main": 1, "double-0": 1}),
        ("2 6 3 T 2 T", ["double"], {"main": 2, "double-0": 2}),
        ("8 9 8 T 3 T 9", ["split", "double", "stand"], {"main": 2, "double-0": 2}),
        ("K 9 T T A 9", ["split", "stand"], {"main": 2, "split": 1}),
        ("A 9 A 8 K 2", ["split"], {"main": 2}),
    ],
)
def test_what_a_round_pays(ranks, moves, wanted):
    round = dealt(blackjack(), ranks, *moves)
    assert paid(round) == wanted
    assert not round.chance.ranks


def test_the_dealer_hits_a_soft_17_only_if_told_to():
    assert paid(dealt(blackjack(), "T 6 8 A", "stand")) == {"main": 2}
    assert paid(dealt(blackjack(dealer_hits_soft17=True), "T 6 8 A 3", "stand")) == {}


def test_a_natural_pays_as_configured():
    assert paid(dealt(blackjack(blackjack_pays="1.2"), "A 6 K 5")) == {"main": Fraction(11, 5)}


@pytest.mark.parametrize(
    ("config", "ranks", "moves", "wanted"),
    [
        ({}, "8 9 8 T", [], "hit stand double split"),
        ({}, "8 9 7 T", [], "hit stand double"),
        ({}, "2 9 2 T 2", ["hit"], "hit stand"),
        ({}, "8 9 8 T 8", ["split"], "hit stand double"),
        ({"double_after_split": False}, "8 9 8 T 3", ["split"], "hit stand"),
        ({"double_down": False}, "8 9 8 T 3", ["split"], "hit stand"),
        ({"split": False}, "8 9 8 T", [], "hit stand double"),
        ({}, "8 A 7 9", [], "hit stand double"),
    ],
)
def test_which_moves_are_offered(config, ranks, moves, wanted):
    assert offers(dealt(blackjack(**config), ranks, *moves)) == wanted.split()


@pytest.mark.parametrize("move", ["leave", "idle"])
def test_walking_away_stands_on_every_hand(move):
    assert paid(dealt(blackjack(), "T T 6 T", move)) == {}
    assert paid(dealt(blackjack(), "9 7 9 T 2 T", "split", move)) == {"split": 2}


def test_the_largest_win_is_two_doubled_hands():
    assert sum(paid(dealt(blackjack(), "5 7 5 T 6 T 6 T", "split", "double", "double")).values()) == 8
    assert blackjack().top_multiple(Setup()) == 8


def test_the_pace_sets_how_long_the_deal_takes():
    assert dealt(blackjack(pace="1s"), "T 9 T T").now == 2 * dealt(blackjack(pace="500ms"), "T 9 T T").now


@pytest.mark.parametrize(
    ("ranks", "move"),
    [("T 7 6 T", "hit"), ("T 6 3 T", "stand"), ("5 6 6 T", "double"), ("8 T 8 T", "split"), ("T 6 K T", "stand")],
)
def test_the_hint_is_basic_strategy(ranks, move):
    round = dealt(blackjack(), ranks)
    assert advise(round.game, round.game.view(round.state, 0), None).move == move


@pytest.mark.parametrize("config", [{"decks": 0}, {"blackjack_pays": -1}, {"rtp": "nan"}, {"pace": "0s"}])
def test_bad_config_is_refused(config):
    with pytest.raises(ValidationError):
        BlackjackSettings(**config)


@pytest.mark.parametrize(
    ("ranks", "doubles"), [("4 9 4 T", 0), ("4 9 5 T", 1), ("5 9 6 T", 1), ("6 9 6 T", 0), ("A 9 8 T", 0)]
)
def test_the_arcade_doubles_on_9_to_11_and_never_splits(ranks, doubles):
    assert offers(dealt(arcade(), ranks, "deal")) == ["hit", "stand", *["double"] * doubles]


def test_insurance_is_offered_against_an_ace_and_pays_two_to_one():
    assert offers(dealt(arcade(), "T A 9 K", "deal")) == ["insure", "decline"]
    assert paid(dealt(arcade(), "T A 9 K", "deal", "insure")) == {"insurance": 3}
    assert paid(dealt(arcade(), "T A 9 K", "deal", "decline")) == {}
    assert paid(dealt(arcade(), "T A 9 7", "deal", "insure", "stand")) == {"main": 2}


async def test_a_double_that_cannot_be_paid_for_changes_nothing(open_casino, monkeypatch):
    casino = await open_casino({"config.yml": {"currencies": {"chips": {"start": 199}}}})
    ann = await casino.guest("Ann")
    stack_shoe(monkeypatch, "5 7 6 4")
    await ann.do("/bj 100")
    await casino.wait(3000)
    assert ann.round.offers == ("hit", "stand")
    assert await ann.refusal("/bj dd") == "cannot-afford"
    assert (ann.chips, ann.round.offers) == (99, ("hit", "stand"))


async def test_an_arcade_hand_waits_for_its_player_and_the_bet_is_remembered(casino, monkeypatch):
    ann = await casino.guest("Ann")
    stack_shoe(monkeypatch, "T A 9 K")
    await ann.do("/arcade blackjack")
    for move in ("raise 50", "lower"):
        await ann.move(move)
    assert "raise 100" not in ann.round.offers
    await ann.move("deal")
    await casino.wait(3000)
    await ann.do("/leave")
    await casino.restart()
    await ann.do("/arcade blackjack")
    await ann.move("insure")
    assert ann.coins == 25
    await casino.wait(5000)
    assert (ann.round.over, ann.coins) == (True, 100)
    stack_shoe(monkeypatch, "T A 9 K")
    await ann.do("/again")
    await ann.move("deal")
    assert ann.coins == 50


@pytest.mark.parametrize(("coins", "offers"), [(15, ("insure", "decline")), (14, ("hit", "stand"))])
async def test_insurance_is_asked_only_of_a_player_who_can_pay_for_it(open_casino, monkeypatch, coins, offers):
    casino = await open_casino({"config.yml": {"currencies": {"coins": {"start": coins}}}})
    ann = await casino.guest("Ann")
    stack_shoe(monkeypatch, "T A 9 7")
    await ann.do("/arcade blackjack")
    await ann.move("deal")
    await casino.wait(5000)
    assert ann.round.offers == offers
