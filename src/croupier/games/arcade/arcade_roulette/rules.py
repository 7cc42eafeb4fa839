from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Stake, Times, Traits
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Joined, Multiple, Say, Words
from croupier.games.arcade.arcade_roulette import art, board
from croupier.games.arcade.arcade_roulette.settings import ArcadeRouletteSettings
from croupier.games.arcade.arcade_roulette.sitting import (
    ACROSS,
    AREAS,
    BALLS,
    OTHER_POCKETS,
    POCKETS,
    SQUARE,
    Ball,
    Sitting,
    price,
    version_1_price,
)
from croupier.kit.arcade import Seen, coins

WEEK = 7
BACKINGS = {area: Offer(f"back {area}", selects=True) for area in AREAS}


class ArcadeRoulette(Game[ArcadeRouletteSettings, Sitting, Seen[Sitting]]):
    state_type = Sitting
    version = 2
    traits = Traits(facts=("day",))

    def price(self, area: int, filled: Collection[int]) -> Fraction:
        return price(area, filled, self.config.rtp)

    def top_payout(self, setup: Setup, stakes: Mapping[str, int], coin: int) -> int:
        """Each ball that has been paid for wins on a single square."""
        prices = (self.price(SQUARE, OTHER_POCKETS[:down]) for down in range(BALLS))
        return sum(int(stakes.get(f"ball{down}", 0) * each) for down, each in enumerate(prices))

    def pays(self) -> Sequence[Fact]:
        def prices(area: int) -> Words:
            pockets = sorted(AREAS[area])
            return Joined(*(Multiple(self.price(area, pockets[:down])) for down in range(len(pockets))), by=" → ")

        kinds = {"colour": ACROSS, "creature": 1, "square": ACROSS + 1}
        return [Fact(Say(f"arcade-roulette.kinds.{kind}"), prices(area)) for kind, area in kinds.items()]

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"service": coins(self.config.service_day_bet)}

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def start(self, setup: Setup, chance: Chance) -> Sitting:
        service_day = setup.facts.get("day", 0) % WEEK == WEEK - 1
        right = self.config.service_day_bet if service_day else self.config.right_table_bet
        return Sitting((self.config.left_table_bet, right), service_day)

    def play(self, state: Sitting, seat: Seat, move: Move, now: Ms, chance: Chance) -> Sitting:
        if move.verb in ("point", "table"):
            return replace(
                state, table=move.number, phase="betting" if move.verb == "table" else "choosing", moved_ms=now
            )
        if move.verb == "back":
            return replace(state, area=move.number, moved_ms=now)
        if move.verb == "finish":
            return replace(state, phase="over", moved_ms=now)
        filled = state.filled
        pocket = chance.choice([pocket for pocket in range(POCKETS) if pocket not in filled])
        won = self.price(state.area, filled) * (pocket in AREAS[state.area])
        return replace(state, phase="rolling", balls=(*state.balls, Ball(pocket, won, now)), moved_ms=0)

    def selection(self, stored: Sitting, selected: Sitting, seat: Seat) -> Sequence[str]:
        moves = []
        if (selected.phase, selected.table) != (stored.phase, stored.table):
            moves.append(f"{'point' if selected.phase == 'choosing' else 'table'} {selected.table}")
        if selected.area != stored.area:
            moves.append(f"back {selected.area}")
        return moves

    def wake_at(self, state: Sitting) -> Ms | None:
        return state.balls[-1].thrown_ms + self.config.spin if state.phase == "rolling" else None

    def wake(self, state: Sitting, now: Ms, chance: Chance) -> Sitting:
        return replace(state, phase="over" if len(state.balls) == BALLS else "betting")

    def can_pause(self, state: Sitting) -> bool:
        return bool(state.balls)

    def leave(self, state: Sitting, seat: Seat, now: Ms, chance: Chance) -> Sitting:
        """A ball that is still rolling counts as landed."""
        return replace(state, phase="over", moved_ms=now)

    def over(self, state: Sitting) -> bool:
        return state.phase == "over"

    def payouts(self, state: Sitting) -> Sequence[Payout]:
        return [Times(0, ball.won, f"ball{index}") for index, ball in enumerate(state.landed) if ball.won]

    def view(self, state: Sitting, seat: Seat | None) -> Seen[Sitting]:
        return Seen(state, seat is not None)

    def secrets(self, state: Sitting, seat: Seat | None) -> Sequence[str]:
        return ()  # a ball is drawn once its stake is taken

    def offers(self, view: Seen[Sitting]) -> Sequence[Offer]:
        state = view.state
        if not view.playing or state.phase in ("rolling", "over"):
            return ()
        if state.phase == "choosing":
            tables = (Offer(f"table {table}", needs=wager, selects=True) for table, wager in enumerate(state.wagers))
            return [*tables, Offer(f"point {1 - state.table}", selects=True)]
        offers = [offer for area, offer in BACKINGS.items() if area != state.area]
        if not AREAS[state.area] <= state.filled:
            offers.append(Offer("spin", Stake(f"ball{len(state.balls)}", amount=state.wager)))
        other = 1 - state.table
        change = Offer(f"table {other}", needs=state.wagers[other], selects=True)
        return [*offers, Offer("finish") if state.balls else change]

    def bet(self, state: Sitting) -> str:
        """The figures are those of single squares. The board names the return of the area that is backed."""
        return ""

    def draw(self, view: Seen[Sitting]) -> Scene:
        return board.draw(view.state, self.config, self.price)


class ArcadeRouletteVersion1(ArcadeRoulette):
    """The rules in which every area paid twelve divided by its free squares."""

    version = 1

    def price(self, area: int, filled: Collection[int]) -> Fraction:
        return version_1_price(area, filled, self.config.rtp)
