"""Giving, taking and refunding."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from croupier.core.assets import thing_asset
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say, Words
from croupier.house.admin.office import Admin, read_reason
from croupier.house.amounts import CEILING, read_amount
from croupier.house.player import Player
from croupier.house.record import RoundRecord, SeatRecord
from croupier.store import admin as store
from croupier.store.ledger import Account
from croupier.store.players import name_key

if TYPE_CHECKING:
    from croupier.house.house import House

ITEM_ID = re.compile(r"[a-z0-9_.-]{1,32}:[a-z0-9_./-]{1,64}")


def names_asset(house: House, word: str) -> bool:
    return word.lower() in house.settings.currencies or bool(ITEM_ID.fullmatch(word.lower()))


async def give(admin: Admin, name: str, typed_amount: str, typed_asset: str, reason: str) -> Words:
    admin.require("give")
    house, reason = admin.house, read_reason(reason)
    player = await house.accounts.require(name)
    asset = _asset(house, player, typed_asset)
    amount = read_amount(typed_amount, house.bank.decimals(asset))
    await house.claims.look(player)
    if player.balance(asset) + amount > CEILING:
        raise Refusal("too-large", typed=typed_amount)
    house.bank.transfer(Account.MINT, player, asset, amount, "admin-give")
    return _done(admin, "give", player, asset, amount, reason)


async def take(admin: Admin, name: str, typed_amount: str, typed_asset: str, reason: str) -> Words:
    admin.require("take")
    house, reason = admin.house, read_reason(reason)
    player = await house.accounts.require(name)
    asset = _asset(house, player, typed_asset)
    await house.claims.take(player)
    held = player.balance(asset)
    amount = read_amount(typed_amount, house.bank.decimals(asset), held or 1)
    if amount > held:
        raise Refusal("has-less", name=player.name, balance=house.bank.words(asset, held))
    house.bank.transfer(player, Account.MINT, asset, amount, "admin-take")
    return _done(admin, "take", player, asset, amount, reason)


def loss_of(seat: SeatRecord) -> int:
    return 0 if seat.things or not seat.player else max(0, seat.staked - seat.paid)


async def refunded_seats(house: House, record: RoundRecord) -> set[int]:
    return {
        row.n - record.transfers for row in await store.round_transfers(house.database, record.id, record.transfers)
    }


async def refund(admin: Admin, round_id: str, reason: str, name: str = "") -> Words:
    """Gives back what a finished round lost, to one player or all. Winners keep their win.

    A seat's refund has a fixed number among the round's transfers, so the database too refuses a second one.
    """
    admin.require("refund")
    house, reason = admin.house, read_reason(reason)
    async with house.office.lock, house.claims.naming(f"refund {round_id.lower().lstrip('0')}"):
        await house.outbox.stored()
        if (record := await house.archive.finished(round_id.lower())) is None:
            raise Refusal("no-finished-round", typed=round_id[:32])
        losers = {}
        for number, seat in enumerate(record.seats):
            player = await house.accounts.by_id(seat.player) if loss_of(seat) else None
            if player and (not name or name_key(name) in (name_key(seat.name), name_key(player.name))):
                losers[number] = player
        if not losers:
            raise Refusal("nothing-to-refund")
        if not (due := sorted(losers.keys() - await refunded_seats(house, record))):
            raise Refusal("already-refunded")
        replies = []
        for number in due:
            player, amount = losers[number], loss_of(record.seats[number])
            key = (record.id, record.transfers + number)
            house.bank.transfer(Account.HOUSE, player, record.asset, amount, "admin-refund", key)
            replies.append(_done(admin, "refund", player, record.asset, amount, reason, f"{record.id:x}"))
    if len(replies) > 3:
        total = sum(loss_of(record.seats[number]) for number in due)
        return Say("admin.done.refund-many", amount=house.bank.words(record.asset, total), players=len(replies))
    return Joined(*replies)


def _asset(house: House, player: Player, typed: str) -> str:
    word = typed.lower() or house.settings.default_currency
    if word in house.settings.currencies:
        return word
    if typed in player.balances:
        return typed
    if ITEM_ID.fullmatch(word):
        return thing_asset("item", word)
    raise Refusal("unknown-asset", typed=typed[:40], allowed=", ".join(house.settings.currencies))


def _done(admin: Admin, action: str, player: Player, asset: str, amount: int, reason: str, round: str = "") -> Words:
    admin.record(action, player, round, asset, amount, reason)
    words = admin.house.bank.words(asset, amount)
    admin.house.tell(player, Say(f"admin.told.{action}", amount=words, reason=reason), keep=True)
    return Say(f"admin.done.{action}", amount=words, name=player.name)
