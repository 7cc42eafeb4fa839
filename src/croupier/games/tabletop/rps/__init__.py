from croupier.core.listing import Listing
from croupier.games.tabletop.rps.rules import Rps
from croupier.games.tabletop.rps.settings import RpsSettings

LISTING = Listing("rps", "tabletop", Rps, RpsSettings, seating="match", shelf="boards")
