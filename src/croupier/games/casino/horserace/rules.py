from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from croupier.core.chance import Chance
from croupier.core.game import Ms, Setup
from croupier.core.options import Choice, Option, Pick
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Multiple, Percent, Say
from croupier.games.casino.horserace import art, board
from croupier.games.casino.horserace.settings import HorseRaceSettings
from croupier.kit.oneshot import OneShot, ShotView
from croupier.kit.race import STORIES
from croupier.kit.weights import whole_weights


class HorseRace(OneShot[HorseRaceSettings]):
    """A pick is a lane's number, from 1. A result is the winning lane's index."""

    @cached_property
    def _weights(self) -> tuple[int, ...]:
        return whole_weights(self.config.chances())

    @cached_property
    def _odds(self) -> tuple[Fraction, ...]:
        return tuple(self.config.odds(lane) for lane in range(len(self.config.horses)))

    def options(self) -> Sequence[Option]:
        picks = tuple(self._pick(lane) for lane in range(len(self.config.horses)))
        return (Choice("horse", Say("horserace.horse"), picks, menu="user/horserace_pick"),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return self._odds[int(setup.options["horse"]) - 1]

    def pays(self) -> Sequence[Fact]:
        prices = (
            Say("draws.with-chance", multiple=Multiple(self.config.odds(lane)), chance=Percent(chance, 1))
            for lane, chance in enumerate(self.config.chances())
        )
        return [Fact(horse.label, price) for horse, price in zip(self.config.horses, prices, strict=True)]

    def warnings(self) -> Sequence[str]:
        short = (horse.name for lane, horse in enumerate(self.config.horses) if self.config.odds(lane) < 1)
        return [f"{name} is such a favourite that its win pays less than the stake" for name in short]

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self.config.horses)

    def roll(self, pick: str, chance: Chance) -> tuple[int, int]:
        return chance.weighted(self._weights), chance.cosmetic(STORIES)

    def multiple(self, pick: str, result: int) -> Fraction:
        return self._odds[result] if result == int(pick) - 1 else Fraction(0)

    def motion_ms(self, pick: str) -> Ms:
        return self.config.gates + self.config.race

    def draw(self, view: ShotView) -> Scene:
        return board.draw(view, self.config)

    def _pick(self, lane: int) -> Pick:
        horse = self.config.horses[lane]
        detail = (
            Say("draws.pays-detail", multiple=Multiple(self.config.odds(lane))),
            Say("draws.chance-detail", chance=Percent(self.config.chances()[lane], 1)),
        )
        picture, spot = art.horse_name(horse), board.lane_spot(lane)
        return Pick(str(lane + 1), horse.label, detail, horse.block, picture, spot=spot, alias=horse.name)
