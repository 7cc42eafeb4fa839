from croupier.core.listing import Listing
from croupier.games.arcade.snake.rules import Snake
from croupier.games.arcade.snake.settings import SnakeSettings

LISTING = Listing(
    "snake",
    "arcade",
    Snake,
    SnakeSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("snake",),
    keybinds={
        "snake.start": ("KEY_SPACE", "KEY_ENTER"),
        "snake.up": ("KEY_UP", "KEY_W"),
        "snake.down": ("KEY_DOWN", "KEY_S"),
        "snake.left": ("KEY_LEFT", "KEY_A"),
        "snake.right": ("KEY_RIGHT", "KEY_D"),
    },
)
