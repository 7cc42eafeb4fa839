from croupier.core.listing import Listing
from croupier.games.arcade.gacha.lists import complete
from croupier.games.arcade.gacha.rules import Gacha
from croupier.games.arcade.gacha.settings import GachaSettings

LISTING = Listing(
    "gacha",
    "arcade",
    Gacha,
    GachaSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("gacha",),
    keybinds={
        "gacha.confirm": ("KEY_SPACE", "KEY_ENTER"),
        "gacha.bet_up": ("KEY_UP", "KEY_EQUAL"),
        "gacha.bet_down": ("KEY_DOWN", "KEY_MINUS"),
    },
    complete=complete,
)
