"""`/use`, which a right click in Minecraft sends: it opens a Coin Case, or places a crafted machine."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from croupier.core.assets import thing_asset
from croupier.core.refusal import Refusal
from croupier.core.things import COIN, COIN_CASE, MACHINES, OURS
from croupier.house.arcade.coins import open_case
from croupier.house.commands import Call, Command

if TYPE_CHECKING:
    from croupier.house.house import House


def install(house: House) -> None:
    house.commands.add(Command(("use",), _use, complete=_usable))


def _usable(call: Call) -> list[str]:
    owned = (id for id in (COIN_CASE, *MACHINES) if call.caller and call.caller.balance(thing_asset("item", id)))
    return [id.removeprefix(OURS) for id in owned]


def _use(call: Call) -> Awaitable[None] | None:
    if not call.words:
        raise call.usage("<item>")
    house, typed, call.words = call.house, call.words[0].lower(), []
    id = typed if ":" in typed else OURS + typed
    if id in (COIN, COIN_CASE):
        open_case(call)
        return None
    if id not in MACHINES:
        if any(asset.split(" ")[1:2] == [typed] for asset in call.player.balances):
            return None  # a stray click with something in hand is no mistake
        raise Refusal("no-use", typed=typed[:40])
    house.bank.require(call.player, thing_asset("item", id), 1)
    if house.floor.locate(call.player) is None:
        raise Refusal("not-in-the-hall")
    call.words = ["hall", "place", MACHINES[id].name]
    return house.commands.run(call)
