from croupier.core.listing import Listing
from croupier.games.casino.tower.rules import Tower
from croupier.games.casino.tower.settings import TowerSettings

LISTING = Listing("tower", "casino", Tower, TowerSettings, shelf="cash-out")
