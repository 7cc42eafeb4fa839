from typing import Self

from pydantic import model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Duration, Rtp, SoundSetting, setting


class MinesSounds(keys.Settings):
    safe: SoundSetting = setting("BLOCK_AMETHYST_BLOCK_CHIME|1|0.8", "A safe tile. Each one in a row sounds higher.")
    mine: SoundSetting = setting("ENTITY_GENERIC_EXPLODE|0.6|1", "A mine.")
    cash_out: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.2", "Cashing out.")


class MinesSettings(keys.GameSettings):
    """Mines: turn over tiles for a growing multiplier, and stop before finding a mine."""

    icon: keys.ItemId = keys.icon("TNT")
    commands: tuple[keys.CommandName, ...] = keys.commands("mines")
    board: keys.BoardSettings = keys.board("#0f212e", "#22c55e", width=2.6)
    rtp: Rtp = setting(97, "Return to player in percent, wherever the player stops.")
    min_mines: int = setting(1, "The fewest mines that a player may choose.", ge=1, le=24)
    max_mines: int = setting(24, "The most mines that a player may choose.", ge=1, le=24)
    idle: Duration = keys.idle()
    sounds: MinesSounds = keys.sounds()

    @model_validator(mode="after")
    def _range_is_in_order(self) -> Self:
        if self.min_mines > self.max_mines:
            raise BadSetting(f"must be at most max-mines ({self.max_mines})", "min-mines")
        return self
