from croupier.games.arcade.pinballgengar.rules import ManorPinball
from croupier.games.arcade.pinballgengar.settings import ManorSettings
from croupier.kit.pinball.rules import listing

LISTING = listing("gengar", ManorPinball, ManorSettings)
