from croupier.core.figures import Figures
from croupier.games.arcade.gacha.settings import GachaSettings


def figures(config: GachaSettings, minimum: int) -> Figures:
    return Figures(None, basis="prizes have no price; each machine shows its chances")
