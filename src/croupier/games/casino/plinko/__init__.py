from croupier.core.listing import Listing
from croupier.games.casino.plinko.rules import Plinko
from croupier.games.casino.plinko.settings import PlinkoSettings

LISTING = Listing("plinko", "casino", Plinko, PlinkoSettings, shelf="draws")
