"""A finished round's proof, and the replay that checks it. docs/fairness.md describes both."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from croupier.core import snapshot
from croupier.core.chance import FairChance, seed_hash
from croupier.core.game import MAIN, AnyGame, Setup
from croupier.core.listing import Listing
from croupier.core.playthrough import HOUSE_MOVES, Entry, Playthrough
from croupier.house.record import RoundRecord, SeatRecord, awards, stake_amount

FORMAT = 1


class ProvedSeat(Struct, frozen=True):
    """Amounts are minor units, as text."""

    name: str
    stakes: dict[str, str]
    paid: str
    things: dict[str, int]
    keeps_fee: bool


class Proof(Struct, frozen=True):
    format: int
    round_id: str
    game: str
    version: int
    config: dict[str, Any]
    setup: Setup
    server_seed: str
    seed_hash: str
    client_seed: str
    asset: str
    decimals: int
    fee_percent: Fraction | None
    seats: list[ProvedSeat]
    moves: list[Entry]
    ended_ms: int
    voided: bool
    draws: list[tuple[str, str]]  # each `below(n)` and its result, as text since n can pass 2^53
    state: Any


class Mismatch(Exception):
    """The proof is not of an honest round, or cannot be checked."""


class NotingChance(FairChance):
    def __init__(self, server_seed: bytes, client_seed: str) -> None:
        super().__init__(server_seed, client_seed)
        self.draws: list[tuple[str, str]] = []

    def below(self, n: int) -> int:
        result = super().below(n)
        self.draws.append((str(n), str(result)))
        return result


def prove(record: RoundRecord, game: AnyGame, config_json: str) -> dict[str, Any]:
    """The state and payments are the stored ones; only the list of draws comes from a replay."""
    assert record.setup is not None
    chance = NotingChance(record.server_seed, record.client_seed)
    play = Playthrough.start(game, record.setup, chance)
    for entry in record.journal:
        play.advance(entry.at_ms)
        play.act(entry.seat, entry.move, entry.at_ms)
    play.advance(record.step_ms)
    seats = [
        ProvedSeat(
            seat.name,
            {name: str(amount) for name, amount in seat.stakes.items()},
            str(seat.paid),
            seat.things,
            seat.keeps_fee,
        )
        for seat in record.seats
    ]
    proof = Proof(
        format=FORMAT,
        round_id=f"{record.id:x}",
        game=record.game,
        version=record.version,
        config=msgspec.json.decode(config_json),
        setup=record.setup,
        server_seed=record.server_seed.hex(),
        seed_hash=seed_hash(record.server_seed),
        client_seed=record.client_seed,
        asset=record.asset,
        decimals=record.decimals,
        fee_percent=record.fee_percent,
        seats=seats,
        moves=record.journal,
        ended_ms=record.step_ms,
        voided=record.ending == "void",
        draws=chance.draws,
        state=msgspec.json.decode(record.state),
    )
    return snapshot.load(snapshot.dump(proof), dict[str, Any])


def verify(document: bytes | str, listings: Mapping[str, Listing]) -> Proof:
    """Replays the round from its seeds and moves. Raises `Mismatch` if anything differs."""
    try:
        proof = snapshot.load(document, Proof)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Mismatch(f"this is not a proof: {error}") from error
    listing = listings.get(proof.game)
    if proof.format != FORMAT or listing is None:
        raise Mismatch(f"this release knows no game {proof.game!r} in proof format {proof.format}")
    if listing.game.version != proof.version:
        raise Mismatch(f"the round was played with version {proof.version} of the rules; verify it with that release")
    try:
        _replay(proof, listing.game(listing.settings.model_validate(proof.config)))
    except Mismatch:
        raise
    except Exception as error:
        raise Mismatch(
            f"the round cannot be replayed: {str(error).splitlines()[0] if str(error) else repr(error)}"
        ) from error
    return proof


def _replay(proof: Proof, game: AnyGame) -> None:
    seed = bytes.fromhex(proof.server_seed)
    _same(seed_hash(seed), proof.seed_hash, "the server seed does not have the hash that was shown")
    seats = [SeatRecord(0, seat.name, keeps_fee=seat.keeps_fee) for seat in proof.seats]
    record = RoundRecord(0, proof.game, proof.version, "", proof.asset, proof.decimals, seed, seats)
    record.fee_percent = proof.fee_percent
    chance = NotingChance(seed, proof.client_seed)
    play = Playthrough.start(game, proof.setup, chance)
    for seat, claimed in zip(seats, proof.seats, strict=True):
        seat.stakes = {MAIN: int(claimed.stakes[MAIN])} if MAIN in claimed.stakes else {}
    offered: list[dict[str, int]] = [{} for _ in seats]
    for at_ms, number, move in map(astuple, proof.moves):
        play.advance(at_ms)
        if play.over or at_ms < play.now:
            raise Mismatch(f"the move {move!r} comes out of time")
        if move.partition(" ")[0] not in HOUSE_MOVES:
            if (offer := play.offer(number, move)) is None:
                raise Mismatch(f"the move {move!r} was not on offer")
            if offer.stake and (amount := stake_amount(record, number, offer.stake)):
                offered[number][offer.stake.name] = offered[number].get(offer.stake.name, 0) + amount
        play.act(number, move, at_ms)
    play.advance(proof.ended_ms)
    _same(chance.draws, proof.draws, "the draws do not follow from the seeds")
    if proof.voided:
        return
    _same(play.over, True, "the round does not end")
    ended = snapshot.load(snapshot.dump(proof.state), game.state_type)  # with the defaults of fields added since
    _same(_plain(play.state), _plain(ended), "the round does not end in the state given")
    for seat, extra in zip(seats, offered, strict=True):
        seat.stakes |= extra
    _check_payments(proof, record, play)


def _check_payments(proof: Proof, record: RoundRecord, play: Playthrough) -> None:
    for payout in play.game.payouts(play.state):
        for number, asset, amount in awards(record, payout):
            seat = record.seats[number]
            if asset == record.asset:
                seat.paid += amount
            elif amount:
                seat.things[asset] = seat.things.get(asset, 0) + amount
    for seat, claimed in zip(record.seats, proof.seats, strict=True):
        stakes = {name: int(amount) for name, amount in claimed.stakes.items()}
        _same(seat.stakes, stakes, f"the stakes of {claimed.name} do not follow from the moves")
        _same((seat.paid, seat.things), (int(claimed.paid), claimed.things), f"the rules pay {claimed.name} otherwise")


def _plain(state: object) -> object:
    return msgspec.json.decode(snapshot.dump(state))


def _same(replayed: object, claimed: object, otherwise: str) -> None:
    if replayed != claimed:
        raise Mismatch(otherwise)
