"""`/arcade givecoins` and the reload commands."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from croupier.core.config import BadConfig
from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.admin.office import Admin
from croupier.house.amounts import read_amount
from croupier.house.arcade.pocket import minor, room
from croupier.house.arcade.settings import ArcadeSettings
from croupier.house.arcade.showing import exact_coins
from croupier.house.commands import Call, Command, present_names
from croupier.house.menus import ARCADE, ARCADE_ADMIN, read_targets
from croupier.house.settings import COINS
from croupier.store.ledger import Account

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger(__name__)


def install(house: House) -> None:
    recipes_at_start = house.config.of(ArcadeSettings).recipes

    async def reload(call: Call) -> None:
        try:
            warnings = await house.reload()
        except BadConfig as error:
            raise Refusal("arcade-not-reloaded", problems=str(error)) from error
        Admin(house, call.caller).record("reload")
        call.reply(Say("arcade.reloaded"))
        if house.config.of(ArcadeSettings).recipes != recipes_at_start:
            call.reply(Say("arcade.recipes-wait"))
        for warning in warnings:
            call.reply(warning)

    # A reload is all or nothing, so the commands for client.yml and keybinds.yml read every file too.
    commands = [Command((name,), reload, ARCADE_ADMIN) for name in ("reload", "reloadclient", "reloadkeybind")]
    commands.append(Command(("givecoins",), _give_coins, ARCADE_ADMIN, complete=_complete))
    house.commands.add(Command(ARCADE, subcommands=commands))


def _complete(call: Call) -> list[str]:
    return present_names(call) if call.words else ["100", "1k"]


def _give_coins(call: Call) -> None:
    if len(call.words) < 2:
        raise call.usage("<quantity> <player>")
    house, coins, targets = call.house, read_amount(call.words[0], 0), read_targets(call, call.words[1:])
    for player in targets:
        if coins > (fits := room(house, player)):
            log.warning("givecoins gave nothing: %s has room for %d of %d coins", player.name, fits, coins)
            refusal = Refusal("no-room-for-coins", name=player.name, amount=exact_coins(coins), room=exact_coins(fits))
            if player is not call.caller:
                house.tell(player, refusal.words)
            raise refusal
    for player in targets:
        house.bank.transfer(Account.MINT, player, COINS, minor(house, coins), "give")
        Admin(house, call.caller).record("give", player, "givecoins", COINS, minor(house, coins))
        call.reply(Say("arcade.gave", name=player.name, amount=exact_coins(coins)))
        if player is not call.caller:
            house.tell(player, Say("arcade.given", amount=exact_coins(coins)))
