from fractions import Fraction
from typing import Annotated, Self

from pydantic import model_validator

from croupier.core import settings as keys
from croupier.core.settings import BadSetting, Colour, Duration, Real, Rtp, SoundSetting, setting
from croupier.core.words import Say, Words
from croupier.kit.showing import ResultSounds
from croupier.kit.weights import LIST_OR_SECTIONS, Positive, shares

HORSES = (
    {"name": "Comet", "weight": 32, "colour": "#ef4444", "block": "RED_CONCRETE"},
    {"name": "Nebula", "weight": 24, "colour": "#a855f7", "block": "PURPLE_CONCRETE"},
    {"name": "Pulsar", "weight": 18, "colour": "#38bdf8", "block": "LIGHT_BLUE_CONCRETE"},
    {"name": "Quasar", "weight": 12, "colour": "#facc15", "block": "YELLOW_CONCRETE"},
    {"name": "Nova", "weight": 9, "colour": "#fb923c", "block": "ORANGE_CONCRETE"},
    {"name": "Eclipse", "weight": 5, "colour": "#f1f5f9", "block": "WHITE_CONCRETE"},
)
TRANSLATED = frozenset(horse["name"] for horse in HORSES)


class Horse(keys.Settings):
    name: str = setting("", "What players read, and may type.", min_length=1, max_length=24)
    weight: Positive = setting(1, "Its share of the wins.")
    colour: Colour = setting("#f1f5f9", "Its rider's colours.")
    block: keys.ItemId = setting("GREEN_CONCRETE", "The block that stands for it in menus, and tints its lane.")

    @property
    def label(self) -> Words:
        return Say(f"horserace.horses.{self.name.lower()}") if self.name in TRANSLATED else self.name


class HorseRaceSounds(ResultSounds):
    gates: SoundSetting = setting("BLOCK_BELL_USE|0.7|1.4", "The gates opening.")
    hooves: SoundSetting = setting("ENTITY_HORSE_GALLOP|0.4|1", "The gallop.")
    photo: SoundSetting = setting("ITEM_SPYGLASS_USE|1|1.2", "The photo at the line.")


class HorseRaceSettings(keys.GameSettings):
    """Horse Race: back one horse. Its odds follow from its weight."""

    icon: keys.ItemId = keys.icon("SADDLE")
    commands: tuple[keys.CommandName, ...] = keys.commands("horserace", "race")
    board: keys.BoardSettings = keys.board("#10281a", "#84cc16", width=3.6)
    rtp: Rtp = setting(95, "Return to player in percent, whichever horse is backed.")
    horses: Annotated[tuple[Horse, ...], LIST_OR_SECTIONS] = setting(
        HORSES, "Two to six horses, in lane order.", min_length=2, max_length=6
    )
    gates: Duration = setting("1.6s", "Time at the gates.", le=60_000)
    race: Duration = setting("8s", "How long the race takes once they are off.", ge=500, le=120_000)
    legs: int = setting(6, "Stretches of the race. More of them mean more overtaking.", ge=1, le=20)
    finale: Real = setting(1.8, "The finish is in slow motion, slowed by this factor.", ge=1, le=10)
    sounds: HorseRaceSounds = keys.sounds()

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        names = [horse.name.casefold() for horse in self.horses]
        for lane, name in enumerate(names):
            if name.isdigit() or name in names[:lane]:
                raise BadSetting("must differ from the other names, and cannot be a number", "horses", lane, "name")
        return self

    def chances(self) -> tuple[Fraction, ...]:
        return shares([horse.weight for horse in self.horses])

    def odds(self, lane: int) -> Fraction:
        return self.rtp / 100 / self.chances()[lane]
