from croupier.core.listing import Listing
from croupier.games.casino.machine.floor import with_machine_files
from croupier.games.casino.machine.rules import VideoSlot
from croupier.games.casino.machine.settings import MachineSettings

LISTING = Listing("machine", "casino", VideoSlot, MachineSettings, shelf="wheels", complete=with_machine_files)
