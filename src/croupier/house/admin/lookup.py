"""Finding players and rounds, what is being played now, and the audit log."""

import heapq
import re
from collections.abc import Mapping
from typing import Any

from croupier.core import snapshot
from croupier.core.chance import seed_hash
from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house import sanctions
from croupier.house.admin import money, people
from croupier.house.admin.office import Admin, read_reason
from croupier.house.admin.reports import (
    Amount,
    LiveRound,
    Logged,
    PastRound,
    PlayerReport,
    RoundReport,
    SeatReport,
    Transfer,
)
from croupier.house.house import House
from croupier.house.record import RoundRecord
from croupier.house.round import Round
from croupier.store import admin as store
from croupier.store.admin import LogRow, TransferRow
from croupier.store.ledger import Account
from croupier.store.players import name_key

ROUND_ID = re.compile(r"[0-7]?[0-9a-f]{1,15}")
PAGE = 25
MAX_LIVE = 200
MAX_NAMES = 8


def live(admin: Admin, family: str = "") -> tuple[list[LiveRound], int]:
    """Tables first, then the largest stakes; and how many there are in all."""
    admin.require("live")
    rounds = admin.house.rounds.values()
    seated = [round for round in rounds if round.players and family in ("", round.entry.listing.family)]
    first = heapq.nsmallest(MAX_LIVE, seated, key=lambda round: (round.table is None, -round.record.held))
    return [describe_live(round) for round in first], len(seated)


def describe_live(round: Round) -> LiveRound:
    record, table = round.record, round.table
    return LiveRound(
        id=round.id,
        game=round.entry.name,
        family=round.entry.listing.family,
        table=table.id if table and table.id != round.id else "",
        seats=len(record.seats),
        players=[seat.name for seat in record.seats if seat.player][:MAX_NAMES],
        staked=_amount(round.house, record.asset, sum(seat.staked for seat in record.seats)),
        waiting=round.play is None,
        age_ms=round.now(),
    )


async def open_round(house: House, id: str, family: str = "") -> Round:
    """By its own id or its table's. A paused one is loaded with its player."""
    table, number = house.tables.get(id), _round_number(id)
    round = (table.shown() if table else None) or house.rounds.get(number)
    if round is None and (record := await _stored_open(house, number)) and record.paused:
        player = await house.accounts.by_id(record.seats[0].player)
        paused = player.paused.values() if player else ()
        round = house.rounds.get(number) or next((each for each in paused if each.record.id == number), None)
    if round is None or round.is_over or not round.players or family not in ("", round.entry.listing.family):
        raise Refusal("no-open-round", typed=id[:32])
    return round


async def cancel(admin: Admin, id: str, reason: str = "", family: str = "") -> Words:
    admin.require("cancel")
    reason = read_reason(reason, required=False)
    round = await open_round(admin.house, id, family)
    round.void("cancelled")
    admin.record("cancel", round.players[0] if round.is_solo else None, round.id, reason=reason)
    return Say("admin.done.cancel", game=round.entry.name, round=round.id)


async def search(admin: Admin, typed: str) -> dict[str, list[str]]:
    """Players whose name starts so or who have that UUID, and the round with that id."""
    if not admin.may("rounds"):
        admin.require("players")
    house, key = admin.house, name_key(typed.strip().replace("\0", "")[:40])
    found: dict[str, list[str]] = {"players": [], "rounds": []}
    if admin.may("players") and not key:
        found["players"] = sorted((player.name for player in house.accounts.present()), key=name_key)[:MAX_LIVE]
    elif admin.may("players"):
        found["players"] = await store.names_starting(house.database, key, PAGE)
        found["players"] += await store.name_by_uuid(house.database, key)
    if admin.may("rounds") and await _record(house, key):
        found["rounds"] = [key]
    return found


async def round_report(admin: Admin, id: str) -> RoundReport:
    admin.require("rounds")
    house = admin.house
    if (record := await _record(house, id.lower())) is None:
        raise Refusal("unknown-round", typed=id[:32])
    rows = await store.round_transfers(house.database, record.id)
    refunded = {row.n - record.transfers for row in rows if row.kind == "admin-refund"}
    seats = [
        SeatReport(
            seat.name,
            _amount(house, record.asset, seat.staked),
            _amount(house, record.asset, seat.paid),
            [_amount(house, *prize) for prize in seat.things.items()],
            number in refunded,
            bool(record.ending and money.loss_of(seat)) and number not in refunded,
        )
        for number, seat in enumerate(record.seats)
    ]
    names = {seat.player: seat.name for seat in record.seats}
    return RoundReport(
        id=f"{record.id:x}",
        game=_game_name(house, record.game),
        state=record.ending or ("paused" if record.paused else "open"),
        ended_ms=record.ended_ms,
        seed_hash=seed_hash(record.server_seed),
        seats=seats,
        transfers=[_transfer(house, row, names) for row in rows],
        **await _revealed(house, record.id),
    )


async def player_report(admin: Admin, name: str, page: int = 0) -> PlayerReport:
    admin.require("players")
    house = admin.house
    player = await house.accounts.require(name)
    await house.claims.look(player)
    seats = await house.history(player, None, PAGE + 1, page * PAGE)
    transfers = await store.wallet_transfers(house.database, player.id, PAGE)
    log = await store.read_log(house.database, PAGE, player=player.id) if admin.may("log") else []
    held = dict.fromkeys(house.settings.currencies, 0) | {asset: n for asset, n in player.balances.items() if n}
    ban = sanctions.in_force(house, player, "banned") or sanctions.Sanction("")
    mute = sanctions.in_force(house, player, "muted") or sanctions.Sanction("")
    return PlayerReport(
        name=player.name,
        uuid=player.uuid,
        fronts=sorted({visit.front for visit in player.visits}),
        banned=ban.reason,
        banned_until_ms=ban.until_ms,
        muted=mute.reason,
        muted_until_ms=mute.until_ms,
        groups=list(player.notes.get("groups", ())),
        listed_groups=list(people.listed_groups(house, player)),
        balances=[_amount(house, *balance) for balance in held.items()],
        open_rounds=[describe_live(round) for round in (player.round, *player.paused.values()) if round],
        rounds=[
            PastRound(
                f"{seat.round:x}",
                _game_name(house, seat.game),
                seat.ended_ms,
                _amount(house, seat.asset, seat.staked),
                _amount(house, seat.asset, seat.paid),
                seat.result,
            )
            for seat in seats[:PAGE]
        ],
        has_older=len(seats) > PAGE,
        transfers=[_transfer(house, row, {player.id: player.name}) for row in transfers],
        log=[_logged(house, row) for row in log],
    )


async def audit_log(admin: Admin, before: str = "") -> tuple[list[Logged], bool]:
    """Newest first, from before the entry with that id; and whether there are older ones."""
    admin.require("log")
    rows = await store.read_log(admin.house.database, 2 * PAGE + 1, _round_number(before) or store.NEWEST)
    return [_logged(admin.house, row) for row in rows[: 2 * PAGE]], len(rows) > 2 * PAGE


def account_name(account: int, name: str | None) -> str:
    return f"({Account(account).name.lower()})" if account < 0 else name or f"#{account:x}"


def _round_number(id: str) -> int:
    return int(id, 16) if ROUND_ID.fullmatch(id.lower()) else 0


async def _stored_open(house: House, number: int) -> RoundRecord | None:
    data = await store.read_open(house.database, number)
    return snapshot.load(data, RoundRecord) if data else None


async def _record(house: House, id: str) -> RoundRecord | None:
    """As stored, so that nothing is shown which a crash could take back."""
    return await _stored_open(house, _round_number(id)) or await house.archive.finished(id)


async def _revealed(house: House, number: int) -> dict[str, Any]:
    """Read from the finished rounds alone, so an open one has nothing to give away."""
    if (record := await house.archive.finished(f"{number:x}")) is None:
        return {}
    try:
        draws = (await house.proof(None, f"{number:x}"))["draws"]
    except Refusal:
        draws = None
    seeds = {"server_seed": record.server_seed.hex(), "client_seed": record.client_seed}
    return {**seeds, "moves": record.journal, "draws": draws}


def _game_name(house: House, id: str) -> Words:
    return house.catalogue[id].name if id in house.catalogue else id


def _amount(house: House, asset: str, amount: int) -> Amount:
    return Amount(asset, house.bank.text(asset, amount), house.bank.words(asset, amount))


def _transfer(house: House, row: TransferRow, names: Mapping[int, str]) -> Transfer:
    source, target = (account_name(account, names.get(account)) for account in (row.source, row.target))
    return Transfer(row.at_ms, row.kind, source, target, _amount(house, row.asset, row.amount))


def _logged(house: House, row: LogRow) -> Logged:
    amount = _amount(house, row.asset, row.amount) if row.asset else None
    return Logged(
        f"{row.id:x}", row.at_ms, row.actor_name, row.action, row.player_name, row.subject, amount, row.reason
    )
