from croupier.core.listing import Listing
from croupier.games.casino.blackjack.rules import Blackjack
from croupier.games.casino.blackjack.settings import BlackjackSettings

LISTING = Listing("blackjack", "casino", Blackjack, BlackjackSettings, shelf="cards")
