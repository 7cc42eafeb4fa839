from croupier.core import settings as keys
from croupier.core.settings import Duration, Rtp, SoundSetting, setting
from croupier.kit.cards import dealing
from croupier.kit.showing import ResultSounds


class HiLoSounds(ResultSounds):
    card: SoundSetting = dealing.card_sound()
    right: SoundSetting = setting("BLOCK_NOTE_BLOCK_CHIME|0.8|0.8", "A right call. Each one in a row sounds higher.")


class HiLoSettings(keys.GameSettings):
    """Hi-Lo: call each card higher or lower than the last, for a growing multiplier."""

    icon: keys.ItemId = keys.icon("SPECTRAL_ARROW")
    commands: tuple[keys.CommandName, ...] = keys.commands("hilo", "highlow")
    board: keys.BoardSettings = keys.board("#171235", "#a78bfa")
    rtp: Rtp = setting(97, "Return to player in percent, whatever the calls and wherever the player stops.")
    pace: Duration = dealing.pace("550ms")
    idle: Duration = keys.idle()
    sounds: HiLoSounds = keys.sounds()
