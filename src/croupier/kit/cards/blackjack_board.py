"""Pieces of scene that every blackjack has."""

from fractions import Fraction

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track
from croupier.core.scene import AnyNode, Button, Fact, Look
from croupier.core.words import Joined, Multiple, Say, Words, Worth
from croupier.kit.cards.blackjack import BEST, Result, Rules, count, multiple_of
from croupier.kit.cards.blackjack_deal import INSURANCE_PAYS, Layout
from croupier.kit.cards.dealing import Dealing, badge

PRINT_INK = "#f7e3a8"
RESULT_LOOKS: dict[Result | None, Look] = {
    None: "plain", "blackjack": "win", "win": "win", "push": "muted", "refunded": "muted",
    "lose": "lose", "bust": "lose", "forfeited": "lose",
}  # fmt: skip


def total_words(total: int, is_soft: bool) -> str:
    """A hand's total, or both totals of a soft hand."""
    return f"{total - 10} / {total}" if is_soft and total < BEST else str(total)


def dealer_nodes(layout: Layout, dealing: Dealing, y: float, room: float) -> list[AnyNode]:
    nodes = dealing.fan("dealer", layout.dealer, 50, y, room)
    if layout.phase == "peek":
        start, pace = layout.since_ms, dealing.pace_ms
        lift = (Key(start, 0), Key(start + pace // 3, 14, "out"), Key(start + pace, 0, "in"))
        nodes[1] = replace(nodes[1], tracks=(Track("turn", lift),))
    if seen := dealing.landed(layout.dealer):
        total = count(seen)[0]
        look: Look = "lose" if total > BEST else "plain"
        nodes.append(badge("dealer-total", 50, y + dealing.height / 2 + 3.6, str(total), look, 10))
    return nodes


def hand_badge(layout: Layout, index: int, dealing: Dealing, x: float, y: float, width: float) -> list[AnyNode]:
    hand, result = layout.hands[index], layout.result(index)
    seen = dealing.landed(hand.cards)
    if not seen:
        return []
    points, is_soft = count(seen)
    total = total_words(points, is_soft and not (len(seen) == len(hand.cards) and hand.finished))
    if result in (None, "blackjack") and not hand.withdrawn and hand.natural:
        return [badge(f"total{index}", x, y, Say("cards.blackjack.result.blackjack"), "win", width)]
    if result is None and points > BEST:
        result = "bust"
    if result is None:
        active = layout.phase in ("turn", "drawing") and layout.turn == index
        return [badge(f"total{index}", x, y, total, "chosen" if active else "plain", 14)]
    verdict = Say(f"cards.blackjack.result.{result}")
    words = verdict if hand.withdrawn else Joined(total, verdict, by=" · ")
    return [badge(f"total{index}", x, y, words, RESULT_LOOKS[result], width)]


def house_rules(rules: Rules) -> tuple[Words, Words]:
    pays = rules.blackjack_pays
    return (
        Say("cards.blackjack.pays", win=pays.numerator, stake=pays.denominator),
        Say("cards.blackjack.hits-soft17" if rules.hits_soft17 else "cards.blackjack.stands-on-17"),
    )


def pay_table(rules: Rules) -> tuple[Fact, ...]:
    results: tuple[Result, ...] = ("blackjack", "win", "push")
    rows = [Fact(Say(f"cards.blackjack.result.{each}"), Multiple(multiple_of(each, rules))) for each in results]
    return (*rows, Fact(Say("cards.blackjack.insurance"), Multiple(INSURANCE_PAYS))) if rules.insurance else tuple(rows)


def on_hand(layout: Layout, index: int, rules: Rules) -> Fraction | int:
    """The main stakes that lie on a hand: its bet, and in the end what it is paid."""
    return worth_of(layout.hands[index].doubled, layout.result(index), rules)


def worth_of(doubled: bool, result: Result | None, rules: Rules) -> Fraction | int:
    return (1 + doubled) * (multiple_of(result, rules) if result else 1)


def phase_words(layout: Layout) -> Say:
    """The status while nobody has a turn and the round is not over."""
    return Say(f"cards.blackjack.status.{'dealer' if layout.phase == 'showdown' else layout.phase}")


def move_buttons(layout: Layout, rules: Rules, hint: bool) -> tuple[Button, ...]:
    if layout.phase == "over":
        return ()
    return _buttons(layout.phase == "insurance", rules.double != "none", rules.split, hint)


@remembered
def _buttons(is_insuring: bool, may_double: bool, may_split: bool, hint: bool) -> tuple[Button, ...]:
    if is_insuring:
        buttons = [
            Button(Say("cards.blackjack.insure-for", amount=Worth(Fraction(1, 2))), "insure"),
            Button(Say("cards.blackjack.move.decline"), "decline"),
        ]
    else:
        moves = ["hit", "stand", *["double"] * may_double, *["split"] * may_split]
        buttons = [Button(Say(f"cards.blackjack.move.{move}"), move) for move in moves]
    return (*buttons, Button(Say("game.hint"), command="/hint", look="muted")) if hint else tuple(buttons)
