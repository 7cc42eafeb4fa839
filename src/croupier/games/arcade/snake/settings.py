from croupier.core import settings as keys
from croupier.core.settings import Exact, SoundSetting, setting
from croupier.kit import arcade


class SnakeSounds(arcade.CabinetSounds):
    berry: SoundSetting = setting("ENTITY_ITEM_PICKUP|0.8|1", "Eating a berry.")
    crash: SoundSetting = setting("ENTITY_PLAYER_ATTACK_KNOCKBACK|0.8|0.9", "A crash.")


class SnakeSettings(keys.ArcadeGameSettings):
    """Berry Snake: eat berries and grow, without hitting the hedge or yourself."""

    icon: keys.ItemId = keys.icon("SWEET_BERRIES")
    board: keys.BoardSettings = keys.board("#1f7a4d", "#3ddc97")
    coin_to_play: int = arcade.coin_to_play()
    multiplier: Exact = setting("2.0", "Coins for each berry. The total is rounded down.", ge=0, le=1_000_000)
    sounds: SnakeSounds = keys.sounds()
