from croupier.games.arcade.pinballdiglett.rules import MolesPinball
from croupier.games.arcade.pinballdiglett.settings import MolesSettings
from croupier.kit.pinball.rules import listing

LISTING = listing("diglett", MolesPinball, MolesSettings)
