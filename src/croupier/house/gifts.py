"""What players get for nothing: their starting money and items, and `/daily`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from croupier.core.assets import thing_asset
from croupier.core.durations import hours_and_minutes
from croupier.core.refusal import Refusal
from croupier.core.settings import write_duration
from croupier.core.words import Joined, Say
from croupier.house.player import Player
from croupier.store.ledger import Account

if TYPE_CHECKING:
    from croupier.house.commands import Call
    from croupier.house.house import House


def give_start(house: House, player: Player) -> None:
    settings = house.settings
    gifts = {id: settings.minor(id, currency.start) for id, currency in settings.currencies.items()}
    gifts |= {thing_asset("item", id): count for id, count in settings.starting_items.items()}
    for asset, amount in _allowed(house, player, gifts).items():
        house.bank.transfer(Account.MINT, player, asset, amount, "start")


def daily_gifts(house: House, player: Player) -> dict[str, int]:
    settings = house.settings
    return _allowed(house, player, {id: settings.minor(id, each.daily) for id, each in settings.currencies.items()})


def daily_wait_ms(house: House, player: Player) -> int:
    claimed_ms = player.notes.get("daily")
    return 0 if claimed_ms is None else max(0, int(claimed_ms) + house.settings.daily_interval - house.clock.now())


def claim_daily(call: Call) -> None:
    house, player = call.house, call.player
    if not (gifts := daily_gifts(house, player)):
        raise Refusal("no-daily")
    if left_ms := daily_wait_ms(house, player):
        hours, minutes = hours_and_minutes(left_ms)
        raise Refusal("daily-claimed", hours=hours, minutes=minutes)
    house.accounts.note(player, "daily", house.clock.now())
    for id, amount in gifts.items():
        house.bank.transfer(Account.MINT, player, id, amount, "daily")
    amounts = Joined(*(house.bank.words(id, amount) for id, amount in gifts.items()), by=", ")
    call.reply(Say("house.daily", amounts=amounts, interval=write_duration(house.settings.daily_interval)))


def _allowed(house: House, player: Player, gifts: Mapping[str, int]) -> dict[str, int]:
    return {asset: amount for asset, amount in gifts.items() if amount and house.may_gift(player, asset)}
