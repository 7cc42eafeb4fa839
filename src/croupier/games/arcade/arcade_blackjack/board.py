from croupier.core.memo import remembered
from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Button, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Say
from croupier.games.arcade.arcade_blackjack.art import RAISES
from croupier.games.arcade.arcade_blackjack.settings import ArcadeBlackjackSettings
from croupier.kit import arcade
from croupier.kit.arcade_art import CREAM, SUN
from croupier.kit.cards import blackjack_solo as solo
from croupier.kit.cards.blackjack_board import move_buttons, pay_table
from croupier.kit.cards.blackjack_deal import Dealer, Layout

GAME = "arcade-blackjack"
STEP = 10


def draw(layout: Layout, bet: int, dealer: Dealer, config: ArcadeBlackjackSettings) -> Scene:
    if not layout.hands:
        cues = (Cue(layout.since_ms, config.sounds.card.higher(5)),) if layout.since_ms else ()
        jump = (tween("scale", 1.25, 1, layout.since_ms, 180),)
        amount = Text("bet", 50, 54, arcade.coins(bet), 7.5, ink=CREAM, width=70, tracks=jump)
        return Scene(solo.HEIGHT, (*_empty_table(dealer, config), amount, *_chips()), _betting_panel(bet, dealer), cues)
    facts = _stake_facts(bet * sum(2 if hand.doubled else 1 for hand in layout.hands))
    if layout.phase != "over":
        players = layout.phase in ("insurance", "turn", "drawing")
        facts += (Fact(Say(f"{GAME}.turn"), Say("game.you" if players else f"{GAME}.dealer")),)
    moves = move_buttons(layout, dealer.rules, config.hint)
    panel = Panel(solo.status_of(layout, dealer), moves, facts, _pays(dealer))
    cues_now = solo.cues_of(layout, dealer, config.sounds)
    return Scene(solo.HEIGHT, tuple(solo.nodes_of(layout, dealer, GAME)), panel, cues_now)


@remembered
def _pays(dealer: Dealer) -> tuple[Fact, ...]:
    return pay_table(dealer.rules)


@remembered
def _stake_facts(staked: int) -> tuple[Fact, ...]:
    return Fact(Say(f"{GAME}.minimum"), arcade.coins(STEP)), Fact(Say(f"{GAME}.bet"), arcade.coins(staked))


@remembered
def _betting_panel(bet: int, dealer: Dealer) -> Panel:
    buttons = (
        Button(Say(f"{GAME}.deal", amount=arcade.coins(bet)), "deal", look="accent"),
        Button(f"−{STEP}", "lower"),
        Button(f"+{STEP}", f"raise {STEP}"),
        Button(Say(f"{GAME}.clear"), "clear"),
    )
    return Panel(Say("cards.blackjack.status.betting"), buttons, _stake_facts(bet), _pays(dealer))


@remembered
def _empty_table(dealer: Dealer, config: ArcadeBlackjackSettings) -> tuple[AnyNode, ...]:
    name = Text("name", 48, 17, arcade.name_of(GAME, config), 9, ink=SUN, width=54)
    return *solo.nodes_of(Layout(), dealer, GAME), name


@remembered
def _chips() -> tuple[Group, ...]:
    nodes = []
    for place, amount in enumerate(RAISES):
        parts = (
            Sprite("chip", 0, 0, f"{GAME}/chip{amount}", 15, 15),
            Text("amount", 0, -0.2, f"+{amount}", 3.4, ink="#ffffff", width=10),
        )
        label = Say(f"{GAME}.raise", amount=arcade.coins(amount))
        nodes.append(Group(f"raise{amount}", 24.5 + 17 * place, 70, parts, 15, 15, move=f"raise {amount}", label=label))
    return tuple(nodes)
