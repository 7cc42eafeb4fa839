"""The machines that can stand in the hall, and which of them the default hall starts with."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Literal, NamedTuple, TypeAlias

from croupier.core.words import Say, Styled, Words
from croupier.house.cardtables.placing import card_table_at
from croupier.house.catalogue import GameEntry
from croupier.house.floor import Placement
from croupier.house.house import House
from croupier.minecraft.play.draw.plane import beside
from croupier.minecraft.protocol.codec import Place

Model: TypeAlias = Literal["slot", "cabinet", "pinball", "kiosk", "capsules"]

SEATINGS = ("match", "table")
CHAIRS_AROUND = ((0, -2), (0, 2), (2, 0), (-2, 0), (2, 2), (-2, -2), (2, -2), (-2, 2))


class Machine(NamedTuple):
    name: Words
    model: Model
    command: str
    colour: str
    icon: str
    game: str = ""


def _fixture(id: str, model: Model, command: str, colour: str, icon: str) -> tuple[str, Machine]:
    return id, Machine(Say(f"play.machine.{id}"), model, command, colour, f"minecraft:{icon}")


FIXTURES = dict(
    (
        _fixture("arcade", "cabinet", "/arcade", "#d040d0", "nether_star"),
        _fixture("shop", "kiosk", "/arcade shop", "#e03030", "emerald"),
        _fixture("gacha-basic", "capsules", "/arcade gacha basic", "#f080b0", "egg"),
        _fixture("gacha-great", "capsules", "/arcade gacha great", "#3050e0", "egg"),
        _fixture("gacha-ultra", "capsules", "/arcade gacha ultra", "#f8d030", "egg"),
        _fixture("gacha-master", "capsules", "/arcade gacha master", "#8040e0", "egg"),
    )
)
HOME = "arcade"


def machines(house: House) -> dict[str, Machine]:
    """By the name that /hall place takes. A game that fixtures open has no machine of its own."""
    opened = {word for fixture in FIXTURES.values() for word in fixture.command.split()}
    entries = (entry for entry in house.catalogue.values() if entry.listing.seating in ("solo", "live"))
    return {entry.id: _of_game(entry) for entry in entries if entry.id not in opened} | FIXTURES


def kind_of(house: House, placement: Placement) -> str:
    """Its name among `machines`. Empty for one that an owner made up."""
    fixed = (id for id, fixture in FIXTURES.items() if fixture.command == placement.command)
    return next(fixed, placement.game if placement.game in house.catalogue else "")


def machine_of(house: House, placement: Placement) -> Machine:
    if (kind := kind_of(house, placement)) in FIXTURES:
        machine = FIXTURES[kind]
    elif kind:
        machine = _of_game(house.catalogue[kind])
    else:
        machine = Machine(placement.command or placement.game, "slot", "", "#f8d030", "minecraft:gold_nugget")
    name = Styled(placement.lines[0]) if placement.lines else machine.name
    return machine._replace(name=name, command=placement.command or machine.command)


def placed(machine: Machine, place: Place) -> Placement:
    command = "" if machine.game else machine.command
    return Placement(kind="machine", game=machine.game, command=command, position=place[:3], yaw=place.yaw)


def default_floor(house: House, spots: Mapping[str, Sequence[Place]], spawn: Place) -> dict[str, Placement]:
    """Where there are more spots than games, games come round again."""
    known = machines(house)
    floor: dict[str, Placement] = {}

    def stand(ids: Iterable[str], places: Sequence[Place]) -> None:
        for id, place in zip(cycle(ids), places):
            number = next(n for n in range(1, len(floor) + 2) if f"{id}-{n}" not in floor)
            floor[f"{id}-{number}"] = placed(known[id], place)

    def of(model: Model) -> list[str]:
        return [id for id, machine in known.items() if machine.model == model]

    pinball, arcade = of("pinball"), spots["arcade"]
    stand(of("slot"), spots["casino"])
    stand(of("cabinet"), arcade[: len(arcade) - len(pinball)])
    stand(pinball, arcade[len(arcade) - len(pinball) :])
    stand(of("capsules"), spots["gacha"])
    stand((HOME, *of("kiosk")), spots["kiosk"])
    games = {kind: [each for each in house.catalogue.values() if each.listing.seating == kind] for kind in SEATINGS}
    for entry, place in zip(games["match"], spots["tabletop"], strict=False):
        offsets = CHAIRS_AROUND[: max(entry.game.seat_counts())]
        chairs = tuple((place.x + across, place.y, place.z + along) for across, along in offsets)
        floor[f"{entry.id}-1"] = Placement(
            kind="table", game=entry.id, position=place[:3], yaw=place.yaw, chairs=chairs
        )
    for number, (entry, place) in enumerate(zip(cycle(games["table"]), spots["blackjack"]), 1):
        floor[str(number)] = card_table_at(place[:3], place.yaw, entry.id)
    for currency, right in zip(house.settings.currencies, (6, -6), strict=False):
        x, y, z = (round(part, 1) for part in beside(spawn, right, 1, 12)[:3])
        floor[f"top-{currency}"] = Placement(kind="hologram", position=(x, y, z), lines=_leaderboard(currency))
    return floor


def _leaderboard(board: str) -> tuple[str, ...]:
    rows = (
        f"<gray>{n}. <white>%croupier_top_{board}_{n}_name% <gold>%croupier_top_{board}_{n}_value%" for n in range(1, 6)
    )
    return f"<#ffd24a><bold>%croupier_board_{board}%", *rows


def _of_game(entry: GameEntry) -> Machine:
    listing = entry.listing
    model: Model = "slot" if listing.family != "arcade" else "pinball" if listing.shelf == "pinball" else "cabinet"
    return Machine(entry.name, model, entry.command, entry.config.board.accent, entry.config.icon, entry.id)
