from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times
from croupier.core.options import Option
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Words
from croupier.games.casino.liveroulette import board
from croupier.games.casino.liveroulette.cycle import Cycle, CycleView
from croupier.games.casino.liveroulette.settings import LiveRouletteSettings
from croupier.kit.art import cover, placed
from croupier.kit.roulette import art, bets, table


class LiveRoulette(Game[LiveRouletteSettings, Cycle, CycleView]):
    state_type = Cycle

    def options(self) -> Sequence[Option]:
        return (table.bet_option(self.config.board),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return bets.price(setup.options.get("bet", "0"))

    def pays(self) -> Sequence[Fact]:
        return bets.pay_table()

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"seconds": self.config.betting // 1000}

    def art(self) -> Mapping[str, Art]:
        rotor = art.rotor(self.config.board).svg
        wheel = (placed(art.BOWL, 200, 140, 250), placed(rotor, 200, 140, 209, 30), placed(art.BALL, 200, 68, 14))
        crowd = {"#3b82f6": (48, 130), "#f5a50b": (75, 232), "#a855f7": (352, 130), "#22c55e": (325, 232)}
        chips = (placed(art.chip(fill), x, y, 72) for fill, (x, y) in crowd.items())
        return {**art.pictures(self.config.board), "liveroulette/cover": cover("#ff4d6d", "#4a0d22", *wheel, *chips)}

    def start(self, setup: Setup, chance: Chance) -> Cycle:
        return Cycle(tuple(setup.memory or ()))

    def can_join(self, state: Cycle) -> bool:
        return state.phase == "betting"

    def join(self, state: Cycle, seat: Seat, options: Mapping[str, str], now: Ms) -> Cycle:
        bet = options["bet"]
        return replace(state, bets=(*state.bets, bet), crowd={**state.crowd, bet: state.crowd.get(bet, 0) + 1})

    def play(self, state: Cycle, seat: Seat, move: Move, now: Ms, chance: Chance) -> Cycle:
        raise AssertionError("a bet is made by joining, and no move is ever offered")

    def wake_at(self, state: Cycle) -> Ms | None:
        closes = self.config.betting
        lands = closes + self.config.spin
        return {"betting": closes, "spinning": lands, "result": lands + self.config.pause}.get(state.phase)

    def wake(self, state: Cycle, now: Ms, chance: Chance) -> Cycle:
        if state.phase == "betting":
            number, resting_place = bets.spin(chance, self.config.near_miss)
            return replace(state, phase="spinning", number=number, resting_place=resting_place)
        return replace(state, phase="result" if state.phase == "spinning" else "over")

    def leave(self, state: Cycle, seat: Seat, now: Ms, chance: Chance) -> Cycle:
        """The bet stays on the table, and is paid if it wins."""
        return state

    def idle_ms(self) -> None:
        return None

    def over(self, state: Cycle) -> bool:
        return state.phase == "over"

    def payouts(self, state: Cycle) -> Sequence[Payout]:
        if state.phase in ("betting", "spinning"):
            return ()
        prices = {bet: bets.multiple(bet, state.number) for bet in state.crowd}
        return [Times(seat, prices[bet]) for seat, bet in enumerate(state.bets) if prices[bet]]

    def view(self, state: Cycle, seat: Seat | None) -> CycleView:
        players = len(state.bets)
        named = range(players - 1, max(0, players - self.config.table.names) - 1, -1)
        return CycleView(
            recent=state.recent,
            phase=state.phase,
            bet=state.bets[seat] if seat is not None and seat < players else "",
            players=players,
            latest=tuple((each, state.bets[each]) for each in named),
            crowd=state.crowd,
            number=state.number,
            resting_place=state.resting_place,
        )

    def offers(self, view: CycleView) -> Sequence[Offer]:
        return ()

    def draw(self, view: CycleView) -> Scene:
        return board.draw(view, self.config)

    def memory(self, state: Cycle) -> list[int]:
        """At least one number, since the next spin starts where this one stopped."""
        numbers = state.recent if state.phase == "betting" else (state.number, *state.recent)
        return list(numbers[: max(1, self.config.table.history)])
