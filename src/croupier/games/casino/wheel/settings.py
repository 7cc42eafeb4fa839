from fractions import Fraction
from typing import Annotated

from pydantic import field_validator

from croupier.core import settings as keys
from croupier.core.settings import Duration, Real, Rtp, SoundSetting, setting
from croupier.kit.braking import brake_setting, near_miss_setting
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import LIST_OR_SECTIONS, Pay, Positive, shares

PAYING = (
    (25, 1, "GOLD_BLOCK"),
    (1.5, 16, "LIME_CONCRETE"),
    (3, 8, "ORANGE_CONCRETE"),
    (2, 12, "LIGHT_BLUE_CONCRETE"),
    (10, 2, "RED_CONCRETE"),
    (1.5, 16, "LIME_CONCRETE"),
    (5, 4, "PURPLE_CONCRETE"),
    (2, 12, "LIGHT_BLUE_CONCRETE"),
)
SEGMENTS = tuple(
    {"label": "", "multiplier": multiplier, "weight": weight, "block": block}
    for paying in PAYING
    for multiplier, weight, block in (paying, (0, 15, "GRAY_CONCRETE"))
)


class Segment(keys.Settings):
    label: str = setting("", "What is written on it. Empty writes the multiplier.")
    multiplier: Pay = setting(0, "What it pays, stake included. 0 loses.")
    weight: Positive = setting(1, "Its share of the spins.")
    block: keys.ItemId = setting("GRAY_CONCRETE", "The block whose colour it takes.")


class WheelSounds(ResultSounds):
    spin: SoundSetting = setting("ENTITY_BREEZE_WIND_BURST|0.5|1.2", "Setting the wheel going.")
    tick: SoundSetting = setting("BLOCK_NOTE_BLOCK_HAT|0.7|1.2", "A peg passing the pointer.")


class WheelSettings(keys.GameSettings):
    """Wheel of Fortune: one spin, and the segment under the pointer pays."""

    icon: keys.ItemId = keys.icon("CLOCK")
    commands: tuple[keys.CommandName, ...] = keys.commands("wheel", "fortune")
    board: keys.BoardSettings = keys.board("#24103a", "#f472b6")
    rtp: Rtp = setting(96, "Return to player in percent. The weights of the losing segments are scaled to meet it.")
    segments: Annotated[tuple[Segment, ...], LIST_OR_SECTIONS] = setting(
        SEGMENTS, "Clockwise from the top.", min_length=2, max_length=48
    )
    spin: Duration = setting("7.5s", "How long it spins.", ge=200, le=60_000)
    turns: int = setting(3, "The whole turns that it makes.", ge=1, le=20)
    brake: Real = brake_setting(3.4)
    near_miss: Real = near_miss_setting()
    auto_spin: Duration = setting("20s", "A wheel that nobody spins starts by itself after this long.")
    sounds: WheelSounds = keys.sounds()

    @field_validator("segments")
    @classmethod
    def _can_be_won(cls, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
        if not any(segment.multiplier for segment in segments):
            raise ValueError("needs at least one segment with a multiplier above 0")
        return segments

    def chances(self) -> tuple[Fraction, ...]:
        """The losing segments fill whatever weight `rtp` leaves, which may be none."""
        paid = sum(each.weight * each.multiplier for each in self.segments)
        paying = sum(each.weight for each in self.segments if each.multiplier)
        losing = sum(each.weight for each in self.segments if not each.multiplier)
        spare = max(Fraction(0), paid * 100 / self.rtp - paying)
        return shares([each.weight if each.multiplier else each.weight * spare / losing for each in self.segments])
