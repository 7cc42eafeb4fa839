"""How one kind of asset travels: which command moves it, and what a reply means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from croupier.cashier.presets import NUMBER
from croupier.cashier.settings import PLACEHOLDER, CashierSettings
from croupier.core.assets import read_thing
from croupier.core.things import OURS

Kind: TypeAlias = Literal["money", "items", "creatures"]
Verb: TypeAlias = Literal["take", "give"]

ID = re.compile(r"[a-z0-9_.-]+:[a-z0-9_./-]+")
ASPECT = re.compile(r"(?:[\w=:.-]+(?: [\w=:.-]+)*)?", re.ASCII)
COLOUR = re.compile(r"§.|\x1b\[[\d;]*m")
LARGEST_SCORE = 2**31 - 1
MAX_ITEMS_GIVEN = 100  # `give` stops at 100 stacks, and a stack may be a single item


class Verdict(NamedTuple):
    """`moved` is set only for `done`. Whatever is not `done`, `refused` or `away` is a reason to park."""

    name: Literal["done", "refused", "away", "silent", "unrecognised", "other-amount", "overdrawn"]
    moved: Fraction = Fraction(0)


@dataclass(frozen=True)
class Route:
    kind: Kind
    texts: Mapping[str, str]
    decimals: int = 0
    most_given: int | None = None  # by one command
    ceiling: int | None = None  # of a balance there

    def match(self, name: str, reply: str) -> re.Match[str] | None:
        pattern = self.texts.get(f"{name}-reply")
        return re.match(pattern, reply) if pattern else None

    def read_balance(self, reply: str) -> Fraction | None:
        if found := self.match("balance", reply):
            return _number(found["balance"])
        return Fraction(0) if self.match("empty", reply) else None

    def judge(self, verb: Verb, amount: Fraction, reply: str) -> Verdict:
        if not reply:
            return Verdict("silent")
        if not (found := self.match(verb, reply)):
            if self.match("away", reply):
                return Verdict("away")
            return Verdict("refused" if self.match("refused", reply) else "unrecognised")
        groups = found.groupdict()
        moved = _number(groups["amount"]) if "amount" in groups else amount
        # `clear` takes what there is, and says how many that was.
        takes_fewer = self.kind == "items" and verb == "take" and moved and 0 < moved < amount and moved % 1 == 0
        if moved is None or (moved != amount and not takes_fewer):
            return Verdict("other-amount")
        if verb == "take" and "-" in (groups.get("balance") or ""):
            return Verdict("overdrawn")
        return Verdict("done", moved)


def routes_of(settings: CashierSettings) -> dict[Kind, Route]:
    money = settings.money
    is_score = money.preset == "scoreboard"
    routes = (
        Route("money", money.texts, 0 if is_score else money.decimals, ceiling=LARGEST_SCORE if is_score else None),
        Route("items", settings.items.texts, most_given=MAX_ITEMS_GIVEN),
        Route("creatures", settings.creatures.texts, most_given=1),
    )
    return {route.kind: route for route in routes if route.texts}


def kind_of(asset: str) -> Kind:
    thing = read_thing(asset)
    return "money" if thing is None else "items" if thing.kind == "item" else "creatures"


def describe(asset: str) -> dict[str, str] | None:
    """A thing's placeholders. None for one that cannot be put into a command."""
    if (thing := read_thing(asset)) is None:
        return {}
    if not ID.fullmatch(thing.id) or thing.id.startswith(OURS):
        return None
    if thing.kind == "item":
        return None if thing.data else {"item": thing.id}
    level, aspect = str(thing.data.get("level", 1)), str(thing.data.get("aspect", ""))
    if not re.fullmatch("[0-9]{1,4}", level) or not ASPECT.fullmatch(aspect):
        return None
    shiny = "true" if thing.data.get("shiny") else "false"
    properties = f"level={level} shiny={shiny} {aspect}".strip()
    species = thing.id.removeprefix("cobblemon:")
    return {"species": species, "level": level, "shiny": shiny, "aspect": aspect, "properties": properties}


def fill(template: str, values: Mapping[str, str]) -> str:
    """In one pass, so that no value is read as a template."""
    return PLACEHOLDER.sub(lambda found: values[found[1]], template).strip().removeprefix("/")


def plain(reply: str) -> str:
    """One line without colours."""
    text = " ".join(COLOUR.sub("", reply).split())
    return "".join(character for character in text if character.isprintable())


def _number(text: str | None) -> Fraction | None:
    """None where the digits are grouped in some other way than 1,234.50."""
    found = re.fullmatch(rf"([^\d.,]*)({NUMBER})[^\d.,]*", (text or "")[:60])
    return None if found is None else Fraction(found[2].replace(",", "")) * (-1 if "-" in found[1] else 1)
