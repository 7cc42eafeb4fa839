"""The real blocks that placements bring with them: felts, chairs, and barriers that make machines solid."""

from collections.abc import Mapping
from itertools import product
from math import floor

from croupier.core.cardtable import CardTableSettings
from croupier.house.floor import Placement, Position
from croupier.house.house import House
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.play.draw.plane import beside, yaw_towards
from croupier.minecraft.protocol import blocks
from croupier.minecraft.protocol.codec import BlockPos

CHAIR = "dark_oak_stairs"
FACINGS = ("south", "west", "north", "east")


def block_at(position: Position) -> BlockPos:
    return floor(position[0]), floor(position[1] + 0.01), floor(position[2])


def card_settings(house: House, placement: Placement) -> CardTableSettings | None:
    configs = (entry.config for entry in house.catalogue.values() if placement.game in ("", entry.id))
    return next((config for config in configs if isinstance(config, CardTableSettings)), None)


class Footing:
    """It remembers what each of its blocks replaced, so a removal touches nothing else."""

    def __init__(self, house: House, hall: Hall) -> None:
        self.owners: dict[BlockPos, str] = {}  # the placement that a click on a block is meant for
        self._house, self._hall = house, hall
        self._replaced: dict[BlockPos, str] = {}

    def is_built_on(self, at: BlockPos) -> bool:
        """Whether the building itself has a solid block here."""
        return blocks.is_solid(self._replaced.get(at) or self._hall.world.block(at))

    def lay(self, placements: Mapping[str, Placement]) -> None:
        world, wanted = self._hall.world, {}
        self.owners = {}
        for id, placement in placements.items():
            for at, state in self._blocks_of(placement).items():
                self.owners[at] = id
                if world.holds(at) and (placement.kind == "card-table" or not self.is_built_on(at)):
                    wanted[at] = state
        changes = {at: self._replaced.pop(at) for at in self._replaced.keys() - wanted.keys()}
        for at, state in wanted.items():
            self._replaced.setdefault(at, world.block(at))
            if world.block(at) != state.removeprefix("minecraft:"):
                changes[at] = state
        if changes:
            self._hall.set_blocks(changes)
            self._lift_out(changes)

    def _blocks_of(self, placement: Placement) -> dict[BlockPos, str]:
        x, y, z = block_at(placement.position)
        if placement.kind == "machine":
            return {(x, y, z): "barrier", (x, y + 1, z): "barrier"}
        if placement.kind == "table":
            return {(x, y, z): "barrier"} | _chairs(placement, CHAIR)
        if placement.kind == "card-table" and (settings := card_settings(self._house, placement)):
            felt = {
                (x + east, y, z + south): settings.table.table_material for east, south in product((-1, 0, 1), repeat=2)
            }
            return felt | _chairs(placement, settings.table.chair_material)
        return {}

    def _lift_out(self, changes: Mapping[BlockPos, str]) -> None:
        for visitor in self._hall.visitors.values():
            x, y, z = block_at(visitor.place[:3])
            if visitor.seat is None and blocks.is_solid(changes.get((x, y, z), "air")):
                up = 2 if (x, y + 1, z) in changes else 1
                self._hall.teleport(visitor, beside(visitor.place, up=up))


def _chairs(placement: Placement, material: str) -> dict[BlockPos, str]:
    """A stair's back is on the side that it faces."""
    return {
        block_at(chair): f"{material}[facing={FACINGS[round(yaw_towards(placement.position, chair) / 90) % 4]}]"
        for chair in placement.chairs
    }
