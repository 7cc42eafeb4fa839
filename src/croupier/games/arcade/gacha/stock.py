"""What one machine holds, and the chances of it. The draw and the board both read them from here."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import lcm
from typing import Literal, NamedTuple

from msgspec import Struct

from croupier.core.assets import Thing, read_thing, thing_asset
from croupier.core.chance import Chance
from croupier.families.prize_lists import BATTLE_FORMS, OWN_SPECIES
from croupier.families.things import Rarity
from croupier.games.arcade.gacha.settings import GachaSettings, Lot
from croupier.kit.weights import draw_index, happens


class Capsule(Struct, frozen=True):
    """What a pull gave."""

    kind: Literal["item", "creature"]
    id: str
    rarity: Rarity
    quantity: int = 1
    shiny: bool = False
    aspect: str = ""
    exact: str = ""  # the asset of an item that is more than its id

    @property
    def thing(self) -> Thing:
        return read_thing(self.exact) or Thing(self.kind, self.id, {"shiny": self.shiny, "aspect": self.aspect})

    @property
    def asset(self) -> str:
        return self.exact or thing_asset(self.kind, self.id, shiny=self.shiny, aspect=self.aspect)


class Pull(Struct, frozen=True):
    tier: str
    wager: int
    owned: tuple[str, ...]  # of the species in this machine
    phase: Literal["choosing", "opening", "opened", "left"] = "choosing"
    page: int = 0
    capsule: Capsule | None = None  # drawn once the wager is taken
    colour: int = 0
    moved_ms: int = 0


class Drum(NamedTuple):
    """The prizes of one rarity. A list of creatures is a single drum, whatever their rarities."""

    share: Fraction
    lots: tuple[Lot, ...]
    weight: Fraction


class Stock:
    def __init__(self, config: GachaSettings, tier: str) -> None:
        self.settings = settings = config.tier(tier)
        self.kind: Literal["item", "creature"] = "item" if settings.use_item_list else "creature"
        self.has_rarities = settings.use_item_list or not settings.use_pokemon_list
        if settings.use_item_list or settings.use_pokemon_list:
            lots = config.lists.get(tier, ())
        else:
            pool = config.imported or OWN_SPECIES
            lots = tuple(Lot.model_construct(id=each.id, rarity=each.rarity, forms=each.forms) for each in pool)
        parts = [(Fraction(1), lots)]
        if self.has_rarities:
            weights = config.weights(tier).items()
            parts = [(weight, tuple(lot for lot in lots if lot.rarity == rarity)) for rarity, weight in weights]
        total = sum(weight for weight, held in parts if held)
        self.drums = [
            Drum(weight / total, held, total_of([lot.weight for lot in held])) for weight, held in parts if held
        ]
        self.lots = [lot for drum in self.drums for lot in drum.lots]
        self.have_forms = [bool(self.forms_of(lot)) for lot in self.lots]

    def top_wager(self, owned: Collection[str]) -> int:
        """Nobody pays more for the same chances."""
        traits = ({lot.weight if self.kind == "item" else lot.id in owned for lot in drum.lots} for drum in self.drums)
        return self.settings.max_wager if any(len(each) > 1 for each in traits) else self.settings.min_wager

    def bonus(self, wager: int) -> Fraction:
        """From 0 at the smallest wager to 1 at the largest."""
        span = self.settings.max_wager - self.settings.min_wager
        return Fraction(wager - self.settings.min_wager, span) if span else Fraction(0)

    def chances(self, wager: int, owned: Collection[str]) -> list[Fraction]:
        """Of each of `lots`."""
        bonus = self.bonus(wager)
        return [each for drum in self.drums for each in self._within(drum, bonus, owned)]

    def forms_of(self, lot: Lot) -> list[str]:
        return [form for form in lot.forms if form and not BATTLE_FORMS.search(form)]

    def draw(self, chance: Chance, wager: int, owned: Collection[str]) -> Capsule:
        lot = self.lots[draw_index(chance, self.chances(wager, owned))]
        if self.kind == "item":
            return Capsule("item", lot.id, lot.rarity, lot.quantity, exact=lot.asset)
        shiny, forms = happens(chance, self.settings.shiny_chance_percent / 100), self.forms_of(lot)
        aspect = chance.choice(forms) if forms and happens(chance, self.settings.aspect_chance_percent / 100) else ""
        return Capsule("creature", lot.id, lot.rarity, 1, shiny, aspect)

    def _within(self, drum: Drum, bonus: Fraction, owned: Collection[str]) -> Iterator[Fraction]:
        """The drum's share, split by a blend of the plain weights and of what the largest wager gives."""
        extra = drum.share * bonus
        plain = (drum.share - extra) / drum.weight
        if self.kind == "item":
            even = extra / len(drum.lots)
            return (lot.weight * plain + even for lot in drum.lots)
        missing = total_of([lot.weight for lot in drum.lots if lot.id not in owned])
        new, old = (plain + extra / missing, plain) if missing else (plain, drum.share / drum.weight)
        return (lot.weight * (old if lot.id in owned else new) for lot in drum.lots)


def total_of(fractions: Collection[Fraction]) -> Fraction:
    """Adds over a common denominator, as `sum` would reduce after every term."""
    ratios = [each.as_integer_ratio() for each in fractions]
    common = lcm(*[denominator for _, denominator in ratios])
    return Fraction(sum([numerator * (common // denominator) for numerator, denominator in ratios]), common)
