from croupier.core import settings as keys
from croupier.kit.pinball.settings import PinballSettings, time_limit


class MolesSettings(PinballSettings):
    """Mole Patch Pinball: one ball for 31 moles and their king."""

    icon: keys.ItemId = keys.icon("CARROT")
    board: keys.BoardSettings = keys.board("#7a4a26", "#ff9f43", width=2.8)
    time: int = time_limit(120)
