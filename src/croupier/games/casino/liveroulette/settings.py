from croupier.core import settings as keys
from croupier.core.settings import Duration, setting
from croupier.kit.roulette.settings import RouletteKeys, WheelLook


class TableSettings(keys.Settings):
    history: int = setting(10, "How many earlier numbers the table lists.", ge=0, le=20)
    names: int = setting(4, "How many players the table lists by name.", ge=0, le=20)


class LiveRouletteSettings(RouletteKeys):
    """Live Roulette: everyone bets on the same wheel, which keeps to a timetable."""

    icon: keys.ItemId = keys.icon("RECOVERY_COMPASS")
    commands: tuple[keys.CommandName, ...] = keys.commands("liveroulette", "lroulette")
    board: WheelLook = keys.board("#33101c", "#ff4d6d")
    betting: Duration = setting("15s", "How long bets stay open.", ge=1000)
    pause: Duration = setting("4s", "How long the result stays up.")
    table: TableSettings = setting({}, "What the table shows.")
