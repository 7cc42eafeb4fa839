from croupier.core.listing import Listing
from croupier.games.casino.doubleornothing.rules import DoubleOrNothing
from croupier.games.casino.doubleornothing.settings import DoubleOrNothingSettings

LISTING = Listing("doubleornothing", "casino", DoubleOrNothing, DoubleOrNothingSettings, stake="item", shelf="cash-out")
