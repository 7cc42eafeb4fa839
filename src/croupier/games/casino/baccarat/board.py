from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Say, Words, Worth
from croupier.games.casino.baccarat.art import COLOURS, HAND_XS, HEIGHT
from croupier.games.casino.baccarat.coup import Coup
from croupier.games.casino.baccarat.settings import BaccaratSettings
from croupier.kit.cards.baccarat import BETS, NATURAL, multiple_of, total_of
from croupier.kit.cards.dealing import Dealing, badge
from croupier.kit.showing import pop_up, result_cue, result_words

ROAD_LENGTH = 10
SPOT_XS = {"player": 21.5, "tie": 50, "banker": 78.5}
SPOT_Y = 65
GOLD = "#f7e3a8"
PAYS = tuple(Fact(Say(f"baccarat.side.{bet}"), Multiple(multiple)) for bet, multiple in BETS.items())


def road(coup: Coup) -> list[str]:
    return [*coup.earlier, *filter(None, [coup.winner])][-ROAD_LENGTH:]


def draw(coup: Coup, config: BaccaratSettings) -> Scene:
    dealing = Dealing(50, -14, 17, config.pace, coup.since_ms, fan_step=0.8)
    nodes: list[AnyNode] = [Sprite("felt", 50, HEIGHT / 2, "baccarat/felt", 100, HEIGHT)]
    for (side, x), hand in zip(HAND_XS.items(), (coup.player, coup.banker), strict=True):
        look: Look = "win" if coup.winner == side else "plain"
        name = Say(f"baccarat.side.{side}")
        nodes.append(Text(f"{side}-name", x - 19, 7, name, 5, ink=GOLD, align="left", width=26))
        if seen := dealing.landed(hand):
            nodes.append(badge(f"{side}-total", x + 14.5, 7, str(total_of(seen)), look, 10))
        nodes += dealing.fan(side, hand, x, 26, 38, look)
    pop = (pop_up(coup.since_ms, start=0.4),) if coup.winner else ()
    nodes.append(Text("call", 50, 47, _call(coup), 5.2 if pop else 4.2, ink="#ffffff", width=86, tracks=pop))
    nodes += [_spot(coup, bet) for bet in SPOT_XS]
    nodes += _beads(coup)
    cues = dealing.cues(coup.player + coup.banker, config.sounds.card)
    if coup.winner:
        multiple = multiple_of(coup.bet, coup.winner)
        push = Cue(coup.since_ms, config.sounds.push)
        cues.append(push if multiple == 1 else result_cue(multiple, coup.since_ms, config.sounds))
    return Scene(HEIGHT, tuple(nodes), _panel(coup), tuple(cues))


def _call(coup: Coup) -> Words:
    """What a croupier would say now."""
    if not coup.bet:
        return Say("baccarat.call.bet") if coup.phase == "betting" else ""
    high, low = sorted(coup.totals, reverse=True)
    if coup.winner:
        return Say(f"baccarat.call.{coup.winner}-wins", high=high, low=low)
    cards = len(coup.player) + len(coup.banker)
    if coup.phase == "pausing" and cards == 4 and high >= NATURAL:
        return Say("baccarat.call.natural", total=high)
    if coup.phase == "dealing" and cards > 4:
        return Say("baccarat.call.banker-draws" if len(coup.banker) == 3 else "baccarat.call.player-draws")
    return ""


def _spot(coup: Coup, bet: str) -> Group:
    name, backed = Say(f"baccarat.side.{bet}"), coup.bet == bet
    paid = multiple_of(bet, coup.winner) if coup.winner else 1
    parts: list[AnyNode] = [
        Box("edge", 0, 0, 27, 22, fill="#ffe27a" if coup.winner == bet else "#00000055", radius=3.4),
        Box("face", 0, 0, 25.4, 20.4, fill=COLOURS[bet], radius=2.7),
        Text("name", 0, -6, name, 4.6, ink="#ffffff", width=23),
        Text("pays", 0, -0.6 if coup.bet else 3, Multiple(BETS[bet]), 3.6 if coup.bet else 6, ink="#ffffff", width=23),
    ]
    if backed and paid:
        toss = tween("y", 26, 5.6, coup.player[0].at_ms, 260)
        parts.append(Sprite("chip", -8, 5.6, "baccarat/chip", 7, 7, tracks=(toss,)))
        parts.append(Text("stake", -3.6, 5.6, Worth(paid), 3.6, ink="#ffffff", align="left", width=15.5))
    if backed and not paid:
        rake = (tween("y", 5.6, -90, coup.since_ms + 300, 500, "in"),)
        parts.append(Sprite("chip", -8, -90, "baccarat/chip", 7, 7, tracks=rake))
    label = Say("baccarat.back", side=name)
    return Group(f"spot-{bet}", SPOT_XS[bet], SPOT_Y, tuple(parts), 27, 22, move=f"bet {bet}", label=label)


def _beads(coup: Coup) -> list[Box]:
    winners = road(coup)
    left = 50 - 3.1 * (len(winners) - 1)
    return [
        Box(f"bead{index}", round(left + 6.2 * index, 1), 82.6, 5.4, 5.4, fill=COLOURS[winner], radius=2.7,
            text=Say(f"baccarat.letter.{winner}"), size=3.2, ink="#ffffff")
        for index, winner in enumerate(winners)
    ]  # fmt: skip


def _panel(coup: Coup) -> Panel:
    if coup.phase == "betting":
        buttons = tuple(Button(Say(f"baccarat.side.{bet}"), f"bet {bet}") for bet in SPOT_XS)
        return Panel(Say("baccarat.choose"), buttons, pays=PAYS)
    if not coup.bet:
        return Panel(Say("game.stake-back"), pays=PAYS)
    facts = (Fact(Say("baccarat.bet"), Say(f"baccarat.side.{coup.bet}")),)
    if not coup.winner:
        return Panel(Say("baccarat.dealing"), facts=facts, pays=PAYS)
    multiple = multiple_of(coup.bet, coup.winner)
    return Panel(Say("baccarat.push") if multiple == 1 else result_words(multiple), facts=facts, pays=PAYS)
