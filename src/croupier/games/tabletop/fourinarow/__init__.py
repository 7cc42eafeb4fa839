from croupier.core.listing import Listing
from croupier.games.tabletop.fourinarow.rules import FourInARow
from croupier.games.tabletop.fourinarow.settings import FourInARowSettings

LISTING = Listing("fourinarow", "tabletop", FourInARow, FourInARowSettings, seating="match", shelf="boards")
