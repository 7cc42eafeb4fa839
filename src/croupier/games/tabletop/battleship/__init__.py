from croupier.core.listing import Listing
from croupier.games.tabletop.battleship.rules import Battleship
from croupier.games.tabletop.battleship.settings import BattleshipSettings

LISTING = Listing("battleship", "tabletop", Battleship, BattleshipSettings, seating="match", shelf="boards")
