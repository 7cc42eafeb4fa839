from croupier.core.listing import Listing
from croupier.games.arcade.flappybird.rules import Flappy
from croupier.games.arcade.flappybird.settings import FlappySettings

LISTING = Listing(
    "flappybird",
    "arcade",
    Flappy,
    FlappySettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("flappybird",),
    keybinds={"flappybird.flap": ("KEY_SPACE", "KEY_UP", "KEY_W")},
)
