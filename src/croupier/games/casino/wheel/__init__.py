from croupier.core.listing import Listing
from croupier.games.casino.wheel.rules import Wheel
from croupier.games.casino.wheel.settings import WheelSettings

LISTING = Listing("wheel", "casino", Wheel, WheelSettings, shelf="wheels")
