from croupier.core import settings as keys
from croupier.core.settings import CamelSettings, SoundSetting, setting
from croupier.kit import arcade


class ThunderFlipSounds(CamelSettings):
    deal: SoundSetting = setting("ITEM_BOOK_PAGE_TURN|0.9|1.2", "A board is dealt.")
    flip: SoundSetting = setting("BLOCK_NOTE_BLOCK_BIT|0.7|0.9", "A card turns over. Twos and threes sound higher.")
    zap: SoundSetting = setting("ENTITY_GENERIC_EXPLODE|0.5|1.6", "A zapper.")
    cleared: SoundSetting = setting("BLOCK_NOTE_BLOCK_CHIME|0.9|1.3", "A board is cleared.")
    prize: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.3", "Cashing out.")


class ThunderFlipSettings(keys.ArcadeGameSettings):
    """Thunder Flip: use the clues to turn over every 2 and 3, and no zapper."""

    icon: keys.ItemId = keys.icon("LIGHTNING_ROD")
    board: keys.BoardSettings = keys.board("#23324f", "#ffd23f", width=2.8)
    coin_to_play: int = arcade.coin_to_play(10)
    sounds: ThunderFlipSounds = keys.sounds()
