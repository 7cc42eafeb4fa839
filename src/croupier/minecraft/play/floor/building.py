"""`/hall`: placing, listing and removing machines and holograms."""

from collections.abc import Container
from functools import partial
from math import dist, floor

from croupier.core.assets import read_thing, thing_asset
from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.commands import Call, Command
from croupier.house.floor import Placement
from croupier.house.house import House
from croupier.house.menus import ARCADE_ADMIN
from croupier.minecraft.door.identity import turn_away
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.play.draw.plane import beside
from croupier.minecraft.play.floor import machines
from croupier.minecraft.play.floor.footing import block_at
from croupier.minecraft.protocol.codec import Place
from croupier.store.ledger import Account

BUILD = "croupier.build"
KINDS = ("machine", "hologram")
NEAR_BLOCKS = 5
CLEAR_BLOCKS = {"machine": 1.9, "table": 3.5, "card-table": 3.5, "hologram": 0}
BUILDER = "builder"  # among a placement's overrides: who paid for it with an item


def add_commands(house: House, hall: Hall) -> None:
    def ids(call: Call) -> list[str]:
        return [] if call.words else [id for id, each in house.floor.placements.items() if each.kind in KINDS]

    subcommands = (
        Command(("place",), partial(_place, hall), BUILD, complete=lambda call: () if call.words else _names(house)),
        Command(("hologram",), _hologram, BUILD),
        Command(("list",), lambda call: list_placements(call, KINDS), BUILD),
        Command(("remove",), _remove, BUILD, complete=ids),
    )
    house.commands.add(Command(("hall",), subcommands=subcommands, help=Say("play.build.help")))


def list_placements(call: Call, kinds: Container[str]) -> None:
    listed = {id: each for id, each in call.house.floor.placements.items() if each.kind in kinds}
    for id, placement in listed.items():
        call.reply(Say("play.build.row", id=id, position=" ".join(str(floor(part)) for part in placement.position)))
    if not listed:
        call.reply(Say("play.build.none"))


def item_of(machine: str) -> str:
    """The id of the crafted item that a machine is placed from."""
    return f"croupier:{machine.replace('-', '_')}_machine"


def _names(house: House) -> list[str]:
    return list(machines.machines(house))


def _standing(call: Call) -> Place:
    if (here := call.house.floor.locate(call.player)) is None:
        raise turn_away("minecraft-only")
    return Place(*here[0], here[1])


def _place(hall: Hall, call: Call) -> None:
    """Two blocks in front of the builder, facing them."""
    house, player, known = call.house, call.player, machines.machines(call.house)
    if len(call.words) != 1:
        raise call.usage("<machine>")
    if (name := call.words[0].lower()) not in known:
        raise Refusal("bad-choice", option=call.path, typed=name[:32], allowed=", ".join(known))
    here = _standing(call)
    yaw = round(here.yaw / 90) % 4 * 90
    x, y, z = block_at(beside(here._replace(yaw=yaw), ahead=2)[:3])
    placement = machines.placed(known[name], Place(x + 0.5, y, z + 0.5, (yaw + 180) % 360))
    is_crowded = any(
        dist(other.position, placement.position) < CLEAR_BLOCKS[other.kind] for other in house.floor.placements.values()
    )
    if is_crowded or not hall.world.can_stand((x, y, z)):
        raise Refusal("no-room", Say("play.build.no-room"))
    asset = None
    if not house.allows(player, ARCADE_ADMIN):
        owned = (
            asset
            for asset, count in player.balances.items()
            if count and (thing := read_thing(asset)) and thing.id == item_of(name)
        )
        if (asset := next(owned, None)) is None:
            raise Refusal("no-machine", Say("play.build.not-crafted", machine=known[name].name))
        placement = placement.model_copy(update={"overrides": {BUILDER: str(player.id)}})
    id = house.floor.free_id(f"{name}-")
    house.floor.put(id, placement)
    if asset:
        house.bank.transfer(player, Account.MINT, asset, 1, "build")
    call.reply(Say("play.build.placed", id=id))


def _hologram(call: Call) -> None:
    call.require(ARCADE_ADMIN)  # its lines are markup, which is for the owner's texts only
    if not call.words:
        raise call.usage("<line> | <line> ...")
    lines = tuple(line.strip() for line in " ".join(call.words).split("|"))
    x, y, z = (round(part, 1) for part in beside(_standing(call), up=1.4, ahead=2)[:3])
    id = call.house.floor.free_id("hologram-")
    call.house.floor.put(id, Placement(kind="hologram", position=(x, y, z), lines=lines))
    call.reply(Say("play.build.placed", id=id))


def _remove(call: Call) -> None:
    """A builder who is no admin may take only their own machines, and gets the item back."""
    house, placements = call.house, call.house.floor.placements
    if call.words:
        id = call.words[0]
        if id not in placements or placements[id].kind not in KINDS:
            raise Refusal("no-such-machine", Say("play.build.unknown", id=id[:32]))
    else:
        here = _standing(call)[:3]
        near = [(dist(each.position, here), id) for id, each in placements.items() if each.kind in KINDS]
        if not near or min(near)[0] > NEAR_BLOCKS:
            raise Refusal("nothing-near", Say("play.build.nothing-near", blocks=NEAR_BLOCKS))
        id = min(near)[1]
    placement = placements[id]
    is_own = call.caller is not None and placement.overrides.get(BUILDER) == str(call.caller.id)
    if not is_own:
        call.require(ARCADE_ADMIN)
    house.floor.remove(id)
    if is_own and (name := machines.kind_of(house, placement)):
        house.bank.transfer(Account.MINT, call.player, thing_asset("item", item_of(name)), 1, "build")
    call.reply(Say("play.build.removed", id=id))
