from fractions import Fraction

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, shown_between, shown_from, shown_until, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Say, Words, Worth
from croupier.games.casino.scratch.art import GOLD, PAPER, symbol_art
from croupier.games.casino.scratch.card import RUB_MS, TILES, CardView
from croupier.games.casino.scratch.settings import PRIZES, ScratchSettings
from croupier.kit.showing import result_cue, result_words

PITCH, TILE = 23.3, 21.8
LEGEND = 8  # the best prizes, printed at the foot of the card


@remembered
def symbol_name(name: str) -> Words:
    return Say(f"scratch.symbols.{name}") if name in PRIZES else name.replace("_", " ").replace("-", " ").title()


@remembered
def _centre(tile: int) -> tuple[float, float]:
    return round(50 + (tile % 3 - 1) * PITCH, 1), round(53 + (tile // 3 - 1) * PITCH, 1)


def draw(view: CardView, config: ScratchSettings) -> Scene:
    multiple = config.prizes[view.winner].multiplier if view.winner else Fraction(0)
    headline = (
        Say("scratch.paid", multiple=Multiple(multiple), amount=Worth(multiple)) if multiple else Say("scratch.match")
    )
    pop = (tween("scale", 0.3, 1, view.ended_ms, 350, "back"),) if multiple else ()
    nodes: list[AnyNode] = [
        Sprite("ticket", 50, 54, "scratch/ticket", 92, 106),
        Text("headline", 50, 10, headline, 7, ink="#ffffff" if multiple else GOLD, width=62, tracks=pop),
        *_legend(config),
    ]
    found = {tile: (at_ms, name) for tile, at_ms, name in view.found}
    for tile in range(TILES):
        if tile in found:
            nodes += _scratched(config, tile, *found[tile], view.winner, view.ended_ms if view.ending else None)
        else:
            nodes.append(_foil(tile))
    cues, seen = [], set()
    for _, at_ms, name in view.found:
        cues.append(Cue(at_ms, config.sounds.scratch))
        if name in seen:
            cues.append(Cue(at_ms + RUB_MS // 2, config.sounds.pair))
        seen.add(name)
    if view.ending == "paid":
        cues.append(result_cue(multiple, view.ended_ms, config.sounds))
    return Scene(108, tuple(nodes), _panel(view, multiple), tuple(cues))


@remembered
def _foil(tile: int) -> Sprite:
    label = Say("scratch.tile", row=tile // 3 + 1, column=tile % 3 + 1)
    return Sprite(f"foil{tile}", *_centre(tile), "scratch/foil", TILE, TILE, move=f"scratch {tile}", label=label)


@remembered  # it is drawn again at each later scratch
def _scratched(
    config: ScratchSettings, tile: int, at_ms: int, name: str, winner: str, ended_ms: int | None
) -> tuple[AnyNode, ...]:
    (x, y), third = _centre(tile), RUB_MS // 3
    won = name == winner
    look: Look = "win" if won else "plain" if ended_ms is None else "muted"
    from_ms = ended_ms or 0
    beat = (Key(from_ms, 1), Key(from_ms + 400, 1.15, "in-out"), Key(from_ms + 800, 1, "in-out"))
    tracks = (Track("scale", beat, loop=True),) if won else (shown_from(at_ms),)
    picture = symbol_art(config.prizes[name].item)
    nodes: list[AnyNode] = [
        Box(f"paper{tile}", x, y, TILE, TILE, "win" if won else "plain", "" if won else PAPER, 1.6),
        Sprite(f"symbol{tile}", x, y, picture, 16, 16, look, tracks=tracks, label=symbol_name(name)),
    ]
    if ended_ms is not None:
        return tuple(nodes)
    stages = (
        shown_between(at_ms, at_ms + third),
        shown_between(at_ms + third, at_ms + RUB_MS),
        shown_from(at_ms + RUB_MS),
    )
    nodes += (
        Sprite(f"scrap{tile}-{step}", x, y, f"scratch/scrap{step}", TILE, TILE, tracks=(shown,))
        for step, shown in enumerate(stages)
    )
    rub = (
        Track("x", tuple(Key(at_ms + RUB_MS * step // 5, x + (6 if step % 2 else -6), "in-out") for step in range(6))),
        tween("y", y - 6, y + 7, at_ms, RUB_MS, "linear"),
        shown_between(at_ms, at_ms + RUB_MS),
    )
    return (
        *nodes,
        Sprite(f"foil{tile}", x, y, "scratch/foil", TILE, TILE, tracks=(shown_until(at_ms),)),
        Sprite(f"coin{tile}", x, y, "scratch/coin", 8, 8, tracks=rub),
    )


@remembered
def _legend(config: ScratchSettings) -> tuple[AnyNode, ...]:
    best = sorted(config.prizes.values(), key=lambda symbol: -symbol.multiplier)[:LEGEND]
    pitch = 78 / len(best)
    nodes: list[AnyNode] = []
    for index, symbol in enumerate(best):
        x = round(11 + (index + 0.5) * pitch, 1)
        nodes.append(Sprite(f"prize{index}", x, 94.4, symbol_art(symbol.item), 7, 7))
        nodes.append(Text(f"pays{index}", x, 101, Multiple(symbol.multiplier), 3.8, ink="#ffffff", width=pitch - 1))
    return tuple(nodes)


def _panel(view: CardView, multiple: Fraction) -> Panel:
    if view.ending:
        return Panel(result_words(multiple) if view.ending == "paid" else Say("game.stake-back"))
    facts = (Fact(Say("scratch.left"), str(TILES - len(view.found))),)
    return Panel(Say("scratch.prompt"), (Button(Say("scratch.all"), "all", look="accent"),), facts)
