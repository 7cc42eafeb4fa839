from croupier.core.listing import Listing
from croupier.games.arcade.voltorbflip.rules import ThunderFlip
from croupier.games.arcade.voltorbflip.settings import ThunderFlipSettings

LISTING = Listing(
    "voltorbflip",
    "arcade",
    ThunderFlip,
    ThunderFlipSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("voltorbflip",),
)
