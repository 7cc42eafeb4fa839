from croupier.core.listing import Listing
from croupier.games.arcade.voltorbflip.rules import ZapFlip
from croupier.games.arcade.voltorbflip.settings import ZapFlipSettings

LISTING = Listing(
    "voltorbflip",
    "arcade",
    ZapFlip,
    ZapFlipSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("voltorbflip",),
)
