from croupier.core.listing import Listing
from croupier.games.tabletop.liarsdice.rules import LiarsDice
from croupier.games.tabletop.liarsdice.settings import LiarsDiceSettings

LISTING = Listing("liarsdice", "tabletop", LiarsDice, LiarsDiceSettings, seating="match", shelf="boards")
