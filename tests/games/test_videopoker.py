from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from pydantic import ValidationError

from croupier.core.chance import FairChance
from croupier.core.game import Move, Setup
from croupier.core.playthrough import Playthrough
from croupier.games.casino.videopoker.advice import advise
from croupier.games.casino.videopoker.hand import PokerHand
from croupier.games.casino.videopoker.odds import figures
from croupier.games.casino.videopoker.rules import VideoPoker
from croupier.games.casino.videopoker.settings import VideoPokerSettings
from croupier.kit.cards.poker import PAYING, kind_of
from croupier.kit.cards.shoe import DECK, Dealt
from croupier.odds.videopoker import best_hold, final_hands
from croupier.odds.videopoker_deals import KINDS, all_deals
from croupier.odds.walk import branches
from tests.support.cards import wait
from tests.support.rounds import offers

GAME = VideoPoker(VideoPokerSettings())

# Pays from the royal flush down, and the return out of 19,933,230,517,200. They agree with
# github.com/VincentPinet/videopoker-solver.
REFERENCES = [
    ((800, 50, 25, 9, 6, 4, 3, 2, 1), 19842315923796),
    ((800, 50, 25, 9, 5, 4, 3, 2, 1), 19624227086928),
    ((800, 50, 25, 8, 6, 4, 3, 2, 1), 19612840798788),
    ((800, 50, 25, 8, 5, 4, 3, 2, 1), 19394721089124),
    ((800, 50, 25, 6, 5, 4, 3, 2, 1), 18935798988972),
    ((976, 50, 25, 9, 6, 4, 3, 2, 1), 19933234294824),
    ((800, 50, 25, 10, 6, 4, 3, 2, 1), 20071791406392),
    ((0, 7, 3, 20, 1, 13, 2, 4, 0), 23902796524824),
    ((1, 0, 0, 0, 0, 0, 0, 0, 0), 863630200),
]


def holding(cards, *held):
    return PokerHand(tuple(Dealt(card, 0) for card in cards.split()), "holding", 1, held)


def payout(game, state):
    return sum(each.multiple for each in game.payouts(game.wake(state, 9, None)))


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("As Ks Qs Js Ts", "royal-flush"),
        ("As 2s 3s 4s 5s", "straight-flush"),
        ("As 2h 3s 4s 5s", "straight"),
        ("Qs Kh As 2s 3s", "nothing"),
        ("Js Jh 2s 3s 4s", "jacks-or-better"),
        ("Ts Th As Ks Qs", "nothing"),
    ],
)
def test_what_a_hand_is(cards, kind):
    assert kind_of(cards.split()) == kind


def test_the_deck_holds_the_known_number_of_each_hand():
    deals = all_deals()
    assert len(deals.weights) == 134_459
    assert deals.supersets[deals.classes[0]].tolist() == [
        4,
        36,
        624,
        3744,
        5108,
        10_200,
        54_912,
        123_552,
        337_920,
        2_062_860,
    ]


def test_held_cards_stay_and_discards_never_come_back():
    hand = holding("As Ks 2d 3c 9h", 0, 1, 2)
    hand = GAME.play(hand, 0, Move("hold", "2"), 1, None)
    seen = Counter(
        card for seed in range(300) for card in GAME.play(hand, 0, Move("draw"), 2, FairChance(b"", str(seed))).faces
    )
    assert seen["As"] == seen["Ks"] == 300
    assert set(DECK) - set(seen) == {"2d", "3c", "9h"}


def test_a_hand_pays_by_the_config_once_it_is_shown():
    game = VideoPoker(VideoPokerSettings(pays={"full-house": "7.5"}))
    drawing = game.play(holding("As Ah Ad Ks Kh", 0, 1, 2, 3, 4), 0, Move("draw"), 2, FairChance(b"", ""))
    assert not game.payouts(drawing)
    assert payout(game, drawing) == Fraction(15, 2)


@pytest.mark.parametrize(("held", "kept"), [((), ["Js", "Jh"]), ((2,), ["2s"])])
def test_leaving_draws_to_the_holds_or_else_to_what_already_pays(held, kept):
    hand = holding("Js Jh 2s 3s 7d", *held)
    assert [card for card in GAME.leave(hand, 0, 2, FairChance(b"", "")).faces if card in hand.faces] == kept


def test_a_negative_pay_is_refused():
    with pytest.raises(ValidationError):
        VideoPokerSettings(pays={"flush": -1})


@pytest.mark.parametrize(("pays", "total"), REFERENCES, ids=str)
def test_perfect_play_matches_the_reference(pays, total):
    hands = final_hands(dict(zip(PAYING, pays, strict=True)))
    assert sum(hands.values()) == 19_933_230_517_200
    assert sum(hands[kind] * pay for kind, pay in zip(KINDS, pays, strict=False)) == total


def test_the_figures_are_those_of_the_pays_and_not_of_the_label():
    shown = figures(VideoPokerSettings(rtp=80), 1000)
    assert (shown.rtp, shown.deviation**2) == pytest.approx((0.995439043695, 19.51467643), abs=1e-8)


@pytest.mark.parametrize(("cards", "held"), [("As Ks Qs Js Jd", (0, 1, 2, 3)), ("7s 2c 7h Kd 7d", (0, 2, 4))])
def test_the_best_holds_value_is_that_of_every_draw_of_the_real_rules(cards, held):
    hand = holding(cards, *held)
    draws = branches(lambda chance: payout(GAME, GAME.play(hand, 0, Move("draw"), 2, chance)))
    keep, value = best_hold(hand.faces, GAME.config.pay_table)
    assert keep == [hand.faces[index] for index in held]
    assert value == pytest.approx(float(sum(chance * multiple for chance, multiple in draws)))


def test_no_hold_of_three_or_more_beats_the_hint():
    pays = GAME.config.pay_table
    for seed in range(4):
        round = Playthrough.start(GAME, Setup(), FairChance(b"hint", str(seed)))
        wait(round)
        cards, rest = round.state.faces, [card for card in DECK if card not in round.state.faces]
        keep, value = best_hold(cards, pays)
        for kept in (kept for size in (3, 4, 5) for kept in combinations(cards, size)):
            ends = [float(pays[kind_of(kept + drawn)]) for drawn in combinations(rest, 5 - len(kept))]
            assert sum(ends) / len(ends) <= value + 1e-9
        while offers(round):
            round.act(0, advise(GAME, GAME.view(round.state, 0), None).move, round.now)
        assert [cards[index] for index in round.state.held] == keep
