from croupier.core import settings as keys
from croupier.kit.pinball.settings import PinballSettings, time_limit


class SealsSettings(PinballSettings):
    """Seal Splash Pinball: hit the seals as they come up for air."""

    icon: keys.ItemId = keys.icon("COD")
    board: keys.BoardSettings = keys.board("#0f5e9c", "#4cc9f0", width=2.8)
    time: int = time_limit(90)
