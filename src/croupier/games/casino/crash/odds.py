from fractions import Fraction

from croupier.core.figures import Figures
from croupier.games.casino.crash.flight import LOWEST
from croupier.games.casino.crash.settings import CrashSettings
from croupier.odds.summary import summarise, win_or_lose


def figures(config: CrashSettings, minimum: int) -> Figures:
    usual = min(200, config.top)
    targets = sorted({LOWEST, usual, min(1000, config.top), config.top})
    options = {f"{target / 100:g}": win_or_lose(config.rtp / target, Fraction(target, 100)) for target in targets}
    return summarise(options[f"{usual / 100:g}"], minimum, options, f"cashing out at x{usual / 100:g}")
