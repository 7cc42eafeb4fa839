from croupier.core.listing import Listing
from croupier.games.casino.hilo.rules import HiLo
from croupier.games.casino.hilo.settings import HiLoSettings

LISTING = Listing("hilo", "casino", HiLo, HiLoSettings, shelf="cash-out")
