from croupier.core.listing import Listing
from croupier.games.arcade.blockstacker.rules import BlockStacker
from croupier.games.arcade.blockstacker.settings import StackerSettings

LISTING = Listing(
    "blockstacker",
    "arcade",
    BlockStacker,
    StackerSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("blockstacker",),
    keybinds={
        "blockstacker.stop": ("KEY_SPACE", "KEY_ENTER"),
        "blockstacker.take": ("KEY_LEFT", "KEY_A"),
        "blockstacker.continue": ("KEY_RIGHT", "KEY_D"),
    },
)
