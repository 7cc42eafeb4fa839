from croupier.core import settings as keys
from croupier.kit.pinball.settings import PinballSettings, time_limit


class ManorSettings(PinballSettings):
    """Spooky Manor Pinball: three waves of ghosts."""

    icon: keys.ItemId = keys.icon("JACK_O_LANTERN")
    board: keys.BoardSettings = keys.board("#2a1457", "#b98bff", width=2.8)
    time: int = time_limit(90)
