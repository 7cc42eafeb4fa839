from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from croupier.core.chance import Chance
from croupier.core.game import Ms, Setup
from croupier.core.options import Choice, Option, Pick
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent, Say, Words
from croupier.games.casino.coinflip import art, board
from croupier.games.casino.coinflip.settings import SIDES, CoinflipSettings
from croupier.kit.oneshot import OneShot, ShotView
from croupier.kit.weights import happens


class Coinflip(OneShot[CoinflipSettings]):
    @cached_property
    def _win_chance(self) -> Fraction:
        return self.config.win_chance

    def options(self) -> Sequence[Option]:
        picks = (
            Pick(side, Say(f"coinflip.{side}"), (), art.ITEMS[side], f"coinflip/{side}", spot=board.spot(side))
            for side in SIDES
        )
        return (Choice("side", Say("coinflip.call"), tuple(picks)),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return Fraction(2)

    def pays(self) -> Sequence[Fact]:
        pays = Say("draws.with-chance", multiple=Multiple(2), chance=Percent(self.config.win_chance))
        return (Fact(Say("coinflip.right"), pays),)

    def rule_arguments(self) -> Mapping[str, Words | int]:
        return {"chance": Percent(self.config.win_chance)}

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def roll(self, pick: str, chance: Chance) -> tuple[int, int]:
        called = SIDES.index(pick)
        return called if happens(chance, self._win_chance) else 1 - called, 0

    def multiple(self, pick: str, result: int) -> Fraction:
        return Fraction(2 if SIDES[result] == pick else 0)

    def motion_ms(self, pick: str) -> Ms:
        return self.config.flip

    def draw(self, view: ShotView) -> Scene:
        return board.draw(view, self.marks(view.shot), self.config)
