from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.baccarat.settings import BaccaratSettings
from croupier.kit.cards.baccarat import BETS, multiple_of
from croupier.kit.weights import by_multiple
from croupier.odds.baccarat import winner_counts
from croupier.odds.summary import summarise


def figures(config: BaccaratSettings, minimum: int) -> Figures:
    counts = winner_counts(config.decks)
    chances = [Fraction(count, sum(counts.values())) for count in counts.values()]
    options = {bet: by_multiple([multiple_of(bet, winner) for winner in counts], chances) for bet in BETS}
    return summarise(options["banker"], minimum, options, "the Banker bet")
