from croupier.core.listing import Listing
from croupier.games.casino.coinflip.rules import Coinflip
from croupier.games.casino.coinflip.settings import CoinflipSettings

LISTING = Listing("coinflip", "casino", Coinflip, CoinflipSettings, shelf="wheels")
