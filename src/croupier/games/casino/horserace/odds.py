from croupier.core.figures import Figures
from croupier.games.casino.horserace.settings import HorseRaceSettings
from croupier.odds.summary import summarise, win_or_lose


def figures(config: HorseRaceSettings, minimum: int) -> Figures:
    options = {str(lane + 1): win_or_lose(chance, config.odds(lane)) for lane, chance in enumerate(config.chances())}
    return summarise(options["1"], minimum, options, f"backing {config.horses[0].name}")
