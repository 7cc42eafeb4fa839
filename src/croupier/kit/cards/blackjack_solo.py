"""The board of a blackjack game for one player."""

from fractions import Fraction
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Cue, Group, Look, Sprite, Text
from croupier.core.settings import Settings, SoundSetting, setting
from croupier.core.words import Say, Words, Worth
from croupier.kit.cards.blackjack import BEST, Result, count, is_natural
from croupier.kit.cards.blackjack_board import (
    PRINT_INK,
    RESULT_LOOKS,
    dealer_nodes,
    hand_badge,
    house_rules,
    phase_words,
    total_words,
    worth_of,
)
from croupier.kit.cards.blackjack_deal import INSURANCE, Dealer, Layout
from croupier.kit.cards.dealing import Dealing, card_sound
from croupier.kit.showing import pop_up

HEIGHT = 88
DEALER_Y, RIBBON_Y, HAND_Y = 15, 39, 65
SPLIT_XS = (29, 71)
MAX_CHIPS = 4


class BlackjackSounds(Settings):
    card: SoundSetting = card_sound()
    win: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.2", "The round pays more than was staked.")
    blackjack: SoundSetting = setting("UI_TOAST_CHALLENGE_COMPLETE|0.6|1.3", "A natural wins.")
    push: SoundSetting = setting("BLOCK_NOTE_BLOCK_PLING|0.7|1", "The round breaks even.")
    lose: SoundSetting = setting("BLOCK_NOTE_BLOCK_BASS|0.8|0.7", "The round is lost.")


class Verdict(NamedTuple):
    """How a round for one ended."""

    outcome: Literal["won", "even", "part", "lost"]
    headline: Words
    reason: Words


def nodes_of(layout: Layout, dealer: Dealer, game: str) -> list[AnyNode]:
    """The felt and all that lies on it. The game supplies the pictures `<game>/felt` and `<game>/chip`."""
    dealing = _dealing(layout, dealer)
    felt, headline, small_print = _cloth(dealer, game)
    if layout.phase == "over":
        verdict, pop = _verdict(layout, dealer), pop_up(layout.since_ms, start=0.4)
        headline = replace(headline, text=verdict.headline, size=5.2, ink="#ffffff", tracks=(pop,))
        small_print = replace(small_print, text=verdict.reason)
    nodes = [felt, headline, small_print, dealing.pile(), *dealer_nodes(layout, dealing, DEALER_Y, 52)]
    if layout.insured:
        nodes.append(Sprite("insurance", 11, RIBBON_Y, f"{game}/chip", 7, 7, label=Say("cards.blackjack.insurance")))
    for index, hand in enumerate(layout.hands):
        x, room = (SPLIT_XS[index], 40) if hand.split else (50, 70)
        look: Look = "win" if RESULT_LOOKS[layout.result(index)] == "win" else "plain"
        cards = dealing.fan(f"hand{index}", hand.cards, x, HAND_Y, room, look)
        if hand.split and len(layout.cards) == 4:
            was_x = dealing.places(2, 50, 70)[index]
            cards[0] = replace(cards[0], tracks=(tween("x", was_x, cards[0].x, layout.since_ms, dealing.flight_ms),))
        nodes += cards + hand_badge(layout, index, dealing, x, HAND_Y - 14.6, 27)
        nodes += _stake(layout, index, dealer, x, game)
    return nodes


def status_of(layout: Layout, dealer: Dealer) -> Words:
    if layout.phase == "over":
        _, headline, reason = _verdict(layout, dealer)
        return Say("cards.blackjack.status.over", reason=reason, verdict=headline)
    if layout.phase == "turn":
        hand = layout.hands[layout.turn]
        key = "cards.blackjack.status.split-turn" if hand.split else "cards.blackjack.status.turn"
        return Say(key, total=total_words(*count(hand.faces)), hand=layout.turn + 1)
    return phase_words(layout)


def cues_of(layout: Layout, dealer: Dealer, sounds: BlackjackSounds) -> tuple[Cue, ...]:
    if layout.phase != "over":
        return tuple(_dealing(layout, dealer).cues(layout.cards, sounds.card))
    if layout.result(0) == "blackjack":
        return (Cue(layout.since_ms, sounds.blackjack, "jackpot"),)
    if (outcome := _verdict(layout, dealer).outcome) == "even":
        return (Cue(layout.since_ms, sounds.push),)
    return (Cue(layout.since_ms, sounds.win, "win") if outcome == "won" else Cue(layout.since_ms, sounds.lose, "lose"),)


def staked_and_paid(layout: Layout, dealer: Dealer) -> tuple[Fraction | int, Fraction | int]:
    """Both in main stakes, for a game of one seat."""
    assert INSURANCE.of_main is not None
    staked = len(layout.hands) + sum([hand.doubled for hand in layout.hands])
    paid = [
        each.multiple * (INSURANCE.of_main if each.stake == INSURANCE.name else 1) for each in dealer.payouts(layout)
    ]
    return staked + INSURANCE.of_main if layout.insured else staked, sum(paid)


def _dealing(layout: Layout, dealer: Dealer) -> Dealing:
    return Dealing(86, 13.5, 15.5, dealer.pace_ms, layout.since_ms)


@remembered
def _cloth(dealer: Dealer, game: str) -> tuple[Sprite, Text, Text]:
    headline, small_print = house_rules(dealer.rules)
    return (
        Sprite("felt", 50, HEIGHT / 2, f"{game}/felt", 100, HEIGHT),
        Text("headline", 50, RIBBON_Y - 2, headline, 4.2, ink=PRINT_INK, width=58),
        Text("small-print", 50, RIBBON_Y + 3, small_print, 3.2, ink=PRINT_INK, width=58),
    )


def _stake(layout: Layout, index: int, dealer: Dealer, x: float, game: str) -> list[AnyNode]:
    stack = _stack(index, layout.hands[index].doubled, layout.result(index), dealer, x, game)
    if stack and layout.phase in ("dealing", "over"):
        return [replace(stack, tracks=(tween("scale", 0, 1, layout.since_ms, 200),))]
    return [stack] if stack else []


@remembered
def _stack(index: int, doubled: bool, result: Result | None, dealer: Dealer, x: float, game: str) -> Group | None:
    if not (worth := worth_of(doubled, result, dealer.rules)):
        return None
    places = reversed(range(min(int(worth), MAX_CHIPS)))
    chips = (Sprite(f"chip{n}", -4.5 - 2.2 * n, 0, f"{game}/chip", 6.4, 6.4) for n in places)
    amount = Text("amount", 0, 0, Worth(worth), 3.8, ink="#ffffff", align="left", width=17)
    return Group(f"stake{index}", x - 1, 80.4, (*chips, amount))


@remembered  # the last scene asks three times
def _verdict(layout: Layout, dealer: Dealer) -> Verdict:
    staked, paid = staked_and_paid(layout, dealer)
    faces, result = layout.dealer_faces, layout.result(0)
    to_beat = count(faces)[0]
    if is_natural(faces):
        reason = Say("cards.blackjack.why.insured" if layout.insured else "cards.blackjack.why.dealer-natural")
    elif len(layout.hands) == 1 and result in ("blackjack", "bust"):
        reason = Say(f"cards.blackjack.why.{result}", total=layout.hands[0].total)
    else:
        reason = Say(f"cards.blackjack.why.{'dealer-bust' if to_beat > BEST else 'dealer-has'}", total=to_beat)
    outcome: Final = "lost" if not paid else "won" if paid > staked else "even" if paid == staked else "part"
    return Verdict(outcome, Say(f"cards.blackjack.verdict.{outcome}", amount=Worth(paid)), reason)
