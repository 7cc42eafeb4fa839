"""A position and its legal moves.

Squares count from a8 (0) along the ranks to h1 (63). Pieces are letters, in capitals for White.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

EMPTY = "."
NAMES = tuple(file + rank for rank in "87654321" for file in "abcdefgh")
PROMOTIONS = "qrbn"
OWN = {True: frozenset("PNBRQK"), False: frozenset("pnbrqk")}  # by whether the side is White

Ply: TypeAlias = tuple[int, int, str]  # from, to, and what a pawn becomes
Rays: TypeAlias = tuple[tuple[int, ...], ...]


class Position(NamedTuple):
    squares: str = "rnbqkbnr" + "p" * 8 + EMPTY * 32 + "P" * 8 + "RNBQKBNR"
    white: bool = True  # who is to move
    castling: str = "KQkq"
    passed: int = -1  # the square that a pawn has just stepped over


class Castling(NamedTuple):
    king: int
    king_to: int
    rook: int
    rook_to: int


CASTLINGS = {
    "K": Castling(60, 62, 63, 61),
    "Q": Castling(60, 58, 56, 59),
    "k": Castling(4, 6, 7, 5),
    "q": Castling(4, 2, 0, 3),
}
ROOK_MOVES = {each.king_to: (each.rook, each.rook_to) for each in CASTLINGS.values()}
CASTLING_SQUARES = frozenset(square for each in CASTLINGS.values() for square in (each.king, each.rook))


def _rays(steps: Iterable[tuple[int, int]], reach: int) -> tuple[Rays, ...]:
    """For each square, the squares that lie in each direction, nearest first."""

    def ray(square: int, down: int, across: int) -> tuple[int, ...]:
        places = ((square // 8 + down * n, square % 8 + across * n) for n in range(1, reach + 1))
        return tuple(8 * row + column for row, column in places if 0 <= row < 8 and 0 <= column < 8)

    return tuple(tuple(filter(None, (ray(square, *step) for step in steps))) for square in range(64))


def _steps(steps: Iterable[tuple[int, int]]) -> Rays:
    return tuple(tuple(ray[0] for ray in rays) for rays in _rays(steps, 1))


STRAIGHT, DIAGONAL = ((-1, 0), (1, 0), (0, -1), (0, 1)), ((-1, -1), (-1, 1), (1, -1), (1, 1))
SLIDES = {"r": _rays(STRAIGHT, 7), "b": _rays(DIAGONAL, 7), "q": _rays(STRAIGHT + DIAGONAL, 7)}
STEPS = {
    "k": _steps(STRAIGHT + DIAGONAL),
    "n": _steps(((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))),
}
PAWN_TAKES = {True: _steps(DIAGONAL[:2]), False: _steps(DIAGONAL[2:])}
SLIDERS = {True: ((SLIDES["r"], "RQ"), (SLIDES["b"], "BQ")), False: ((SLIDES["r"], "rq"), (SLIDES["b"], "bq"))}


def is_attacked(squares: str, square: int, by_white: bool) -> bool:
    for rays, pieces in SLIDERS[by_white]:
        for ray in rays[square]:
            for other in ray:
                if (piece := squares[other]) != EMPTY:
                    if piece in pieces:
                        return True
                    break
    knight, pawn, king = "NPK" if by_white else "npk"
    for steps, piece in ((STEPS["n"], knight), (PAWN_TAKES[not by_white], pawn), (STEPS["k"], king)):
        for other in steps[square]:
            if squares[other] == piece:
                return True
    return False


def king_of(squares: str, white: bool) -> int:
    return squares.index("K" if white else "k")


def in_check(position: Position) -> bool:
    return is_attacked(position.squares, king_of(position.squares, position.white), not position.white)


def taken_square(squares: str, ply: Ply) -> int | None:
    """Where the piece stands that a move captures. En passant, that is not where the move ends."""
    start, end, _ = ply
    if squares[end] != EMPTY:
        return end
    return start - start % 8 + end % 8 if squares[start] in "Pp" and (end - start) % 8 else None


def rook_move(squares: str, ply: Ply) -> tuple[int, int] | None:
    """The rook's part in a move that castles."""
    return ROOK_MOVES[ply[1]] if squares[ply[0]] in "Kk" and abs(ply[1] - ply[0]) == 2 else None


def after(position: Position, ply: Ply) -> Position:
    (before, white, castling, _), (start, end, promotion) = position, ply
    squares, piece, passed = list(before), before[start], -1
    if piece in "Pp":
        if abs(end - start) == 16:
            passed = (start + end) // 2
        elif promotion:
            piece = promotion.upper() if white else promotion
        elif (taken := taken_square(before, ply)) is not None:
            squares[taken] = EMPTY
    elif rook := rook_move(before, ply):
        squares[rook[0]], squares[rook[1]] = EMPTY, before[rook[0]]
    squares[start], squares[end] = EMPTY, piece
    if castling and (start in CASTLING_SQUARES or end in CASTLING_SQUARES):
        castling = "".join(side for side in castling if not {start, end} & {CASTLINGS[side].king, CASTLINGS[side].rook})
    return Position("".join(squares), not white, castling, passed)


def legal_plies(position: Position) -> list[Ply]:
    """The legal moves. Only one that could leave its king attacked is tried out."""
    squares, white = position.squares, position.white
    king = king_of(squares, white)
    checked = is_attacked(squares, king, not white)
    doubtful = {king, *_pinned(squares, king, white)}

    def is_safe(ply: Ply) -> bool:
        return not is_attacked(after(position, ply).squares, ply[1] if ply[0] == king else king, not white)

    plies = [
        ply
        for ply in _plies(position)
        if not (checked or ply[0] in doubtful or ply[1] == position.passed) or is_safe(ply)
    ]
    return plies if checked else [*plies, *_castlings(position)]


def _plies(position: Position) -> Iterator[Ply]:
    """The moves that each piece has, whatever becomes of its king."""
    squares, own = position.squares, OWN[position.white]
    for start, piece in enumerate(squares):
        if piece not in own:
            continue
        if (kind := piece.lower()) == "p":
            yield from _pawn_plies(position, start)
        elif kind in STEPS:
            for end in STEPS[kind][start]:
                if squares[end] not in own:
                    yield start, end, ""
        else:
            for ray in SLIDES[kind][start]:
                for end in ray:
                    if squares[end] not in own:
                        yield start, end, ""
                    if squares[end] != EMPTY:
                        break


def _pawn_plies(position: Position, start: int) -> list[Ply]:
    squares, white, _, passed = position
    step, home_row, last_row = (-8, 6, 1) if white else (8, 1, 6)
    ends = [end for end in PAWN_TAKES[white][start] if squares[end] in OWN[not white] or end == passed]
    if squares[start + step] == EMPTY:
        ends.append(start + step)
        if start // 8 == home_row and squares[start + 2 * step] == EMPTY:
            ends.append(start + 2 * step)
    return [(start, end, piece) for end in ends for piece in (PROMOTIONS if start // 8 == last_row else ("",))]


def _pinned(squares: str, king: int, white: bool) -> Iterator[int]:
    for rays, pinners in SLIDERS[not white]:
        for ray in rays[king]:
            met = [square for square in ray if squares[square] != EMPTY]
            if len(met) > 1 and squares[met[1]] in pinners:
                yield met[0]


def _castlings(position: Position) -> Iterator[Ply]:
    squares, white = position.squares, position.white
    for side in position.castling:
        king, king_to, rook, rook_to = CASTLINGS[side]
        if side.isupper() != white or squares[min(king, rook) + 1 : max(king, rook)].strip(EMPTY):
            continue
        if not any(is_attacked(squares, square, not white) for square in (rook_to, king_to)):
            yield king, king_to, ""


def is_dead(squares: str) -> bool:
    """Whether neither side has the pieces to give mate."""
    return not (can_mate(squares, True) or can_mate(squares, False))


def can_mate(squares: str, white: bool) -> bool:
    """Whether this side's pieces could give mate, with the other side's help."""
    if any(piece in squares for piece in ("PRQ" if white else "prq")):
        return True
    own = [piece.lower() for piece in squares if piece in OWN[white] and piece not in "Kk"]
    other = {piece.lower() for piece in squares if piece in OWN[not white]}
    if not own:
        return False
    if own == ["n"]:  # the king must be hemmed in by a piece of its own that cannot take the knight
        return bool(other & set("pnbr"))
    if set(own) == {"b"}:
        shades = {(square // 8 + square) % 2 for square, piece in enumerate(squares) if piece in "Bb"}
        return len(shades) == 2 or bool(other & set("pn"))
    return True
