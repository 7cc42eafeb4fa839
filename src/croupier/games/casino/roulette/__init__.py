from croupier.core.listing import Listing
from croupier.games.casino.roulette.rules import Roulette
from croupier.games.casino.roulette.settings import RouletteSettings

LISTING = Listing("roulette", "casino", Roulette, RouletteSettings, shelf="wheels")
