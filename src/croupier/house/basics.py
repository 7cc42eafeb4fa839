"""The small commands that every player has."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from croupier.core.chance import seed_hash
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Link, Say
from croupier.house import gifts, stakes
from croupier.house.commands import Call, Command, present_names
from croupier.house.leaving import leave
from croupier.house.live import live_table
from croupier.house.screens import Entry, Screen

if TYPE_CHECKING:
    from croupier.house.house import House

CLIENT_SEED = re.compile(r"[A-Za-z0-9_.-]{1,64}")


def install(house: House) -> None:
    for command in (
        Command(("help",), _help, help=Say("help.help")),
        Command(("leave",), leave, help=Say("help.leave")),
        Command(("close",), lambda call: None),  # any command closes the screen
        Command(("balance", "bal"), _balance, help=Say("help.balance")),
        Command(("daily",), gifts.claim_daily, help=Say("help.daily")),
        Command(("fair", "seed"), _fair, help=Say("help.fair")),
        Command(("hint",), _hint),
        Command(("watch",), _watch, complete=present_names, help=Say("help.watch")),
    ):
        house.commands.add(command)


def _help(call: Call) -> None:
    listed = [command for command in call.house.commands.available(call.caller) if command.help]
    if call.caller is None:
        for command in listed:
            call.reply(Joined(f"/{command.names[0]}", command.help, by=": "))
        return
    rows = tuple(Entry(f"/{each.names[0]}", f"/{each.names[0]}", (each.help,), "minecraft:book") for each in listed)
    call.house.show(call.player, Screen("help", "list", Say("house.help"), (Say("house.help-games"),), rows))


def _balance(call: Call) -> None:
    amounts = (call.house.bank.words(id, call.player.balance(id)) for id in call.house.settings.currencies)
    call.reply(Say("house.balance", amounts=Joined(*amounts, by=", ")))


def _fair(call: Call) -> None:
    house, player = call.house, call.player
    if call.words:
        if len(call.words) > 1 or not CLIENT_SEED.fullmatch(call.words[0]):
            raise Refusal("bad-seed")
        house.accounts.note(player, "client-seed", call.words[0])
    call.reply(Say("house.fair.next", hash=seed_hash(player.next_seed), seed=player.client_seed))
    if player.watching and (betting := player.watching.betting_round()):
        call.reply(Say("house.fair.live", hash=betting.seed_hash))
    if (last := player.last) and last.is_over and last.record.setup:
        call.reply(Say("house.fair.last", round=last.id, seed=last.record.server_seed.hex()))


async def _hint(call: Call) -> None:
    house, round = call.house, call.player.round
    if not (round and round.play and round.is_solo and getattr(round.entry.config, "hint", False)):
        raise Refusal("no-hint")
    game, state = round.entry.game, round.play.state
    view = game.view(state, 0)
    if not game.offers(view) or not house.workers.can_advise(round.entry):
        raise Refusal("no-hint")
    advice = await house.workers.advise(round.entry, view, b"")
    if round.play and round.play.state is state:
        call.reply(Say("house.hint", advice=advice.words or advice.move))


def _watch(call: Call) -> None:
    house, player = call.house, call.player
    if not call.words:
        raise call.usage("<player|table>")
    stakes.check_free(house, player)
    name = call.words[0]
    other, entry = house.accounts.present_named(name), house.catalogue.get(name.lower())
    table = house.tables.get(name) or (other and (other.table or (other.round and other.round.table)))
    if not table and entry and entry.listing.seating == "live":
        stakes.check_open(entry)
        table = live_table(house, entry, house.settings.default_currency)
    if not table:
        raise Refusal("nothing-to-watch", name=name[:32])
    table.watch(player)
    player.shows_last = False
    call.reply(Say("house.watching", game=house.catalogue[table.game].name, leave=Link(Say("house.leave"), "/leave")))
