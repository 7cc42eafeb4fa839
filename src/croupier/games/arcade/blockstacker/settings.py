from typing import Any

from croupier.core import settings as keys
from croupier.core.settings import SoundSetting, setting
from croupier.kit import arcade

FRAME_MS = 20
SHORTEST_STEP_MS = 50  # Minecraft reports keys this often, so a quicker block could pass a column between two reports
LOWER_ROW_FRAMES = (10, 9, 8, 7, 5)


def _prize(row: int, coins: int) -> Any:
    return setting(coins, f"The coins for stacking row {row}.", ge=0, le=arcade.MAX_COINS)


def _frames(row: int, frames: int) -> Any:
    comment = (
        f"Frames of {FRAME_MS} ms that row {row} rests on each column. It never rests under {SHORTEST_STEP_MS} ms."
    )
    return setting(frames, comment, ge=1, le=100)


class StackerSounds(arcade.CabinetSounds):
    count: SoundSetting = setting("BLOCK_NOTE_BLOCK_BIT|0.7|0.9", "A prize is offered.")
    stack: SoundSetting = setting("BLOCK_NOTE_BLOCK_PLING|0.7|0.9", "A row that lands. Each sounds higher.")
    slip: SoundSetting = setting("BLOCK_GLASS_BREAK|0.5|1.2", "Blocks that fall off.")


class StackerSettings(keys.ArcadeGameSettings):
    """Block Stacker: stop each sliding row on top of the last."""

    icon: keys.ItemId = keys.icon("SLIME_BLOCK")
    board: keys.BoardSettings = keys.board("#2b1b4d", "#ff5d8f", width=2.8)
    coin_to_play: int = arcade.coin_to_play()
    row6_prize: int = _prize(6, 50)
    row7_prize: int = _prize(7, 250)
    row8_prize: int = _prize(8, 1000)
    row6_speed_frames: int = _frames(6, 4)
    row7_speed_frames: int = _frames(7, 3)
    row8_speed_frames: int = _frames(8, 2)
    sounds: StackerSounds = keys.sounds()

    @property
    def prizes(self) -> dict[int, int]:
        """By the number of rows stacked."""
        return {6: self.row6_prize, 7: self.row7_prize, 8: self.row8_prize}

    def step_ms(self, rows_below: int) -> int:
        frames = (*LOWER_ROW_FRAMES, self.row6_speed_frames, self.row7_speed_frames, self.row8_speed_frames)
        return max(SHORTEST_STEP_MS, FRAME_MS * frames[rows_below])
