from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from croupier.core.chance import Chance
from croupier.core.game import Ms, Setup
from croupier.core.options import Choice, Option, Pick
from croupier.core.scene import Art, Fact, Scene
from croupier.core.words import Joined, Multiple, Say
from croupier.games.casino.plinko import art, board
from croupier.games.casino.plinko.settings import RISKS, PlinkoSettings
from croupier.kit.colours import block_colour
from croupier.kit.oneshot import OneShot, Shot, ShotView

BLOCKS = {"low": "minecraft:lime_concrete", "medium": "minecraft:orange_concrete", "high": "minecraft:red_concrete"}


class Plinko(OneShot[PlinkoSettings]):
    """A result is the ball's path: one bit for each row, set where it bounces to the right."""

    trigger = "drop"

    @cached_property
    def _slots(self) -> dict[str, tuple[Fraction, ...]]:
        return {risk: self.config.slots(risk) for risk in RISKS}

    @cached_property
    def _slot_words(self) -> dict[str, tuple[Multiple, ...]]:
        return {risk: tuple(map(Multiple, slots)) for risk, slots in self._slots.items()}

    @cached_property
    def _best(self) -> dict[str, Fraction]:
        return {risk: max(slots) for risk, slots in self._slots.items()}

    def options(self) -> Sequence[Option]:
        return (Choice("risk", Say("plinko.risk"), tuple(map(self._pick, RISKS)), menu="user/plinko_risk"),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return self._best[setup.options["risk"]]

    def pays(self) -> Sequence[Fact]:
        return [
            Fact(Say(f"plinko.{risk}"), Joined(Multiple(min(slots)), Multiple(max(slots)), by=" – "))
            for risk, slots in self._slots.items()
        ]

    def art(self) -> Mapping[str, Art]:
        return art.pictures({self._rows(risk) for risk in RISKS})

    def roll(self, pick: str, chance: Chance) -> tuple[int, int]:
        return chance.below(2 ** self._rows(pick)), 0

    def multiple(self, pick: str, result: int) -> Fraction:
        return self._slots[pick][result.bit_count()]

    def motion_ms(self, pick: str) -> Ms:
        return self.config.fall + self._rows(pick) * self.config.hop

    def mark(self, shot: Shot) -> str:
        return str(self.multiple(shot.pick, shot.result))

    def draw(self, view: ShotView) -> Scene:
        return board.draw(view, self._slot_words[view.shot.pick], self.marks(view.shot), self.config)

    def _rows(self, risk: str) -> int:
        return len(self._slots[risk]) - 1

    def _pick(self, risk: str) -> Pick:
        top = Say("plinko.top", multiple=Multiple(self._best[risk]))
        detail = (top, Say("plinko.rows", count=self._rows(risk)))
        return Pick(risk, Say(f"plinko.{risk}"), detail, BLOCKS[risk], colour=block_colour(BLOCKS[risk]))
