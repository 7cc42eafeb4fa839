from collections.abc import Mapping, Sequence

from croupier.core.chance import Chance
from croupier.core.game import Move, Seat
from croupier.core.scene import Art, Scene
from croupier.games.tabletop.gomoku import art, board
from croupier.games.tabletop.gomoku.settings import GomokuSettings
from croupier.games.tabletop.gomoku.stones import FINEST_PRESSED, Stones, completing, fives
from croupier.tabletop import CLOCKS, PICK, Match, MatchGame, MatchView, Table


class Gomoku(MatchGame[GomokuSettings, Stones]):
    state_type = Match[Stones]
    suggested_clocks = CLOCKS

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def begin(self, table: Table, chance: Chance) -> Match[Stones]:
        return Match(table, Stones(self.config.board.size))

    def legal(self, view: MatchView[Stones]) -> Sequence[str]:
        free = view.board.free()
        aims = [f"{PICK} {point}" for point in free if point != view.picked] if view.board.size > FINEST_PRESSED else []
        return [f"place {point}" for point in free] + aims

    def automatic(self, view: MatchView[Stones], chance: Chance) -> str:
        size, (own, other) = view.board.size, view.board.sides()
        points = completing(size, own, other) or completing(size, other, own) or view.board.beside()
        return f"place {chance.choice(points)}"

    def apply(self, match: Match[Stones], seat: Seat, move: Move, chance: Chance) -> Match[Stones]:
        size, (own, _) = match.board.size, match.board.sides()
        winning = fives(size, own, move.number)
        stones = Stones(size, (*match.board.played, move.number), winning)
        if winning:
            return match.ending(stones, (seat,), "gomoku.five", after_ms=1500)
        if len(stones.played) == size**2:
            return match.ending(stones, (), "tabletop.full-board")
        return match.then(stones, 1 - seat)

    def picture(self, view: MatchView[Stones]) -> Scene:
        return board.draw(view, self.config)
