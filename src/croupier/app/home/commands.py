"""Owners may rename commands. A name that two things answer to would leave one of them out of reach."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from croupier.app import catalogue
from croupier.app.home import layout
from croupier.app.sections import Section
from croupier.core.settings import GameSettings, Settings
from croupier.core.shapes import Key, keys_of
from croupier.house.settings import HouseSettings

HOUSE_COMMANDS = frozenset(
    """
    again arcade bag bal balance case cashier changebet close cobblemonminigames coincase collection craft croupier
    daily deliver deposit exchange fair hall help hint history hub leaderboard leave limit msg pickup play r seed
    settings shop stats table tell timeout top use watch web withdraw
    """.split()  # noqa: SIM905
)
MENUS = {
    "casino_command": "the casino's menu",
    "games_command": "the tabletop menu",
    "tabletop_command": "the tabletop menu",
    "casino_admin_command": "the casino's admin menu",
    "admin_command": "the tabletop admin menu",
}


class Claim(NamedTuple):
    name: str
    opens: str
    section: Section
    key: Key

    @property
    def is_edited(self) -> bool:
        return self.name not in self.key.default


def clashes(house: Settings | None, games: Mapping[str, GameSettings]) -> Iterator[tuple[Section, str, str]]:
    """The section and key to blame for each, and why. What the owner edited is blamed, rather than a default."""
    owners: dict[str, Claim] = {}
    for claim in sorted(_claims(house, games), key=lambda claim: claim.is_edited):
        rival = owners.setdefault(claim.name, claim)
        if claim.name in HOUSE_COMMANDS:
            cause = "is one of Croupier's own commands"
        elif rival.opens != claim.opens:
            cause = f"already opens {rival.opens} ({rival.section.file})"
        else:
            continue
        yield claim.section, claim.key.name, f"/{claim.name} {cause}; choose another name"


def _claims(house: Settings | None, games: Mapping[str, GameSettings]) -> Iterator[Claim]:
    for key in keys_of(HouseSettings).values() if house else ():
        for name in getattr(house, key.attribute) if key.attribute in MENUS else ():
            yield Claim(name, MENUS[key.attribute], Section(layout.MAIN_FILE, (), HouseSettings), key)
    for id, config in games.items():
        listing = catalogue.listings()[id]
        for name in config.commands:
            yield Claim(name, id, layout.section_of(listing), keys_of(listing.settings)["commands"])
