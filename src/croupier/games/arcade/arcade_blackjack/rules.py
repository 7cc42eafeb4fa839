from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Seat, Setup, Stake, Traits
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Words
from croupier.games.arcade.arcade_blackjack import art, board
from croupier.games.arcade.arcade_blackjack.board import STEP
from croupier.games.arcade.arcade_blackjack.settings import ArcadeBlackjackSettings
from croupier.kit.arcade import MAX_COINS
from croupier.kit.cards.blackjack import top_multiple
from croupier.kit.cards.blackjack_board import pay_table
from croupier.kit.cards.blackjack_deal import Deal, Dealer, Layout, tally


class ArcadeDeal(Deal, frozen=True):
    bet: int = STEP


class ArcadeView(Struct, frozen=True):
    layout: Layout
    bet: int
    seat: Seat | None


class ArcadeBlackjack(Game[ArcadeBlackjackSettings, ArcadeDeal, ArcadeView]):
    state_type = ArcadeDeal
    traits = Traits(pass_move="decline")

    def __init__(self, config: ArcadeBlackjackSettings) -> None:
        super().__init__(config)
        self.dealer = Dealer(config.rules, config.pace)
        self._top_multiple = top_multiple(self.dealer.rules)

    def top_multiple(self, setup: Setup) -> Fraction:
        return self._top_multiple

    def pays(self) -> Sequence[Fact]:
        return pay_table(self.dealer.rules)

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"decks": self.config.decks}

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def start(self, setup: Setup, chance: Chance) -> ArcadeDeal:
        return ArcadeDeal(bet=setup.memory or STEP)

    def play(self, state: ArcadeDeal, seat: Seat, move: Move, now: Ms, chance: Chance) -> ArcadeDeal:
        if state.layout.phase != "betting":
            return self.dealer.play(state, move.verb, now, chance)
        if move.verb == "deal":
            return self.dealer.deal(state, [0], now, chance)
        bet = STEP if move.verb == "clear" else state.bet + (move.number if move.verb == "raise" else -STEP)
        return ArcadeDeal(Layout(since_ms=now), bet=bet)

    def wake_at(self, state: ArcadeDeal) -> Ms | None:
        return state.layout.until_ms

    def wake(self, state: ArcadeDeal, now: Ms, chance: Chance) -> ArcadeDeal:
        return self.dealer.wake(state, now, chance)

    def leave(self, state: ArcadeDeal, seat: Seat, now: Ms, chance: Chance) -> ArcadeDeal:
        if state.layout.phase == "betting":
            return replace(state, layout=Layout("over"))
        return self.dealer.stand_all(state, seat, now, chance)

    def can_pause(self, state: ArcadeDeal) -> bool:
        return state.layout.phase not in ("betting", "over")

    def over(self, state: ArcadeDeal) -> bool:
        return state.layout.phase == "over"

    def payouts(self, state: ArcadeDeal) -> Sequence[Payout]:
        return self.dealer.payouts(state.layout)

    def view(self, state: ArcadeDeal, seat: Seat | None) -> ArcadeView:
        return ArcadeView(state.layout, state.bet, seat)

    def secrets(self, state: ArcadeDeal, seat: Seat | None) -> Sequence[str]:
        return ("hole",)

    def offers(self, view: ArcadeView) -> Sequence[Offer]:
        if view.seat is None or view.layout.phase != "betting":
            return self.dealer.offers(view.layout, view.seat)
        raises = [Offer(f"raise {more}", needs=view.bet + more) for more in art.RAISES if view.bet + more <= MAX_COINS]
        lowers = [Offer("lower"), Offer("clear")] if view.bet > STEP else []
        return [Offer("deal", Stake(amount=view.bet)), *raises, *lowers]

    def draw(self, view: ArcadeView) -> Scene:
        return board.draw(view.layout, view.bet, self.dealer, self.config)

    def tally(self, state: ArcadeDeal, seat: Seat) -> Mapping[str, int]:
        return tally(state.layout, seat)

    def memory(self, state: ArcadeDeal) -> int:
        return state.bet
