from croupier.core.figures import Figures
from croupier.games.casino.keno.settings import KenoSettings
from croupier.games.casino.keno.ticket import MAX_PICKS, hit_chances
from croupier.kit.weights import by_multiple
from croupier.odds.summary import mean, summarise


def figures(config: KenoSettings, minimum: int) -> Figures:
    counts = range(1, MAX_PICKS + 1)
    options = {str(picks): by_multiple(config.pays.row(picks), hit_chances(picks)) for picks in counts}
    lowest = min(options, key=lambda picks: mean(options[picks]))
    return summarise(options[lowest], minimum, options, f"{lowest} picked, which returns least")
