from croupier.core.listing import Listing
from croupier.games.casino.liveroulette.rules import LiveRoulette
from croupier.games.casino.liveroulette.settings import LiveRouletteSettings

LISTING = Listing("liveroulette", "casino", LiveRoulette, LiveRouletteSettings, seating="live", shelf="wheels")
