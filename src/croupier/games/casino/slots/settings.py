from fractions import Fraction
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Duration, Exact, Real, Rtp, SoundSetting, setting
from croupier.kit.weights import SECTIONS_OR_LIST

RUNS = {"2": 0, "3": 1, "4": 2, "5": 3, "two": 0, "three": 1, "four": 2, "five": 3}


def _as_list(pays: object) -> object:
    """Pays may also be written by the run's length, as in {2: 1, 3: 5}."""
    if not isinstance(pays, dict):
        return pays
    if unknown := [run for run in pays if str(run) not in RUNS]:
        raise ValueError(f"a run is 2, 3, 4 or 5 long, not {unknown[0]}")
    given = {RUNS[str(run)]: pay for run, pay in pays.items()}
    listed = [given.get(0, 0)]
    for place in range(1, 4):
        listed.append(given.get(place, listed[-1]))
    return listed


class Symbol(keys.Settings):
    item: keys.ItemId = setting("GOLD_NUGGET", "The item that it shows as.")
    weight: Exact = setting(1, "How often it comes up, relative to the other symbols.")
    wild: bool = setting(False, "Whether it stands in for any symbol.")
    pays: Annotated[tuple[Exact, ...], BeforeValidator(_as_list)] = setting(
        (0,), "The multiples for runs of two to five. 0 is no win, and a short list repeats its last."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not Fraction(1, 10**6) <= self.weight <= 10**9:
            raise BadSetting("must be from 0.000001 to 1000000000; delete a symbol to take it off the reels", "weight")
        if not 1 <= len(self.pays) <= 4 or min(self.pays) < 0:
            raise BadSetting("must be one to four pays of 0 or more, for runs of 2, 3, 4 and 5", "pays")
        return self

    def pay(self, run: int) -> Fraction:
        return self.pays[min(run - 2, len(self.pays) - 1)] if run >= 2 else Fraction(0)


SYMBOLS = {
    "berries": {"item": "SWEET_BERRIES", "weight": 30, "pays": [1, 5, 10, 25]},
    "melon": {"item": "MELON_SLICE", "weight": 24, "pays": [2, 8, 20, 50]},
    "apple": {"item": "GOLDEN_APPLE", "weight": 18, "pays": [2, 15, 40, 100]},
    "bell": {"item": "BELL", "weight": 12, "pays": [3, 25, 75, 200]},
    "emerald": {"item": "EMERALD", "weight": 8, "pays": [5, 50, 150, 500]},
    "diamond": {"item": "DIAMOND", "weight": 5, "pays": [10, 100, 300, 1000]},
    "star": {"item": "NETHER_STAR", "weight": 3, "wild": True, "pays": [15, 250, 1000, 5000]},
}


class SlotsSounds(keys.Settings):
    spin: SoundSetting = setting("BLOCK_LEVER_CLICK|0.8|0.7", "The lever is pulled.")
    stop: SoundSetting = setting("BLOCK_NOTE_BLOCK_BASEDRUM|0.8|0.9", "A reel stops. Each one sounds higher.")
    tension: SoundSetting = setting("BLOCK_NOTE_BLOCK_PLING|0.5|0.8", "The rising notes while the last reel runs on.")
    win: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.3", "A win.")
    jackpot: SoundSetting = setting("UI_TOAST_CHALLENGE_COMPLETE|0.9|1", "A jackpot.")
    lose: SoundSetting = setting("BLOCK_NOTE_BLOCK_BASS|0.5|0.7", "No win.")


class SlotsSettings(keys.GameSettings):
    """Slots: one payline, paid for a run of one symbol from the left."""

    icon: keys.ItemId = keys.icon("BELL")
    commands: tuple[keys.CommandName, ...] = keys.commands("slots", "slot")
    board: keys.BoardSettings = keys.board("#1d0b18", "#f43f5e", width=3)
    rtp: Rtp = setting(96, "Return to player in percent. Blanks are added to the reels until it is met.")
    reels: int = setting(3, "How many reels.", ge=3, le=5)
    symbols: Annotated[dict[str, Symbol], SECTIONS_OR_LIST] = setting(
        SYMBOLS, "What the reels carry, besides blanks.", min_length=1, max_length=24
    )
    jackpot: Exact = setting(75, "From this multiple up, a win is celebrated as a jackpot.", gt=0)
    spin: Duration = setting("1600ms", "How long the first reel spins.", ge=200, le=30_000)
    stagger: Duration = setting("650ms", "How much longer each next reel spins.", le=10_000)
    speed: Real = setting(18, "Symbols per second.", ge=1, le=60)
    tension: Duration = setting("1600ms", "Added to the last reel when all the others line up.", le=30_000)
    auto_spin: Duration = setting("20s", "A machine that nobody spins is spun after this long.")
    sounds: SlotsSounds = keys.sounds()

    @model_validator(mode="after")
    def _something_pays(self) -> Self:
        if not any(symbol.pay(run) for symbol in self.symbols.values() for run in range(2, self.reels + 1)):
            raise BadSetting(f"at least one symbol must pay on {self.reels} reels", "symbols")
        return self
