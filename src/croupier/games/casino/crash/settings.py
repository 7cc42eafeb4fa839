from fractions import Fraction

from pydantic import field_validator

from croupier.core import settings as keys
from croupier.core.settings import Duration, Exact, Real, Rtp, SoundSetting, setting


class CrashSounds(keys.Settings):
    countdown: SoundSetting = setting("BLOCK_NOTE_BLOCK_HAT|0.8|1", "Each count on the pad.")
    launch: SoundSetting = setting("ENTITY_FIREWORK_ROCKET_LAUNCH|0.9|0.8", "Lift-off.")
    climb: SoundSetting = setting("BLOCK_NOTE_BLOCK_BIT|0.5|0.8", "Passing a line of the chart. Each sounds higher.")
    cash_out: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.2", "Cashing out.")
    crash: SoundSetting = setting("ENTITY_GENERIC_EXPLODE|0.6|0.9", "The crash.")


class CrashSettings(keys.GameSettings):
    """Crash: a rocket's multiplier climbs until it blows up. Cash out before it does."""

    icon: keys.ItemId = keys.icon("FIREWORK_ROCKET")
    commands: tuple[keys.CommandName, ...] = keys.commands("crash")
    board: keys.BoardSettings = keys.board("#0c1230", "#ff9d2e")
    rtp: Rtp = setting(97, "Return to player in percent, wherever the player cashes out.")
    growth: Real = setting(0.2, "The multiplier is e to the power of growth times seconds.", ge=0.01, le=5)
    max_multiplier: Exact = setting(100, "The highest that the rocket goes. Reaching it cashes out.")
    launch: Duration = setting("1.6s", "The countdown before lift-off.", le=60_000)
    after_speed: Real = setting(4, "How many times faster the rocket flies on after a cash-out.", ge=1, le=100)
    after_max: Duration = setting("2.5s", "The longest that it flies on after a cash-out.", le=60_000)
    idle: Duration = keys.idle("90s")
    sounds: CrashSounds = keys.sounds()

    @field_validator("max_multiplier")
    @classmethod
    def _in_hundredths(cls, top: Fraction) -> Fraction:
        if not Fraction(101, 100) <= top <= 1_000_000 or (top * 100).denominator != 1:
            raise ValueError("must be from 1.01 to 1000000, with at most two decimals")
        return top

    @property
    def top(self) -> int:
        return int(self.max_multiplier * 100)
