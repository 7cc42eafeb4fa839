from croupier.core import settings as keys
from croupier.kit.pinball.settings import PinballSettings, time_limit


class BanditSettings(PinballSettings):
    """Gem Bandit Pinball: knock jewels out of the raccoon's sack, and collect them."""

    icon: keys.ItemId = keys.icon("AMETHYST_SHARD")
    board: keys.BoardSettings = keys.board("#1b2a6b", "#ffd23f", width=2.8)
    time: int = time_limit(60)
