from croupier.core.listing import Listing
from croupier.games.casino.horserace.rules import HorseRace
from croupier.games.casino.horserace.settings import HorseRaceSettings

LISTING = Listing("horserace", "casino", HorseRace, HorseRaceSettings, shelf="draws")
