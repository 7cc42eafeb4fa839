"""The list of tables, and the ways to choose a bet."""

from functools import partial

from croupier.core.cardtable import CardTableGame
from croupier.core.words import Joined, Link, Say
from croupier.house.amounts import write_short
from croupier.house.cardtables.room import CardRoom
from croupier.house.cardtables.table import CardTable
from croupier.house.player import Player
from croupier.house.screens import Entry, Field, Screen

ROWS = (("small", "minecraft:iron_nugget"), ("medium", "minecraft:gold_nugget"), ("large", "minecraft:diamond"))
CUSTOM = "/bj bet custom"


def table_list(room: CardRoom) -> Screen:
    entries = []
    for table in room.tables.values():
        name, names = Say("bj.table-number", table=table.number), [player.name for player in table.sitters]
        detail = (
            table.limits_words(),
            Say("bj.seats", taken=len(names), seats=table.limits.max_players),
            *([Joined(*names, by=", ")] if names else []),
        )
        if table.free_chairs():
            join = f"/bj join {table.number}"
            entries.append(Entry(Say("bj.join", table=name), join, detail, room.settings.icon, f"{room.game}/cover"))
        if names:
            entries.append(
                Entry(Say("bj.watch", table=name), f"/bj watch {table.number}", detail, "minecraft:spyglass")
            )
    body = () if entries else (Say("refusal.bj-no-tables"),)
    return Screen("card-tables", "menu", room.entry.name, body, tuple(entries), game=room.game)


def offer_bets(table: CardTable, player: Player) -> None:
    house = table.house
    if table.settings.betting.menu == "gui":
        house.show(player, partial(_chip_menu, table, player), table.id)
        return
    for (row, _), amounts in zip(ROWS, table.quick_bets(), strict=True):
        labels = (Say("bj.button", label=house.bank.number(table.currency, amount)) for amount in amounts)
        links = [Link(label, table.bet_command(amount)) for label, amount in zip(labels, amounts, strict=True)]
        if links:
            house.tell(player, Joined(Say(f"bj.row.{row}"), *links))
    house.tell(player, Link(Say("bj.button", label=Say("bj.custom")), CUSTOM))


def ask_amount(table: CardTable, player: Player) -> None:
    decimals = table.house.bank.decimals(table.currency)
    low, high = (write_short(limit, decimals) for limit in (table.limits.min_bet, table.limits.max_bet))
    field = Field("amount", Say("game.stake"), "/bj bet {}", low, low, high)
    body = (Say("bj.type-amount", limits=table.limits_words()),)
    table.house.show(
        player, Screen("table-amount", "dialog", Say("bj.custom"), body, field=field, game=table.game), table.id
    )


def _chip_menu(table: CardTable, player: Player) -> Screen:
    game, has = table.house.catalogue[table.game].game, player.balance(table.currency)
    assert isinstance(game, CardTableGame)
    chips = tuple(
        Entry(
            table.house.bank.number(table.currency, amount),
            table.bet_command(amount),
            item=item,
            art=game.chip_art(row),
            look="plain" if amount <= has + table.bet_of(player) else "muted",
        )
        for row, ((_, item), amounts) in enumerate(zip(ROWS, table.quick_bets(), strict=True))
        for amount in amounts
    )
    actions = (
        Entry(Say("bj.custom"), CUSTOM, item="minecraft:name_tag"),
        Entry(Say("bj.leave"), "/bj leave", item="minecraft:oak_door"),
    )
    body = (Say("bj.balance", amount=table.money(has)), Say("bj.bets-from", limits=table.limits_words()))
    return Screen("table-bet", "menu", Say("bj.place-bet"), body, chips, actions, game=table.game)
