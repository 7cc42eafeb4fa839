from fractions import Fraction

from croupier.core import settings as keys
from croupier.core.settings import Duration, Rtp, SoundSetting, setting
from croupier.kit.showing import SmallResultSounds

SIDES = ("heads", "tails")


class CoinflipSounds(SmallResultSounds):
    toss: SoundSetting = setting("ENTITY_EXPERIENCE_ORB_PICKUP|0.7|1.4", "The coin going up.")
    land: SoundSetting = setting("BLOCK_CHAIN_PLACE|0.9|1.6", "The coin landing.")


class CoinflipSettings(keys.GameSettings):
    """Coinflip: call heads or tails, and double the stake."""

    icon: keys.ItemId = keys.icon("SUNFLOWER")
    commands: tuple[keys.CommandName, ...] = keys.commands("coinflip", "cf")
    board: keys.BoardSettings = keys.board("#0b2a33", "#fbbf24", width=2.6)
    rtp: Rtp = setting(97, "Return to player in percent. A call is right with half of this chance.")
    flip: Duration = setting("1.8s", "The coin's time in the air.", ge=200, le=60_000)
    sounds: CoinflipSounds = keys.sounds()

    @property
    def win_chance(self) -> Fraction:
        return self.rtp / 200
