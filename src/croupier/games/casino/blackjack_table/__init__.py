from croupier.core.listing import Listing
from croupier.games.casino.blackjack_table.rules import BlackjackTable
from croupier.games.casino.blackjack_table.settings import BlackjackTableSettings

LISTING = Listing(
    "blackjack-table",
    "casino",
    BlackjackTable,
    BlackjackTableSettings,
    seating="table",
    shelf="cards",
    file="blackjack/config.yml",
)
