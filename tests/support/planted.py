"""Settings with keys that only seem to be read, for the check of every key to find."""

from typing import NamedTuple

from pydantic import model_validator

from croupier.core.settings import GameSettings, Settings, setting
from croupier.kit.arcade import CabinetSounds


class Limits(Settings):
    most: int = setting(1, "Read.")
    pace: int = setting(1, "Only the state's field of this name is read.")
    checked: int = setting(1, "Only a validator reads it.")
    looked_up: int = setting(1, "A computed name might be this one, or not.")

    @model_validator(mode="after")
    def _check(self) -> "Limits":
        assert self.checked
        return self


class PlantedSettings(GameSettings):
    limits: Limits = setting({}, "Read.")
    spare: Limits = setting({}, "Its model is read, but from the other section.")
    most: int = setting(1, "Only a section's key of this name is read.")
    roll: int = setting(1, "Only other games read a key of this name.")
    sounds: CabinetSounds = setting({}, "The kit reads these, in functions that are not called here.")


class State(NamedTuple):
    pace: int


def play(config: PlantedSettings, name: str) -> object:
    limits = config.limits
    return limits.most, getattr(limits, name), config.sounds, [limits.pace for limits in [State(1)]]
