from croupier.core.listing import Listing
from croupier.games.arcade.slotmachine.rules import SlotMachine
from croupier.games.arcade.slotmachine.settings import SlotMachineSettings

LISTING = Listing(
    "slotmachine",
    "arcade",
    SlotMachine,
    SlotMachineSettings,
    stake="offered",
    shelf="cabinets",
    file="arcade/config.yml",
    section=("slotmachine",),
    keybinds={
        "slotmachine.action": ("KEY_SPACE", "KEY_ENTER"),
        "slotmachine.bet": ("KEY_DOWN", "KEY_S"),
        "slotmachine.bet_max": ("KEY_UP", "KEY_W"),
    },
)
