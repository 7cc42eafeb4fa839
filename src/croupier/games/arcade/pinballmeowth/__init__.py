from croupier.games.arcade.pinballmeowth.rules import BanditPinball
from croupier.games.arcade.pinballmeowth.settings import BanditSettings
from croupier.kit.pinball.rules import listing

LISTING = listing("meowth", BanditPinball, BanditSettings)
