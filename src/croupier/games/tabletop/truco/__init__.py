from croupier.core.listing import Listing
from croupier.games.tabletop.truco.rules import Truco
from croupier.games.tabletop.truco.settings import TrucoSettings

LISTING = Listing("truco", "tabletop", Truco, TrucoSettings, seating="match", shelf="boards")
