from croupier.games.arcade.pinballseel.rules import SealsPinball
from croupier.games.arcade.pinballseel.settings import SealsSettings
from croupier.kit.pinball.rules import listing

LISTING = listing("seel", SealsPinball, SealsSettings)
