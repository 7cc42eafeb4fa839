from fractions import Fraction

from croupier.core.felt import Area, Cloth
from croupier.core.memo import remembered
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Say, Words
from croupier.games.casino.baccarat.art import COLOURS, HAND_XS, HEIGHT
from croupier.games.casino.baccarat.coup import PRICES, Coup
from croupier.games.casino.baccarat.settings import BaccaratSettings
from croupier.kit.cards.baccarat import BETS, NATURAL, total_of
from croupier.kit.cards.dealing import Dealing, badge
from croupier.kit.felt import chips
from croupier.kit.showing import pop_up, result_cue

ROAD_LENGTH = 10
SPOT_XS = {"player": 21.5, "tie": 50, "banker": 78.5}
SPOT_Y = 65
CLOTH = Cloth({bet: Area(x, SPOT_Y, 27, 24, 0, 5) for bet, x in SPOT_XS.items()}, 9.6)
GOLD = "#f7e3a8"
FELT = Sprite("felt", 50, HEIGHT / 2, "baccarat/felt", 100, HEIGHT)
PAYS = tuple(Fact(Say(f"baccarat.side.{bet}"), Multiple(multiple)) for bet, multiple in BETS.items())


def road(coup: Coup) -> list[str]:
    return [*coup.earlier, *filter(None, [coup.winner])][-ROAD_LENGTH:]


def draw(coup: Coup, config: BaccaratSettings) -> Scene:
    dealing = Dealing(50, -14, 17, config.pace, coup.since_ms, fan_step=0.8)
    nodes: list[AnyNode] = [FELT]
    winner = coup.winner
    for (side, x), hand in zip(HAND_XS.items(), (coup.player, coup.banker), strict=True):
        look: Look = "win" if winner == side else "plain"
        nodes.append(_hand_name(side))
        if seen := dealing.landed(hand):
            nodes.append(badge(f"{side}-total", x + 14.5, 7, str(total_of(seen)), look, 10))
        nodes += dealing.fan(side, hand, x, 26, 38, look)
    pop = (pop_up(coup.since_ms, start=0.4),) if winner else ()
    nodes.append(Text("call", 50, 47, _call(coup, winner), 5.2 if pop else 4.2, ink="#ffffff", width=86, tracks=pop))
    nodes += [_spot(bet, winner == bet) for bet in SPOT_XS]
    winners = road(coup)
    nodes += [_bead(index, len(winners), each) for index, each in enumerate(winners)]
    won = _won(coup.bet, winner)
    nodes.append(chips.own_chips(CLOTH, coup.bet, won, coup.since_ms) if won else _laid_chips(coup.bet))
    cues = dealing.cues(coup.player + coup.banker, config.sounds.card)
    if winner:
        multiple = PRICES.multiple(coup.bet, winner)
        push = Cue(coup.since_ms, config.sounds.push)
        cues.append(push if multiple == 1 else result_cue(multiple, coup.since_ms, config.sounds))
    return Scene(HEIGHT, tuple(nodes), _panel(coup.phase == "betting", coup.bet, winner), tuple(cues))


def _call(coup: Coup, winner: str) -> Words:
    """What a croupier would say now."""
    if not coup.bet:
        return Say("baccarat.call.bet") if coup.phase == "betting" else ""
    if winner:
        high, low = sorted(coup.totals, reverse=True)
        return Say(f"baccarat.call.{winner}-wins", high=high, low=low)
    cards = len(coup.player) + len(coup.banker)
    if coup.phase == "pausing" and cards == 4 and (high := max(coup.totals)) >= NATURAL:
        return Say("baccarat.call.natural", total=high)
    if coup.phase == "dealing" and cards > 4:
        return Say("baccarat.call.banker-draws" if len(coup.banker) == 3 else "baccarat.call.player-draws")
    return ""


def side_name(bet: str) -> Words:
    return Say(f"baccarat.side.{bet}")


def price_words(bet: str) -> Words:
    return Multiple(BETS[bet])


@remembered
def _hand_name(side: str) -> Text:
    return Text(f"{side}-name", HAND_XS[side] - 19, 7, side_name(side), 5, ink=GOLD, align="left", width=26)


@remembered
def _spot(bet: str, has_won: bool) -> Group:
    parts = (
        Box("edge", 0, 0, 27, 24, fill="#ffe27a" if has_won else "#00000055", radius=3.4),
        Box("face", 0, 0, 25.4, 22.4, fill=COLOURS[bet], radius=2.7),
        Text("name", 0, -7.6, side_name(bet), 4.6, ink="#ffffff", width=23),
        Text("pays", 0, -2.8, price_words(bet), 3.6, ink="#ffffff", width=23),
        Box("ring", 0, 5, 20, 10.4, fill="#00000030", radius=5.2),
    )
    label = Say("baccarat.back", side=side_name(bet))
    return Group(f"spot-{bet}", SPOT_XS[bet], SPOT_Y, parts, 27, 24, move=f"bet {bet}", label=label)


@remembered
def _bead(index: int, count: int, winner: str) -> Box:
    x, fill, letter = round(50 - 3.1 * (count - 1) + 6.2 * index, 1), COLOURS[winner], Say(f"baccarat.letter.{winner}")
    return Box(f"bead{index}", x, 82.6, 5.4, 5.4, fill=fill, radius=2.7, text=letter, size=3.2, ink="#ffffff")


@remembered
def _laid_chips(slip: str) -> Group:
    return chips.own_chips(CLOTH, slip)


@remembered
def _panel(is_betting: bool, slip: str, winner: str) -> Panel:
    if is_betting:
        buttons = tuple(Button(side_name(bet), f"bet {bet}") for bet in SPOT_XS)
        return Panel(Say("baccarat.choose"), buttons, pays=PAYS)
    if not slip:
        return Panel(Say("game.stake-back"), pays=PAYS)
    rows = chips.slip_rows(slip, side_name, price_words, _won(slip, winner))
    status: Words = Say("baccarat.dealing")
    if winner:
        multiple = PRICES.multiple(slip, winner)
        is_push = multiple == 1 and winner == "tie"
        status = Say("baccarat.push") if is_push else chips.slip_result(slip, multiple)
    return Panel(status, pays=rows, pays_title=chips.TITLE)


def _won(slip: str, winner: str) -> tuple[Fraction, ...] | None:
    return PRICES.each(slip, winner) if winner else None
