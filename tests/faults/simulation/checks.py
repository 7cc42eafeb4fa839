"""What must hold. Each function raises an AssertionError that says what does not."""

import json
import re
from collections import Counter
from decimal import Decimal
from functools import cache
from itertools import islice

from msgspec.structs import replace

from croupier.core import snapshot
from croupier.house.money import proof
from croupier.house.money.record import RoundRecord
from croupier.store import ledger
from croupier.web.statuses import StatusWriter
from tests.support.play import RandomRound
from tests.support.secrets import secret_at, shape, with_secret

SEED_LIKE = re.compile(rb"[0-9a-f]{64}")
OPEN_RECORDS = "SELECT record FROM open_rounds"


def shown_balances_are_stored(disk, house, id, status):
    stored = dict(disk.execute("SELECT asset, amount FROM balances WHERE player = ?", (id,)))
    for currency, shown in status.balances.items():
        assert shown == house.assets.text(currency, stored.get(currency, 0)), (
            f"{shown} {currency} shown, but not stored"
        )


def no_unspent_seed_is_in(sent, disk):
    """The disk is just as the status was, whereas memory may have moved on."""
    if tokens := set(SEED_LIKE.findall(sent)):
        seeds = [seed for (seed,) in disk.execute("SELECT next_seed FROM players")]
        seeds += [snapshot.load(data, RoundRecord).server_seed for (data,) in disk.execute(OPEN_RECORDS)]
        assert not tokens & {seed.hex().encode() for seed in seeds}, "a seed was sent before its round was over"


def secrets_make_no_difference(house, wording):
    """Swaps each secret for one from another state of the game, and compares what everyone would be sent.

    Returns how many comparisons were made.
    """
    compared = 0
    for round in list(house.places.rounds.values()):
        if not (play := round.play):
            continue
        real = play.state
        watchers = round.table.watchers if round.table else ()
        for player in dict.fromkeys(player for player in (*round.players, *watchers) if player and player.sessions):
            seat = round.seats.get(player.id)
            for path in round.entry.game.secrets(real, seat):
                secret = secret_at(real, path)
                swaps = (secret_at(donor, path) for donor in _donors(round.entry.id))
                other = next((each for each in swaps if each != secret and shape(each) == shape(secret)), secret)
                if other != secret:
                    play.state = with_secret(real, path, secret)  # a new state drops selections, so both must be new
                    before = _sent_to(house, player, wording)
                    play.state = with_secret(real, path, other)
                    after = _sent_to(house, player, wording)
                    play.state = real
                    assert before == after, f"what {player.name} is sent of {round.entry.id} depends on {path}"
                    compared += 1
    return compared


@cache
def _donors(id):
    return [state for seed in range(3) for state in islice(RandomRound(id, seed).steps(), 0, 40, 2)]


def _sent_to(house, player, wording):
    return StatusWriter().write(replace(house.presenter.status_of(player), messages=(), title=None), None, wording)


async def books_balance(house, disk, people):
    """Returns the number of rounds played of each game."""
    assert not (faults := await ledger.audit(house.database)), faults
    records = {id: snapshot.load(data, RoundRecord) for id, data in disk.execute("SELECT id, record FROM rounds")}
    for record in records.values():
        await _was_paid_by_the_rules(house, record)
    still_open = [snapshot.load(data, RoundRecord) for (data,) in disk.execute(OPEN_RECORDS)]
    records |= {record.id: record for record in still_open}
    for person in people:
        _own_books_balance(disk, person, records)
    return Counter(record.game for record in records.values() if record.ending == "played" and record.transfers)


async def _was_paid_by_the_rules(house, record):
    if record.ending == "void":
        assert all(seat.paid >= seat.staked or seat.things for seat in record.seats), f"{record.id:x} kept a stake"
    elif any(seat.player for seat in record.seats) and (record.has_journal or record.transfers):
        try:
            proof.verify(json.dumps(await house.proofs.proof(None, f"{record.id:x}")), house.catalogue.listings)
        except proof.Mismatch as mismatch:
            raise AssertionError(f"round {record.id:x} of {record.game}: {mismatch}") from None


def _own_books_balance(disk, person, records):
    """What the person was told stands, and their rounds explain every change that rounds made to their wallet."""
    expected, seats = Counter(), {}
    for record in records.values():
        for seat in (seat for seat in record.seats if seat.player == person.id):
            seats[f"{record.id:x}"] = (seat.staked, seat.paid), 10**record.decimals
            expected[record.asset] += seat.paid - seat.staked
            expected.update(seat.things)
    for id, shown in person.rounds.items():
        if shown.waiting:  # a stake can be taken back until its round starts
            continue
        assert id in seats, f"{person.name} was shown round {id}, which is lost"
        stored, unit = seats[id]
        told = tuple(Decimal(amount) * unit for amount in (shown.staked, shown.paid))
        is_whole = told == stored if shown.is_final else told[0] <= stored[0] and told[1] <= stored[1]
        assert is_whole, f"{person.name} was shown {told} as staked and paid in {id}, but {stored} is stored"
    for ref, asset, amount in disk.execute("SELECT ref, asset, amount FROM postings WHERE account = ?", (person.id,)):
        if ref not in records:
            expected[asset] += amount
    held = Counter(dict(disk.execute("SELECT asset, amount FROM balances WHERE player = ?", (person.id,))))
    assert held == expected, f"{person.name} holds {dict(held)}, but their books come to {dict(expected)}"


def nothing_is_left(house, disk):
    """After everyone has been gone for hours."""
    stuck = [snapshot.load(data, RoundRecord) for (data,) in disk.execute(OPEN_RECORDS)]
    assert not (stuck := [record for record in stuck if record.seats]), f"a round never ended: {stuck[0]}"
    assert not (games := [round.entry.id for round in house.places.rounds.values() if round.play or round.players]), (
        games
    )
    assert not (names := [player.name for player in house.accounts.loaded.values()]), f"not forgotten: {names}"
    seatings = {house.catalogue[table.game].listing.seating for table in house.places.tables.values()}
    assert "match" not in seatings, "a match's table was left standing"
    assert not any(table.watchers for table in house.places.tables.values()), "a table still has watchers"
    assert len(house.places.rounds) <= len(house.places.tables), "empty rounds pile up"
