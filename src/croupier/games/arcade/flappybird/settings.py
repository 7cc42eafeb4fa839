from typing import Self

from pydantic import model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Exact, SoundSetting, setting
from croupier.kit import arcade


class FlappySounds(arcade.CabinetSounds):
    flap: SoundSetting = setting("ENTITY_PARROT_FLY|0.8|1.3", "A flap.")
    point: SoundSetting = setting("BLOCK_NOTE_BLOCK_PLING|0.6|1.6", "Clearing a gap.")
    crash: SoundSetting = setting("ENTITY_PLAYER_ATTACK_KNOCKBACK|0.8|0.9", "A crash.")


class FlappySettings(keys.ArcadeGameSettings):
    """Flappy Finch: flap through the gaps, a point for each."""

    icon: keys.ItemId = keys.icon("FEATHER")
    board: keys.BoardSettings = keys.board("#58c4f0", "#ffd23f")
    coin_to_play: int = arcade.coin_to_play()
    multiplier: Exact = setting("2.0", "Coins for each point. The total is rounded down.", ge=0, le=1_000_000)
    speed_base: Exact = setting("2.0", "The speed at the start. At 1, the screen passes in 5.6 seconds.", ge=0.1, le=20)
    speed_step: Exact = setting("0.05", "The speed gained with each point.", ge=0, le=20)
    speed_max: Exact = setting("7.0", "The highest speed.", ge=0.1, le=20)
    sounds: FlappySounds = keys.sounds()

    @model_validator(mode="after")
    def _speeds_are_in_order(self) -> Self:
        if self.speed_base > self.speed_max:
            raise BadSetting(f"must be at most speedMax ({float(self.speed_max):g})", "speedBase")
        return self
