from croupier.core import settings as keys
from croupier.core.settings import SoundSetting, setting
from croupier.kit import arcade


class SlotMachineSounds(arcade.CabinetSounds):
    spin: SoundSetting = setting("BLOCK_LEVER_CLICK|0.8|0.8", "The reels start.")
    stop: SoundSetting = setting("BLOCK_NOTE_BLOCK_HAT|0.9|0.9", "A reel stops. Each one sounds higher.")
    replay: SoundSetting = setting("BLOCK_NOTE_BLOCK_FLUTE|0.8|1.3", "A replay.")


class SlotMachineSettings(keys.ArcadeGameSettings):
    """Spark Slots: three reels that the player stops, with replays and Reel Time."""

    icon: keys.ItemId = keys.icon("BLAZE_ROD")
    board: keys.BoardSettings = keys.board("#3a2370", "#ffd23f")
    coin_to_play: int = setting(
        1,
        "The price of each of a spin's one to three bet units. 0 is free play, with the same prizes.",
        ge=0,
        le=arcade.MAX_COINS,
    )
    sounds: SlotMachineSounds = keys.sounds()
