from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import Key, Track, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Line, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, Words
from croupier.games.arcade.voltorbflip.run import CELLS, LEVELS, LINES, SIDE, ZAPPER, Clue, Progress, clues_of
from croupier.games.arcade.voltorbflip.settings import ThunderFlipSettings
from croupier.kit import arcade
from croupier.kit.arcade_art import CREAM, INK, MINT, SUN

HEIGHT = 110
PITCH, CARD = 14.4, 13
TURN_MS = 110
LINE_COLOURS = ("#ff9a8b", "#8be3a8", "#ffd86b", "#8fd3ff", "#d3b0ff")
TOOLS = (None, ZAPPER, 1, 2, 3)
DIAGONALS = tuple(sum(divmod(cell, SIDE)) for cell in CELLS)  # cards arrive and turn over in a wave
DEMO = (1, 2, 0, 1, 3, 0, 1, 1, 2, 1, 3, 1, 0, 1, 1, 1, 0, 2, 1, 0, 2, 1, 1, 0, 3)
PAYS = tuple(
    Fact(Say("voltorbflip.level", level=level), Say("voltorbflip.worth", low=mixes[0].worth, high=mixes[-1].worth))
    for level, mixes in enumerate(LEVELS, 1)
)


def press(pencil: int | None, cell: int) -> str:
    return f"{'flip' if pencil is None else 'note'} {cell}"


def tool(kind: int | None) -> str:
    return "pencil" if kind is None else f"pencil {kind}"


def draw(progress: Progress, config: ThunderFlipSettings) -> Scene:
    if not progress.level:
        return _title(config)
    nodes = _clues(progress.clues, wired=not progress.shown) + _cards(progress)
    nodes += _heading(progress.level, progress.worth, progress.bank or progress.prize)
    buttons: tuple[Button, ...] = ()
    status = Say("voltorbflip.flip" if progress.pencil is None else "voltorbflip.note")
    if progress.phase == "playing":
        nodes += _tools(progress.pencil)
    elif progress.phase == "cleared":
        status = Say("voltorbflip.choose", amount=arcade.coins(progress.bank))
        buttons = (
            Button(Say("game.cash-out-for", amount=arcade.coins(progress.bank)), "cashout", look="accent"),
            Button(Say("voltorbflip.continue", level=progress.level + 1), "continue"),
        )
        nodes += _prompt(buttons, progress.changed_ms)
    else:
        zapped = any(flip.card == ZAPPER for flip in progress.flips)
        topped = progress.level == len(LEVELS) and not zapped and bool(progress.shown)
        status = Say("voltorbflip.zapped" if zapped else "voltorbflip.topped" if topped else "cabinet.game-over")
        if progress.phase == "over" and progress.prize:
            headline = status if topped else Say("voltorbflip.cashed-out")
            nodes.append(
                arcade.game_over(50, progress.prize, progress.best, progress.prize, progress.changed_ms, headline)
            )
            status = arcade.prize_line(progress.prize)
        else:
            nodes.append(Text("ending", 50, 103, status, 5, ink=SUN))
    facts = (Fact(Say("game.best"), arcade.coins(max(progress.best, progress.prize))),)
    return Scene(HEIGHT, tuple(nodes), Panel(status, buttons, facts, PAYS), _cues(progress, config))


def _place(row: int, column: int) -> tuple[float, float]:
    return round(14 + PITCH * column, 1), round(17.5 + PITCH * row, 1)


@remembered
def _title(config: ThunderFlipSettings) -> Scene:
    nodes = _clues(clues_of(DEMO))
    for cell, card in enumerate(DEMO):
        x, y = _place(*divmod(cell, SIDE))
        nodes.append(Sprite(f"back{cell}", x, y, "voltorbflip/back", CARD, CARD))
        if card != 1:
            at_ms = 1 + 200 * (cell * 7 % 25)
            keys = (Key(0, 0), Key(at_ms, 0), Key(at_ms + 200, 1), Key(6000, 1), Key(6200, 0), Key(6500, 0))
            turning = (Track("scale_x", keys, loop=True),)
            nodes.append(Sprite(f"card{cell}", x, y, f"voltorbflip/card{card}", CARD, CARD, tracks=turning))
    nodes += arcade.title_screen(arcade.name_of("voltorbflip", config), config.coin_to_play, 39, 102.8)
    start = Button(arcade.start_label(config.coin_to_play), arcade.START, look="accent")
    return Scene(HEIGHT, tuple(nodes), Panel(Say("voltorbflip.tagline"), (start,), pays=PAYS))


def _clues(clues: tuple[Clue, ...], wired: bool = True) -> list[AnyNode]:
    return [*(_wires() if wired else ()), *map(_sign, range(len(LINES)), clues)]


def _sign_place(index: int) -> tuple[float, float]:
    return _place(index, SIDE) if index < SIDE else _place(SIDE, index - SIDE)


@remembered
def _wires() -> tuple[Line, ...]:
    """A coloured wire runs under each line of cards to its clue."""
    return tuple(
        Line(f"wire{index}", *_place(*divmod(line[0], SIDE)), *_sign_place(index), 1.8, LINE_COLOURS[index % SIDE])
        for index, line in enumerate(LINES)
    )


@remembered
def _sign(index: int, clue: Clue) -> Group:
    parts = (
        Box("sign", 0, 0, CARD, CARD, fill=LINE_COLOURS[index % SIDE], radius=2),
        Text("total", 0, -3.1, str(clue.total), 6, ink=INK),
        Sprite("zapper", -2.7, 3.2, "voltorbflip/zapper", 5.4, 5.4),
        Text("zappers", 3, 3.2, str(clue.zappers), 5.2, ink=INK),
    )
    key = "voltorbflip.row-clue" if index < SIDE else "voltorbflip.column-clue"
    label = Say(key, number=index % SIDE + 1, total=clue.total, zappers=clue.zappers)
    return Group(f"clue{index}", *_sign_place(index), parts, label=label)


def _name(card: int) -> Words:
    return str(card) if card else Say("voltorbflip.zapper")


def _where(cell: int) -> Words:
    return Say("voltorbflip.cell", row=cell // SIDE + 1, column=cell % SIDE + 1)


def _cards(progress: Progress) -> list[AnyNode]:
    flips = {flip.cell: flip for flip in progress.flips}
    arrivals = [(tween("scale", 0, 1, progress.dealt_ms + 40 * step, 240, "back"),) for step in range(2 * SIDE - 1)]
    nodes: list[AnyNode] = []
    for cell, diagonal in enumerate(DIAGONALS):
        if flip := flips.get(cell):
            card, at_ms = flip.card, flip.at_ms
        elif progress.shown:
            card, at_ms = progress.shown[cell], progress.flips[-1].at_ms + 500 + 60 * diagonal
        else:
            nodes.append(replace(_covered(cell, progress.notes[cell], progress.pencil), tracks=arrivals[diagonal]))
            continue
        back, face = _faces(cell, card, is_flipped=flip is not None)
        nodes.append(replace(back, tracks=(tween("scale_x", 1, 0, at_ms, TURN_MS, "in"),)))
        nodes.append(replace(face, tracks=(tween("scale_x", 0, 1, at_ms + TURN_MS, TURN_MS),)))
    for flip in progress.flips[-1:]:
        x, y = _place(*divmod(flip.cell, SIDE))
        if flip.card == ZAPPER:
            leap = (tween("scale", 0, 1, flip.at_ms + TURN_MS, 350, "back"),)
            nodes.append(Sprite("zap", x, y, "voltorbflip/zapper", 21, 21, "lose", tracks=leap))
    return nodes


@remembered
def _faces(cell: int, card: int, is_flipped: bool) -> tuple[Sprite, Sprite]:
    (x, y), label = _place(*divmod(cell, SIDE)), Joined(_where(cell), _name(card), by=": ")
    return (
        Sprite(f"back{cell}", x, y, "voltorbflip/back", CARD, CARD),
        Sprite(f"card{cell}", x, y, f"voltorbflip/card{card}", CARD, CARD, scale=1 if is_flipped else 0.7, label=label),
    )


@remembered
def _covered(cell: int, notes: int, pencil: int | None) -> Group:
    where, noted = _where(cell), [kind for kind in range(4) if notes >> kind & 1]
    parts: list[AnyNode] = [Sprite("back", 0, 0, "voltorbflip/back", CARD, CARD)]
    if ZAPPER in noted:
        parts.append(Sprite("note0", -2.8, -2.9, "voltorbflip/zapper", 5.2, 5.2))
    parts += [
        Text(f"note{kind}", 5.6 * (kind % 2) - 2.8, 5.4 * (kind // 2) - 2.9, str(kind), 4.6, ink=INK)
        for kind in noted
        if kind
    ]
    label = (
        Joined(where, Say("voltorbflip.noted", notes=Joined(*map(_name, noted), by=", ")), by=": ") if noted else where
    )
    x, y = _place(*divmod(cell, SIDE))
    return Group(f"covered{cell}", x, y, tuple(parts), CARD, CARD, move=press(pencil, cell), label=label)


@remembered
def _heading(level: int, worth: int, bank: int) -> tuple[Box, ...]:
    texts = (
        Say("voltorbflip.level", level=f"{level}/{len(LEVELS)}"),
        Say("voltorbflip.board", coins=worth),
        Say("voltorbflip.bank", coins=bank),
    )
    return tuple(
        Box(f"heading{n}", 21 + 29 * n, 5.2, 27.5, 8, fill=INK, radius=4, text=text, size=4.4, ink=ink)
        for n, (text, ink) in enumerate(zip(texts, (CREAM, MINT, SUN), strict=True))
    )


@remembered
def _tools(pencil: int | None) -> tuple[AnyNode, ...]:
    nodes: list[AnyNode] = [Text("notes", 41.5, 103, Say("voltorbflip.notes"), 4, ink=CREAM, width=14)]
    for index, kind in enumerate(TOOLS):
        x, width = (19.5, 24) if kind is None else (44 + 11 * index, 10)
        text: Words = Say("voltorbflip.flip-tool") if kind is None else str(kind or "")
        label = text if kind is None else Say("voltorbflip.noted", notes=_name(kind))
        fill, ink = (SUN, INK) if kind == pencil else ("#4a5c86", CREAM)
        parts: list[AnyNode] = [Box("key", 0, 0, width, 10, fill=fill, radius=2.5, text=text, size=5, ink=ink)]
        if kind == ZAPPER:
            parts.append(Sprite("zapper", 0, 0, "voltorbflip/zapper", 7.5, 7.5))
        nodes.append(
            Group(
                f"tool{index}", x, 103, tuple(parts), width, 10, move="" if kind == pencil else tool(kind), label=label
            )
        )
    return tuple(nodes)


def _prompt(buttons: tuple[Button, ...], at_ms: int) -> list[AnyNode]:
    pop = (tween("scale", 0, 1, at_ms + 300, 300, "back"),)
    return [
        Box(button.move, x, 103, 42, 10, fill=fill, radius=5, text=button.label, ink=INK, move=button.move, tracks=pop)
        for button, x, fill in zip(buttons, (28, 72), (SUN, MINT), strict=True)
    ]


def _cues(progress: Progress, config: ThunderFlipSettings) -> tuple[Cue, ...]:
    sounds = config.sounds
    if progress.prize:
        return (Cue(progress.changed_ms, sounds.prize, "jackpot" if progress.level == len(LEVELS) else "win"),)
    if not progress.flips:
        return (Cue(progress.dealt_ms, sounds.deal),)
    _, card, at_ms = progress.flips[-1]
    if card == ZAPPER:
        return (Cue(at_ms + TURN_MS, sounds.zap, "shake"),)
    flip = Cue(at_ms, sounds.flip.higher(5 * (card - 1)))
    return (flip, Cue(at_ms + 300, sounds.cleared)) if progress.shown else (flip,)
