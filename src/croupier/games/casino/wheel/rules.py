from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from croupier.core.chance import Chance
from croupier.core.game import Ms, Setup
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent
from croupier.games.casino.wheel import art, board
from croupier.games.casino.wheel.settings import WheelSettings
from croupier.kit.braking import resting_place
from croupier.kit.oneshot import OneShot, ShotView
from croupier.kit.weights import by_multiple, whole_weights


class Wheel(OneShot[WheelSettings]):
    trigger = "spin"

    @cached_property
    def _chances(self) -> tuple[Fraction, ...]:
        return self.config.chances()

    @cached_property
    def _weights(self) -> tuple[int, ...]:
        return whole_weights(self._chances)

    @cached_property
    def _top_multiple(self) -> Fraction:
        return max(segment.multiplier for segment in self.config.segments)

    @cached_property
    def _pays(self) -> tuple[Fact, ...]:
        chances = by_multiple([segment.multiplier for segment in self.config.segments], self._chances)
        return tuple(Fact(Multiple(each), Percent(chances[each])) for each in sorted(chances, reverse=True))

    def top_multiple(self, setup: Setup) -> Fraction:
        return self._top_multiple

    def pays(self) -> Sequence[Fact]:
        return self._pays

    def warnings(self) -> Sequence[str]:
        segments = zip(self.config.segments, self._chances, strict=True)
        if (rtp := 100 * sum(each.multiplier * chance for each, chance in segments)) == self.config.rtp:
            return []
        return [f"these segments cannot meet rtp; the wheel returns {float(rtp):.2f}%"]

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self.config.segments)

    def roll(self, pick: str, chance: Chance) -> tuple[int, int]:
        return chance.weighted(self._weights), resting_place(chance, self.config.near_miss)

    def multiple(self, pick: str, result: int) -> Fraction:
        return self.config.segments[result].multiplier

    def motion_ms(self, pick: str) -> Ms:
        return self.config.spin

    def patience_ms(self) -> Ms:
        return self.config.auto_spin

    def idle_ms(self) -> None:
        return None

    def draw(self, view: ShotView) -> Scene:
        return board.draw(view, self._pays, self.config)
