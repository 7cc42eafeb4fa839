from croupier.core.listing import Listing
from croupier.games.casino.slots.rules import Slots
from croupier.games.casino.slots.settings import SlotsSettings

LISTING = Listing("slots", "casino", Slots, SlotsSettings, shelf="wheels")
