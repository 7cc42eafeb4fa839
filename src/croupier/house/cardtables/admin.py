"""The subcommands of /bj that build and change tables."""

from functools import partial
from importlib.metadata import version
from math import floor

from croupier.core.config import BadConfig
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say
from croupier.house.admin.office import Admin
from croupier.house.cardtables.placing import RANGES, card_table_at, read_override
from croupier.house.cardtables.room import CardRoom
from croupier.house.cardtables.table import CardTable
from croupier.house.commands import Call, Command

ADMIN = "blackjack.admin"
CLEAR_BLOCKS = 5  # between the centres of two tables, so that their chairs do not meet
CLEANUP_RADIUS = 16


def commands(room: CardRoom) -> list[Command]:
    handlers = {
        "createtable": (_create, lambda call: [f"{name}:" for name in RANGES]),
        "settable": (_set, lambda call: [] if call.words else list(RANGES)),
        "removetable": (_remove, lambda call: [] if call.words else list(room.tables)),
        "tables": (_list, None),
        "cleanup": (_cleanup, None),
        "reload": (_reload, None),
        "version": (_version, None),
    }
    return [
        Command((name,), partial(run, room), ADMIN, complete=complete, help=Say(f"bj.help.{name}"))
        for name, (run, complete) in handlers.items()
    ]


def _checked(room: CardRoom, overrides: dict[str, str]) -> dict[str, str]:
    decimals = room.house.bank.decimals(room.currency)
    checked = {name.lower(): read_override(name.lower(), value, decimals) for name, value in overrides.items()}
    room.limits(checked)
    return checked


def _create(room: CardRoom, call: Call) -> None:
    hall = call.house.floor
    if any(":" not in word for word in call.words):
        raise call.usage(" ".join(f"[{name}:<value>]" for name in RANGES))
    overrides = _checked(room, {name: value for name, _, value in (word.partition(":") for word in call.words)})
    if (place := hall.locate(call.player)) is None:
        raise Refusal("bj-not-in-hall")
    placement = card_table_at(*place, room.game).model_copy(update={"overrides": overrides})
    for id, other in hall.placements.items():
        clear = CLEAR_BLOCKS if other.kind.endswith("table") else CLEAR_BLOCKS / 2
        if all(abs(mine - theirs) < clear for mine, theirs in zip(placement.position, other.position, strict=True)):
            raise Refusal("bj-in-the-way", other=id)
    number = hall.free_id()
    hall.put(number, placement)
    call.reply(Say("bj.admin.created", table=number))


def _placed(room: CardRoom, call: Call, number: list[str]) -> CardTable:
    table = room.numbered(number[0]) if number else room.nearest(call.player)
    if not table.placement:
        raise Refusal("bj-not-placed", table=table.number)
    return table


def _set(room: CardRoom, call: Call) -> None:
    if len(call.words) not in (2, 3):
        raise call.usage(f"{'|'.join(RANGES)} <value> [table]")
    table, name = _placed(room, call, call.words[2:]), call.words[0].lower()
    placement = call.house.floor.placements[table.placement]
    overrides = _checked(room, placement.overrides | {name: call.words[1]})
    call.house.floor.put(table.placement, placement.model_copy(update={"overrides": overrides}))
    call.reply(Say("bj.admin.set", table=table.number, setting=name, value=overrides[name]))


def _remove(room: CardRoom, call: Call) -> None:
    if len(call.words) > 1:
        raise call.usage("[table]")
    table = _placed(room, call, call.words)
    call.house.floor.remove(table.placement)
    call.reply(Say("bj.admin.removed", table=table.number))


def _list(room: CardRoom, call: Call) -> None:
    if not room.tables:
        call.reply(Say("refusal.bj-no-tables"))
    for table in room.tables.values():
        placement = call.house.floor.placements.get(table.placement)
        position = " ".join(str(floor(each)) for each in placement.position) if placement else "-"
        seats = Say("bj.seats", taken=len(table.sitters), seats=table.limits.max_players)
        players = Joined(*(player.name for player in table.sitters), by=", ")
        call.reply(
            Say(
                "bj.admin.row",
                table=table.number,
                position=position,
                limits=table.limits_words(),
                seats=seats,
                players=players,
            )
        )


def _cleanup(room: CardRoom, call: Call) -> None:
    """Cards and seats are drawn from the round and never saved in the world, so the tables are only drawn anew."""
    if len(call.words) > 1 or not all(word.isdecimal() and int(word) for word in call.words):
        raise call.usage("[radius]")
    radius = int(call.words[0]) if call.words else CLEANUP_RADIUS
    caller = call.caller
    near = [table for table in room.tables.values() if caller is None or (room.distance(caller, table) or 0) <= radius]
    for table in near:
        table.show_watchers()
    call.reply(Say("bj.admin.cleaned", tables=len(near)))


async def _reload(room: CardRoom, call: Call) -> None:
    try:
        warnings = await call.house.reload()
    except BadConfig as error:
        raise Refusal("bj-bad-config", problems=str(error)) from error
    Admin(call.house, call.caller).record("reload")
    call.reply(Say("bj.admin.reloaded"))
    for warning in warnings:
        call.reply(warning)


def _version(room: CardRoom, call: Call) -> None:
    call.reply(Say("bj.admin.version", version=version("croupier")))
