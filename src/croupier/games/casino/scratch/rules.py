from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Times
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent, Say
from croupier.games.casino.scratch import art, board
from croupier.games.casino.scratch.card import RUB_MS, STAGGER_MS, TILES, Card, CardView, print_card, winner
from croupier.games.casino.scratch.settings import ScratchSettings

SCRATCHES = tuple(Offer(f"scratch {tile}") for tile in range(TILES))


class Scratch(Game[ScratchSettings, Card, CardView]):
    state_type = Card

    def top_multiple(self, setup: Setup) -> Fraction:
        return max(symbol.multiplier for symbol in self.config.prizes.values())

    def pays(self) -> Sequence[Fact]:
        return [
            Fact(
                board.symbol_name(name),
                Say("draws.with-chance", multiple=Multiple(symbol.multiplier), chance=Percent(chance)),
            )
            for (name, symbol), chance in zip(self.config.prizes.items(), self.config.chances(), strict=True)
        ]

    def warnings(self) -> Sequence[str]:
        prizes = zip(self.config.prizes.values(), self.config.chances(), strict=True)
        rtp = 100 * sum(symbol.multiplier * chance for symbol, chance in prizes)
        return [f"the prizes are too low for rtp: the return is {float(rtp):.2f}%"] if rtp < self.config.rtp else []

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def auto_moves(self, setup: Setup) -> Sequence[str]:
        return ("all",)

    def start(self, setup: Setup, chance: Chance) -> Card:
        return Card(print_card(self.config, chance))

    def play(self, state: Card, seat: Seat, move: Move, now: Ms, chance: Chance) -> Card:
        scratched = dict(state.scratched)
        tiles = [tile for tile in range(TILES) if tile not in scratched] if move.verb == "all" else [move.number]
        fresh = ((tile, now + order * STAGGER_MS) for order, tile in enumerate(tiles))
        return replace(state, scratched=(*state.scratched, *fresh))

    def wake_at(self, state: Card) -> Ms | None:
        return state.scratched[-1][1] + RUB_MS if len(state.scratched) == TILES else None

    def wake(self, state: Card, now: Ms, chance: Chance) -> Card:
        return replace(state, ending="paid", ended_ms=now)

    def leave(self, state: Card, seat: Seat, now: Ms, chance: Chance) -> Card:
        return self.idle(state, now, chance) if state.scratched else replace(state, ending="refunded", ended_ms=now)

    def idle(self, state: Card, now: Ms, chance: Chance) -> Card:
        return self.play(state, 0, Move("all"), now, chance)

    def over(self, state: Card) -> bool:
        return bool(state.ending)

    def payouts(self, state: Card) -> Sequence[Payout]:
        if state.ending == "paid" and (name := winner(state.symbols)):
            return (Times(0, self.config.prizes[name].multiplier),)
        return (Times(0, Fraction(1)),) if state.ending == "refunded" else ()

    def view(self, state: Card, seat: Seat | None) -> CardView:
        found = tuple((tile, at_ms, state.symbols[tile]) for tile, at_ms in state.scratched)
        won = winner(state.symbols) if state.ending == "paid" else ""
        return CardView(seat is not None, found, state.ending, state.ended_ms, won)

    def secrets(self, state: Card, seat: Seat | None) -> Sequence[tuple[str, int]]:
        return [("symbols", tile) for tile in range(TILES) if tile not in dict(state.scratched)]

    def offers(self, view: CardView) -> Sequence[Offer]:
        covered = sorted(set(range(TILES)) - {tile for tile, _, _ in view.found})
        if not view.seated or view.ending or not covered:
            return ()
        return [*(SCRATCHES[tile] for tile in covered), Offer("all")]

    def draw(self, view: CardView) -> Scene:
        return board.draw(view, self.config)
