from croupier.core.listing import Listing
from croupier.games.casino.baccarat.rules import Baccarat
from croupier.games.casino.baccarat.settings import BaccaratSettings

LISTING = Listing("baccarat", "casino", Baccarat, BaccaratSettings, shelf="cards")
