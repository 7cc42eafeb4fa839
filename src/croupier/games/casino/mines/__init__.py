from croupier.core.listing import Listing
from croupier.games.casino.mines.rules import Mines
from croupier.games.casino.mines.settings import MinesSettings

LISTING = Listing("mines", "casino", Mines, MinesSettings, shelf="cash-out")
