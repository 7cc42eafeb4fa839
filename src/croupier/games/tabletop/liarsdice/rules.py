from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import chain

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Move, Ms, Seat
from croupier.core.scene import Art, Scene
from croupier.core.words import Say, Words
from croupier.games.tabletop.liarsdice import art, board
from croupier.games.tabletop.liarsdice.cups import SHOWDOWN_MS, Bid, Cups, Showdown, likelihood, matching
from croupier.games.tabletop.liarsdice.settings import LiarsDiceSettings
from croupier.kit.tabletop.dice import FACES
from croupier.tabletop import PICK, Match, MatchGame, MatchView, Table

UNLIKELY = Fraction(2, 5)


class LiarsDice(MatchGame[LiarsDiceSettings, Cups]):
    state_type = Match[Cups]

    def rule_arguments(self) -> Mapping[str, Words | int]:
        ones = Say("liarsdice.ones-wild" if self.config.ones_wild else "liarsdice.ones-plain")
        return {**super().rule_arguments(), "dice": self.config.dice, "ones": ones}

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def begin(self, table: Table, chance: Chance) -> Match[Cups]:
        return _roll(Match(table, Cups((self.config.dice,) * table.seats)), table.first, chance)

    def legal(self, view: MatchView[Cups]) -> Sequence[str]:
        raises, face = view.board.raises(), view.board.face_in_hand(view.picked)
        bids = [f"bid {bid.amount} {face}" for bid in raises if bid.face == face]
        picks = [f"{PICK} {other}" for other in view.board.open_faces() if other != face]
        return bids + picks + (["call"] if view.board.bids else [])

    def automatic(self, view: MatchView[Cups], chance: Chance) -> str:
        cups, raises = view.board, view.board.raises()
        if not raises or (cups.bids and self.likelihood(view, cups.bids[-1]) < UNLIKELY):
            return "call"
        return f"bid {raises[0].amount} {raises[0].face}"

    def likelihood(self, view: MatchView[Cups], bid: Bid) -> Fraction:
        return likelihood(bid, view.hand, sum(view.board.counts), self.config.ones_wild)

    def apply(self, match: Match[Cups], seat: Seat, move: Move, chance: Chance) -> Match[Cups]:
        cups = match.board
        if move.verb == "bid":
            amount, face = map(int, move.arg.split())
            return match.then(replace(cups, bids=(*cups.bids, Bid(amount, face, seat))), cups.from_seat(seat + 1))
        bid = cups.bids[-1]
        loser = seat if matching(chain(*match.hands), bid.face, self.config.ones_wild) >= bid.amount else bid.seat
        counts = tuple(count - (other == loser) for other, count in enumerate(cups.counts))
        cups = replace(cups, counts=counts, showdown=Showdown(seat, loser, match.hands, match.table.moved_ms))
        if len(cups.still_in()) == 1:
            return match.ending(cups, cups.still_in(), "liarsdice.last-dice", SHOWDOWN_MS)
        return match.then(cups, after_ms=SHOWDOWN_MS)

    def carry_on(self, match: Match[Cups], chance: Chance) -> Match[Cups]:
        assert match.board.showdown
        return _roll(match, match.board.showdown.loser, chance)

    def forfeit(self, match: Match[Cups], seat: Seat, now: Ms, chance: Chance) -> Match[Cups]:
        """The rest play on. The bids counted on the leaver's dice, so a round in progress is rolled again."""
        if not match.board.counts[seat]:
            return match
        counts = tuple(0 if other == seat else count for other, count in enumerate(match.board.counts))
        match = replace(match, board=replace(match.board, counts=counts))
        if len(match.board.still_in()) == 1:
            return match.forfeited(match.board.still_in(), now)
        return match if match.board.showdown else _roll(match.at(now), match.table.movers[0], chance)

    def picture(self, view: MatchView[Cups]) -> Scene:
        return board.draw(view, self.config)


def _roll(match: Match[Cups], opener: Seat, chance: Chance) -> Match[Cups]:
    cups = Cups(match.board.counts, match.table.moved_ms)
    hands = tuple(tuple(sorted(chance.choice(FACES) for _ in range(count))) for count in cups.counts)
    return replace(match, hands=hands).then(cups, cups.from_seat(opener))
