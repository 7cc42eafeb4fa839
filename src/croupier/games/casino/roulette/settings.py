from croupier.core import settings as keys
from croupier.kit.roulette.settings import RouletteKeys


class RouletteSettings(RouletteKeys):
    """Roulette: a European wheel with one zero. Every bet returns 36 in 37."""

    icon: keys.ItemId = keys.icon("COMPASS")
    commands: tuple[keys.CommandName, ...] = keys.commands("roulette")
