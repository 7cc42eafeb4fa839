from croupier.core.listing import Listing
from croupier.games.arcade.arcade_blackjack.rules import ArcadeBlackjack
from croupier.games.arcade.arcade_blackjack.settings import ArcadeBlackjackSettings

LISTING = Listing(
    "arcade-blackjack",
    "arcade",
    ArcadeBlackjack,
    ArcadeBlackjackSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("blackjack",),
    screens=("blackjack",),
)
