from croupier.core.listing import Listing
from croupier.games.casino.videopoker.rules import VideoPoker
from croupier.games.casino.videopoker.settings import VideoPokerSettings

LISTING = Listing("videopoker", "casino", VideoPoker, VideoPokerSettings, shelf="cards")
