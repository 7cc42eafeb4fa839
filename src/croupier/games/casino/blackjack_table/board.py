from collections.abc import Sequence

from msgspec import Struct

from croupier.core.scene import AnyNode, Box, Clock, Cue, Fact, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Say, SeatName, Words, Worth
from croupier.families.cardtable import Chair
from croupier.games.casino.blackjack_table.art import HEIGHT, PLACES, RIBBON_Y, chip_name
from croupier.games.casino.blackjack_table.settings import BlackjackTableSettings
from croupier.kit.cards import blackjack_board as parts
from croupier.kit.cards.blackjack import Rules, count
from croupier.kit.cards.blackjack_deal import Layout
from croupier.kit.cards.dealing import Dealing, badge

CARD_WIDTH, ROOM = 11.6, 21.8
ROW = 3  # further cards overlap these from below, so that every rank stays readable


class TableView(Struct, frozen=True):
    layout: Layout
    chairs: tuple[int, ...]
    seat: int | None


def dealing_of(layout: Layout, config: BlackjackTableSettings) -> Dealing:
    return Dealing(87, 11, CARD_WIDTH, config.game.pace, layout.since_ms)


def draw(view: TableView, config: BlackjackTableSettings) -> Scene:
    layout, dealing = view.layout, dealing_of(view.layout, config)
    nodes = [*_table(config), *parts.dealer_nodes(layout, dealing, 12, 48)]
    for index, hand in enumerate(layout.hands):
        chair, result = view.chairs[hand.seat], layout.result(index)
        x, y = PLACES[chair]
        look: Look = "muted" if hand.withdrawn else "win" if parts.RESULT_LOOKS[result] == "win" else "plain"
        across = max(ROW, (len(hand.cards) + 1) // 2)
        nodes += dealing.fan(f"hand{index}", hand.cards[:across], x, y, ROOM, look)
        nodes += dealing.fan(f"more{index}", hand.cards[across:], x, y + 6.4, ROOM, look)
        nodes += parts.hand_badge(layout, index, dealing, x, y - 12, ROOM)
        worth = parts.on_hand(layout, index, config.rules)
        bet = Worth(worth, seat=hand.seat) if worth else ""
        nodes += _place(chair, SeatName(hand.seat), bet, hand.seat == view.seat)
    mine = next((index for index, hand in enumerate(layout.hands) if hand.seat == view.seat), None)
    return Scene(HEIGHT, tuple(nodes), _panel(layout, mine, config.rules), _cues(layout, mine, config))


def draw_betting(chairs: Sequence[Chair], panel: Panel, config: BlackjackTableSettings) -> Scene:
    nodes = _table(config)
    nodes.append(Text("call", 50, 15, Say("blackjack-table.place-bets"), 6, ink="#ffffff", width=56))
    for index, chair in enumerate(chairs):
        x, y = PLACES[index]
        if chair.bet:
            nodes += [Sprite(f"bet{index}-{n}", x, y + 2 - 1.4 * n, chip_name(1), 10, 10) for n in range(3)]
        if chair.name:
            nodes += _place(index, chair.name, chair.bet, chair.is_mine)
        else:
            nodes.append(badge(f"name{index}", x, y + 17.8, Say("blackjack-table.free"), "muted", 21))
    return Scene(HEIGHT, tuple(nodes), panel)


def _table(config: BlackjackTableSettings) -> list[AnyNode]:
    headline, small_print = parts.house_rules(config.rules)
    return [
        Sprite("felt", 50, HEIGHT / 2, "blackjack-table/felt", 100, HEIGHT),
        Text("headline", 50, RIBBON_Y - 1.9, headline, 3.7, ink=parts.PRINT_INK, width=47),
        Text("small-print", 50, RIBBON_Y + 2.4, small_print, 3, ink=parts.PRINT_INK, width=48),
        dealing_of(Layout(), config).pile(),
    ]


def _place(chair: int, name: Words, bet: Words, is_mine: bool) -> list[AnyNode]:
    x, y = PLACES[chair]
    fill, ink = ("#fdfdfb", "#0b1622") if is_mine else ("#083c3a", "#ffffff")
    nodes: list[AnyNode] = [
        Box(f"plate{chair}", x, y + 17.8, 21, 5.4, fill=fill),
        Text(f"player{chair}", x, y + 17.8, name, 3.4, ink=ink, width=19),
    ]
    if bet:
        nodes.append(Sprite(f"chip{chair}", x - 4.6, y + 23.4, chip_name(1), 4.6, 4.6))
        nodes.append(Text(f"stake{chair}", x - 1.4, y + 23.4, bet, 3.4, ink="#ffffff", align="left", width=12))
    return nodes


def _panel(layout: Layout, mine: int | None, rules: Rules) -> Panel:
    playing, clock = layout.hands[layout.turn], None
    if layout.phase == "turn":
        turn = Say("blackjack-table.turn", player=SeatName(playing.seat))
        total = parts.total_words(*count(playing.faces))
        status = Say("cards.blackjack.status.turn", total=total) if layout.turn == mine else turn
        if layout.until_ms is not None:
            clock = Clock(
                Say("blackjack-table.your-turn") if layout.turn == mine else turn, layout.since_ms, layout.until_ms
            )
    elif layout.phase == "over":
        result = None if mine is None else layout.result(mine)
        paid = 0 if mine is None else parts.on_hand(layout, mine, rules)
        status = Say(f"blackjack-table.over.{result or 'watched'}", amount=Worth(paid))
    else:
        status = parts.phase_words(layout)
    buttons = () if mine is None else parts.move_buttons(layout, rules, hint=False)
    return Panel(status, buttons, (Fact(Say("cards.decks"), str(rules.decks)),), parts.pay_table(rules), clock)


def _cues(layout: Layout, mine: int | None, config: BlackjackTableSettings) -> tuple[Cue, ...]:
    sounds = config.sounds
    if layout.phase != "over" or mine is None:
        return tuple(dealing_of(layout, config).cues(layout.cards, sounds.heard(sounds.card_deal)))
    look = parts.RESULT_LOOKS[layout.result(mine)]
    if look == "win":
        return (Cue(layout.since_ms, sounds.heard(sounds.win), "win"),)
    if look == "lose":
        return (Cue(layout.since_ms, sounds.heard(sounds.lose), "lose"),)
    return (Cue(layout.since_ms, sounds.heard(sounds.push)),)
