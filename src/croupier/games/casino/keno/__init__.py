from croupier.core.listing import Listing
from croupier.games.casino.keno.rules import Keno
from croupier.games.casino.keno.settings import KenoSettings

LISTING = Listing("keno", "casino", Keno, KenoSettings, shelf="draws")
