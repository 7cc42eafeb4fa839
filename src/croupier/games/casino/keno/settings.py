from fractions import Fraction
from typing import Self

from pydantic import model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Duration, SoundSetting, setting
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import Pay

ROWS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
Row = tuple[Pay, ...]


class Pays(keys.Settings):
    """For each count of numbers picked: what 0 hits pay, then 1 hit, and so on, stake included."""

    one: Row = setting((0, 3.85), "One number picked.")
    two: Row = setting((0, 1.5, 6.6), "Two.")
    three: Row = setting((0, 0, 4, 34), "Three.")
    four: Row = setting((0, 0, 2, 8.5, 83.5), "Four.")
    five: Row = setting((0, 0, 1.2, 4, 20, 300), "Five.")
    six: Row = setting((0, 0, 0, 3.7, 12, 80, 900), "Six.")
    seven: Row = setting((0, 0, 0, 2.1, 7, 30, 250, 1000), "Seven.")
    eight: Row = setting((0, 0, 0, 1.7, 4, 14, 60, 500, 2500), "Eight.")
    nine: Row = setting((0, 0, 0, 1.2, 3, 7.8, 30, 150, 1200, 5000), "Nine.")
    ten: Row = setting((0, 0, 0, 1, 2, 4.5, 20, 80, 475, 2500, 10000), "Ten.")

    @model_validator(mode="after")
    def _rows_are_whole(self) -> Self:
        for picks, name in enumerate(ROWS, 1):
            if (found := len(self.row(picks))) != picks + 1:
                raise BadSetting(f"needs {picks + 1} values, for 0 to {picks} hits, not {found}", name)
        return self

    def row(self, picks: int) -> tuple[Fraction, ...]:
        return tuple(getattr(self, ROWS[picks - 1]))


class KenoSounds(ResultSounds):
    pick: SoundSetting = setting("UI_BUTTON_CLICK|0.4|1.4", "Picking a number.")
    hit: SoundSetting = setting("BLOCK_NOTE_BLOCK_PLING|0.8|0.9", "A ball on a picked number. Each sounds higher.")
    miss: SoundSetting = setting("BLOCK_BAMBOO_HIT|0.7|1", "Any other ball.")


class KenoSettings(keys.GameSettings):
    """Keno: pick up to 10 numbers of 40, and see how many of 10 balls land on them. The return follows from `pays`."""

    icon: keys.ItemId = keys.icon("ENDER_PEARL")
    commands: tuple[keys.CommandName, ...] = keys.commands("keno")
    board: keys.BoardSettings = keys.board("#0d1b3a", "#8b5cf6")
    pays: Pays = setting({}, "For each count of numbers picked: what 0 hits pay, then 1 hit, and so on.")
    quick_pick: int = setting(5, "The size of a ticket that Random fills in when none are picked.", ge=1, le=10)
    pace: Duration = setting("950ms", "Time between two balls.", le=10_000)
    roll: Duration = setting("560ms", "How long a ball rolls to its tile.", ge=20, le=10_000)
    idle: Duration = keys.idle()
    sounds: KenoSounds = keys.sounds()
