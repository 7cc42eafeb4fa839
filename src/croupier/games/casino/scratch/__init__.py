from croupier.core.listing import Listing
from croupier.games.casino.scratch.rules import Scratch
from croupier.games.casino.scratch.settings import ScratchSettings

LISTING = Listing("scratch", "casino", Scratch, ScratchSettings, shelf="draws")
