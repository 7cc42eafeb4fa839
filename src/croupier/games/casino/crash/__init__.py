from croupier.core.listing import Listing
from croupier.games.casino.crash.rules import Crash
from croupier.games.casino.crash.settings import CrashSettings

LISTING = Listing("crash", "casino", Crash, CrashSettings, shelf="cash-out")
