from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from croupier.core.memo import remembered
from croupier.core.motion import shown_from, shown_until, tween
from croupier.core.scene import AnyNode, Box, Button, Cue, Fact, Group, Panel, Scene, Sprite, Text
from croupier.core.words import Joined, Say, SeatName, Words
from croupier.games.tabletop.chess import art
from croupier.games.tabletop.chess.notation import uci, with_figures
from croupier.games.tabletop.chess.position import (
    EMPTY,
    NAMES,
    PROMOTIONS,
    Ply,
    in_check,
    king_of,
    rook_move,
    taken_square,
)
from croupier.games.tabletop.chess.settings import ChessSounds
from croupier.games.tabletop.chess.sheet import (
    ACCEPT_DRAW,
    ASK_RESIGN,
    ASKED,
    DECLINE_DRAW,
    OFFER_DRAW,
    PLAY_ON,
    RESIGN,
    SLIDE_MS,
    Sheet,
    plies_of,
    promoting,
    read_pick,
)
from croupier.tabletop import PICK, Grid, MatchView, facing_plates

HEIGHT = 118
PITCH = 11.2
GRIDS = {turned: Grid(8, 8, PITCH, 50, HEIGHT / 2, turned) for turned in (False, True)}
WORTH = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9}
MOVES_LISTED = 8
USUAL_BUTTONS = Button(Say("chess.offer-draw"), OFFER_DRAW), Button(Say("chess.resign"), ASK_RESIGN)


def draw(view: MatchView[Sheet], sounds: ChessSounds) -> Scene:
    sheet = view.board
    grid = GRIDS[view.near != view.table.first]
    plies = list(plies_of(sheet.position).values()) if view.to_move else []
    held, promoted_on = read_pick(view.picked)
    checked, movable = in_check(sheet.position), {start for start, _, _ in plies}
    nodes = [*_wood(grid), *_marks(sheet, grid, held, checked), *_pieces(view, grid, movable)]
    if held is not None and promoted_on is not None:
        nodes.append(_promotion(sheet, held, promoted_on))
    else:
        nodes += [_target(sheet, grid, ply) for ply in plies if ply[0] == held and ply[2] in ("", "q")]
    nodes += _plates(view)
    panel = Panel(_status(view, checked), _buttons(view), pays=_move_list(sheet), pays_title=Say("chess.moves"))
    return Scene(HEIGHT, tuple(nodes), panel, tuple(_cues(view, checked, sounds)))


@cache
def _wood(grid: Grid) -> tuple[AnyNode, ...]:
    """The board, with its files and ranks along the frame."""
    edge, side = 4 * PITCH + 1.9, 8 * PITCH * art.FRAMED
    files = (
        Text(f"file{n}", grid.centre(n)[0], grid.y + edge, NAMES[n][0], 3, ink=art.LIGHT, width=4) for n in range(8)
    )
    ranks = (
        Text(f"rank{n}", 50 - edge, grid.centre(8 * n)[1], str(8 - n), 3, ink=art.LIGHT, width=4) for n in range(8)
    )
    return Sprite("wood", 50, grid.y, "chess/board", round(side, 2), round(side, 2)), *files, *ranks


def _marks(sheet: Sheet, grid: Grid, held: int | None, checked: bool) -> Iterator[AnyNode]:
    """The last move, the piece in hand and a king in check. They are opaque, so that Minecraft fills them."""
    for order, square in enumerate(sheet.last[:2] if sheet.last else ()):
        yield _trail(grid, order, square)
    if held is not None:
        yield Box("held", *grid.centre(held), PITCH, PITCH, fill="#6fcf8f", radius=0)
    if checked:
        king = king_of(sheet.position.squares, sheet.position.white)
        yield Sprite("check", *grid.centre(king), "chess/check", PITCH, PITCH)


@remembered
def _trail(grid: Grid, order: int, square: int) -> Box:
    fill = "#b9b45a" if (square // 8 + square) % 2 else "#ece68c"
    return Box(f"last{order}", *grid.centre(square), PITCH, PITCH, fill=fill, radius=0)


def _described(square: int, piece: str) -> Words:
    name = Say(f"chess.{'white' if piece.isupper() else 'black'}.{art.KINDS[piece.lower()]}")
    return Joined(NAMES[square], name, by=": ")


@cache
def _piece(grid: Grid, square: int, piece: str, can_move: bool = False) -> Sprite:
    key, label = f"piece{square}", _described(square, piece)
    sprite = Sprite(key, *grid.centre(square), art.name_of(piece), PITCH, PITCH, label=label)
    return replace(sprite, move=f"{PICK} {square}", carries=key) if can_move else sprite


def _pieces(view: MatchView[Sheet], grid: Grid, movable: set[int]) -> list[Sprite]:
    sheet, last = view.board, view.board.last
    slides = [last[:2], *filter(None, [rook_move(sheet.before, last)])] if last else []
    arrived = [end for _, end in slides]
    resting = [
        _piece(grid, square, piece, square in movable)
        for square, piece in enumerate(sheet.position.squares)
        if piece != EMPTY and square not in arrived
    ]
    return [*resting, *_last_move(sheet, grid, slides, view.table.moved_ms)]


def _last_move(sheet: Sheet, grid: Grid, slides: list[tuple[int, int]], at_ms: int) -> Iterator[Sprite]:
    """A piece that has just moved keeps the key of its old square, and slides over the rest."""
    squares, last = sheet.position.squares, sheet.last
    if last and (taken := taken_square(sheet.before, last)) is not None:
        fading = (shown_until(at_ms + SLIDE_MS),)
        yield replace(_piece(grid, taken, sheet.before[taken]), label="", tracks=fading)
    for start, end in slides:
        (from_x, from_y), (x, y) = grid.centre(start), grid.centre(end)
        travel = (tween("x", from_x, x, at_ms, SLIDE_MS), tween("y", from_y, y, at_ms, SLIDE_MS))
        if squares[end] == sheet.before[start]:
            yield replace(_piece(grid, end, squares[end]), key=f"piece{start}", tracks=travel)
        else:
            pawn = _piece(grid, start, sheet.before[start])
            yield replace(pawn, label="", tracks=(*travel, shown_until(at_ms + SLIDE_MS)))
            yield replace(_piece(grid, end, squares[end]), key="promoted", tracks=(shown_from(at_ms + SLIDE_MS),))


def _target(sheet: Sheet, grid: Grid, ply: Ply) -> Sprite:
    (start, end, promotion), squares = ply, sheet.position.squares
    move = f"{PICK} {promoting(start, end)}" if promotion else f"move {uci(ply)}"
    taken = taken_square(squares, ply)
    label = Say("chess.move-to", square=NAMES[end])
    if taken is not None:
        label = Say("chess.take", piece=_described(taken, squares[taken]))
    picture = "chess/dot" if taken is None else "chess/aim"
    return Sprite(f"to{end}", *grid.centre(end), picture, PITCH, PITCH, move=move, label=label)


def _promotion(sheet: Sheet, start: int, end: int) -> Group:
    parts: list[AnyNode] = [Box("frame", 0, 0, 74, 21, "accent", radius=2.6)]
    for index, kind in enumerate(PROMOTIONS):
        piece, x = kind.upper() if sheet.position.white else kind, 18 * index - 27
        move, label = f"move {uci((start, end, kind))}", _described(end, piece)
        parts.append(Box(f"tile-{kind}", x, 0, 17, 18, fill=art.DARK, move=move, label=label))
        parts.append(Sprite(kind, x, 0, art.name_of(piece), 16, 16))
    return Group("promotion", 50, HEIGHT / 2, tuple(parts))


def _plates(view: MatchView[Sheet]) -> list[AnyNode]:
    """Both name plates, each with its side's lead in material."""
    squares = view.board.position.squares
    lead = sum(worth * (squares.count(kind.upper()) - squares.count(kind)) for kind, worth in WORTH.items())
    leads = [lead if seat == view.table.first else -lead for seat in (0, 1)]
    details = [f"+{each}" if each > 0 else "" for each in leads]
    return facing_plates(view, HEIGHT, ("chess/white-token", "chess/black-token"), (details[0], details[1]))


def _status(view: MatchView[Sheet], checked: bool) -> Words:
    sheet, (held, promoted_on) = view.board, read_pick(view.picked)
    if view.table.verdict:
        return ""
    if view.hand == ASKED:
        return Say("chess.sure")
    if promoted_on is not None:
        return Say("chess.promote")
    if sheet.offer is not None:
        return Say("chess.you-offer") if sheet.offer == view.seat else Say("chess.offers", name=SeatName(sheet.offer))
    if not view.to_move:
        return ""
    return Say("chess.in-check" if checked else "chess.pick" if held is None else "chess.put")


def _buttons(view: MatchView[Sheet]) -> tuple[Button, ...]:
    """The safe answer takes the place of RESIGN, so that a double tap gives nothing up."""
    if view.seat is None:
        return ()
    if view.hand == ASKED:
        return Button(Say("chess.yes-resign"), RESIGN, look="lose"), Button(Say("chess.play-on"), PLAY_ON)
    if view.board.offer == 1 - view.seat:
        return Button(Say("chess.accept-draw"), ACCEPT_DRAW), Button(Say("chess.play-on"), DECLINE_DRAW)
    return USUAL_BUTTONS


def _move_list(sheet: Sheet) -> tuple[Fact, ...]:
    numbers = range((len(sheet.moves) + 1) // 2)[-MOVES_LISTED:]
    return tuple(_move_row(n + 1, sheet.moves[2 * n : 2 * n + 2]) for n in numbers)


@remembered  # it stays in the list for eight moves
def _move_row(number: int, moves: tuple[str, ...]) -> Fact:
    return Fact(f"{number}.", with_figures("  ".join(moves)))


def _cues(view: MatchView[Sheet], checked: bool, sounds: ChessSounds) -> Iterator[Cue]:
    sheet, lands_ms = view.board, view.table.moved_ms + SLIDE_MS
    if sheet.offer is not None:
        yield Cue(sheet.offer_ms, sounds.offer)
    if sheet.last:
        yield Cue(lands_ms, sounds.move if taken_square(sheet.before, sheet.last) is None else sounds.capture)
        if sheet.last[2]:
            yield Cue(lands_ms, sounds.promote)
        if checked:
            yield Cue(lands_ms + 80, sounds.check)
