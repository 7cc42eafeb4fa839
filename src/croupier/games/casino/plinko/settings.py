from fractions import Fraction
from math import comb
from typing import Any

from pydantic import field_validator

from croupier.core import settings as keys
from croupier.core.settings import Duration, Rtp, SoundSetting, setting
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import Pay

RISKS = ("low", "medium", "high")


def _slots(comment: str, *edge_to_middle: float) -> Any:
    return setting((*edge_to_middle, *edge_to_middle[-2::-1]), comment, min_length=3, max_length=17)


class Risks(keys.Settings):
    """Each lists its slots from left to right. Nine slots, for example, make eight rows of pegs."""

    low: tuple[Pay, ...] = _slots("Small swings.", 10, 3, 1.6, 1.4, 1.1, 1, 0.5)
    medium: tuple[Pay, ...] = _slots("Larger swings.", 33, 11, 4, 2, 1.1, 0.6, 0.3)
    high: tuple[Pay, ...] = _slots("Nearly everything is at the edges.", 170, 24, 8.1, 2, 0.7, 0.2, 0.2)

    @field_validator(*RISKS)
    @classmethod
    def _can_be_won(cls, slots: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
        if not any(slots):
            raise ValueError("needs at least one slot above 0")
        return slots


class PlinkoSounds(ResultSounds):
    peg: SoundSetting = setting("BLOCK_NOTE_BLOCK_XYLOPHONE|0.6|0.8", "A peg. Those nearer an edge sound higher.")


class PlinkoSettings(keys.GameSettings):
    """Plinko: a ball bounces down through pegs, and the slot that it lands in pays."""

    icon: keys.ItemId = keys.icon("SLIME_BALL")
    commands: tuple[keys.CommandName, ...] = keys.commands("plinko")
    board: keys.BoardSettings = keys.board("#1a1030", "#ff3d8b")
    rtp: Rtp = setting(97, "Return to player in percent. Every risk's slots are scaled to meet it.")
    risks: Risks = setting({}, "What the slots pay, relative to each other.")
    fall: Duration = setting("320ms", "The fall onto the first peg.", ge=20, le=10_000)
    hop: Duration = setting("170ms", "Each bounce.", ge=20, le=10_000)
    idle: Duration = keys.idle()
    sounds: PlinkoSounds = keys.sounds()

    def chances(self, risk: str) -> tuple[Fraction, ...]:
        rows = len(getattr(self.risks, risk)) - 1
        return tuple(Fraction(comb(rows, slot), 2**rows) for slot in range(rows + 1))

    def slots(self, risk: str) -> tuple[Fraction, ...]:
        """What each slot really pays."""
        relative: tuple[Fraction, ...] = getattr(self.risks, risk)
        unscaled = sum(pay * chance for pay, chance in zip(relative, self.chances(risk), strict=True))
        return tuple(pay * self.rtp / 100 / unscaled for pay in relative)
