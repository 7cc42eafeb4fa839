from croupier.core.motion import tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Look, Panel, Scene, Sprite, Text
from croupier.core.words import Multiple, Percent, Say, Words, Worth
from croupier.games.casino.tower.art import DARK, STONE
from croupier.games.casino.tower.climb import ClimbView, multiple, safe_chance
from croupier.games.casino.tower.settings import TowerSettings
from croupier.kit.showing import JACKPOT, result_banner

ROWS = 8  # a taller tower scrolls
ROOF, PITCH, LEFT, WIDTH = 22, 10.4, 27, 63


def draw(view: ClimbView, config: TowerSettings) -> Scene:
    cleared = len(view.steps) - (view.ending == "bomb")
    rows = min(ROWS, view.floors)
    lowest = max(0, min(cleared - ROWS // 2, view.floors - rows))
    wall = rows * PITCH + 4
    nodes: list[AnyNode] = [
        Sprite("night", 50, 9, "tower/night", 100, 18),
        Box("wall", 50, ROOF + wall / 2 - 1, 88, wall + 2, fill=STONE),
        Box("hall", 50, ROOF + wall / 2 - 1, 84, wall - 2, fill=DARK),
        *(Sprite(f"stones{x}", x, ROOF + wall / 2 - 1, "tower/wall", 6, wall + 2) for x in (6, 94)),
    ]
    if lowest + rows == view.floors:
        nodes.append(Sprite("crown", 50, 6.5, "tower/crown", 12, 12, "win" if cleared == view.floors else "plain"))
    nodes.append(Sprite("roof", 50, ROOF - 4.5, "tower/battlements", 99, 10))
    for row in range(rows):
        nodes.extend(_floor(lowest + row, round(ROOF + 1 + (rows - row - 0.5) * PITCH, 1), cleared, view, config))
    paid = multiple(config, view.level, cleared)
    if view.ending == "cashed-out":
        nodes.append(result_banner(ROOF + min(wall / 2, 15 if cleared < 5 else 65), paid, view.ended_ms))
    return Scene(round(ROOF + wall + 1, 1), tuple(nodes), _panel(view, cleared, config), _cues(view, cleared, config))


def _floor(floor: int, y: float, cleared: int, view: ClimbView, config: TowerSettings) -> list[AnyNode]:
    current = floor == cleared and not view.ending
    ink = "#4ade80" if floor < cleared else "#ffffff" if current else "#a29dd4"
    pay = Multiple(multiple(config, view.level, floor + 1))
    nodes: list[AnyNode] = [Text(f"pay{floor}", 17.7, y, pay, 4.2 if current else 3.6, ink=ink, width=16)]
    tiles = config.level(view.level).tiles
    pitch = WIDTH / tiles
    picked, at_ms = view.steps[floor] if floor < len(view.steps) else (None, 0)
    for tile in range(tiles):
        key, x, width = f"{floor}-{tile}", round(LEFT + (tile + 0.5) * pitch, 1), round(pitch - 1.4, 1)
        is_bomb = bool(view.bombs) and tile in view.bombs[floor]
        kind = "bomb" if is_bomb else "key"
        if current:
            label = Say("tower.tile", floor=floor + 1, tile=tile + 1)
            fill = config.board.accent
            nodes.append(
                Box(key, x, y, width, 8.8, "raised", fill, text="?", size=5, ink=DARK, move=f"pick {tile}", label=label)
            )
        elif tile == picked:
            look: Look = "lose" if is_bomb else "plain"
            pop, label = tween("scale", 0.2, 1, at_ms, 260, "back"), Say(f"tower.{kind}", floor=floor + 1)
            nodes.append(Box(key, x, y, width, 8.8, look, "" if is_bomb else "#14794a"))
            nodes.append(Sprite(f"find{key}", x, y, f"tower/{kind}", 8.4, 8.4, tracks=(pop,), label=label))
        else:
            nodes.append(Box(key, x, y, width, 8.8, fill="#2b2757" if view.ending or floor < cleared else "#3a3570"))
            if is_bomb:
                nodes.append(Sprite(f"find{key}", x, y, "tower/bomb", 6.5, 6.5, opacity=0.8))
    return nodes


def _panel(view: ClimbView, cleared: int, config: TowerSettings) -> Panel:
    now = multiple(config, view.level, cleared)
    facts = [
        Fact(Say("tower.difficulty"), Say(f"tower.level.{view.level}")),
        Fact(Say("game.multiplier"), Multiple(now)),
    ]
    if view.ending:
        return Panel(Say(f"tower.ending.{view.ending}", amount=Worth(now)), facts=tuple(facts))
    facts.append(Fact(Say("tower.next"), Multiple(multiple(config, view.level, cleared + 1)), "win"))
    facts.append(Fact(Say("tower.chance"), Percent(safe_chance(config.level(view.level)), 0)))
    label: Words = Say("game.cash-out-for", amount=Worth(now)) if cleared else Say("game.cash-out")
    status = Say("tower.again" if cleared else "tower.first", floor=cleared + 1, floors=view.floors)
    return Panel(status, (Button(label, "cashout", look="accent"),), tuple(facts))


def _cues(view: ClimbView, cleared: int, config: TowerSettings) -> tuple[Cue, ...]:
    if view.ending == "bomb":
        return (Cue(view.ended_ms, config.sounds.bomb, "shake"),)
    if view.ending == "cashed-out":
        big = multiple(config, view.level, cleared) >= JACKPOT
        return (Cue(view.ended_ms, config.sounds.cash_out, "jackpot" if big else "win"),)
    return (Cue(view.steps[-1][1], config.sounds.step.higher(2 * cleared)),) if view.steps else ()
