"""The score sheet: the position, the moves that led to it, and what a draw depends on."""

from functools import lru_cache
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.game import Ms, Seat
from croupier.core.memo import remembered
from croupier.games.tabletop.chess.notation import algebraic, uci
from croupier.games.tabletop.chess.position import Ply, Position, after, in_check, legal_plies, taken_square

SLIDE_MS = 220
OPENING = Position()
OFFER_DRAW, ACCEPT_DRAW, DECLINE_DRAW = "offer-draw", "accept-draw", "decline-draw"
RESIGN, ASK_RESIGN, PLAY_ON = "resign", "ask-resign", "play-on"
PLAYING, ASKED = (0,), (1,)  # a seat's hand: whether it is being asked if it means to resign, which only it may know


@lru_cache(maxsize=1024)  # the rules, the offers and the scene all ask about the same position
def plies_of(position: Position) -> dict[str, Ply]:
    """The legal moves, by the way that they are offered."""
    return {_offered(ply): ply for ply in legal_plies(position)}


@remembered
def _offered(ply: Ply) -> str:
    return f"move {uci(ply)}"


def fingerprint(position: Position) -> int:
    """Equal for positions that count as a repetition. A double step matters only while it can be captured."""
    squares, white, castling, passed = position
    takes = passed >= 0 and any(end == passed and squares[at] in "Pp" for at, end, _ in plies_of(position).values())
    return int.from_bytes(blake2b(f"{squares}{white}{castling}{takes and passed}".encode(), digest_size=6).digest())


def promoting(start: int, end: int) -> int:
    """The number of the pick that takes a pawn to the last rank, and asks what it becomes."""
    return 64 * (1 + end) + start


def read_pick(picked: int | None) -> tuple[int | None, int | None]:
    """The square of the piece in hand, and the square that it is being promoted on."""
    return (None, None) if picked is None else (picked % 64, picked // 64 - 1 if picked >= 64 else None)


class Sheet(Struct, frozen=True):
    position: Position = OPENING
    before: str = ""  # the squares before the last move
    last: Ply | None = None
    moves: tuple[str, ...] = ()
    seen: tuple[int, ...] = (fingerprint(OPENING),)  # every position since the last capture or pawn move
    offer: Seat | None = None  # who offers a draw
    offer_ms: Ms = 0
    offered_after: tuple[int, int] = (-2, -2)  # how many moves had been made at each seat's last offer

    @property
    def quiet_moves(self) -> int:
        return len(self.seen) - 1

    def played(self, ply: Ply) -> "Sheet":
        squares, position = self.position.squares, after(self.position, ply)
        sign = "" if not in_check(position) else "+" if plies_of(position) else "#"
        written = algebraic(self.position, ply, list(plies_of(self.position).values())) + sign
        is_quiet = squares[ply[0]] not in "Pp" and taken_square(squares, ply) is None
        seen = (*(self.seen if is_quiet else ()), fingerprint(position))
        return replace(self, position=position, before=squares, last=ply, moves=(*self.moves, written), seen=seen)

    def draw_moves(self, seat: Seat) -> tuple[str, ...]:
        """A seat may offer a draw once a move, so that offers cannot be used to pester."""
        if self.offer is None:
            return (OFFER_DRAW,) if len(self.moves) >= self.offered_after[seat] + 2 else ()
        return () if self.offer == seat else (ACCEPT_DRAW, DECLINE_DRAW)
