"""Finding, making and forgetting players."""

from __future__ import annotations

import asyncio
import hashlib
import re
from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from croupier.core.refusal import Refusal
from croupier.house import gifts
from croupier.house.player import Player, RecentKeys
from croupier.store import ledger, players, records
from croupier.store.database import Batch
from croupier.store.players import PlayerRow, name_key

if TYPE_CHECKING:
    from croupier.house.house import House

# Minecraft's own rule. One alphabet means that nobody can pass for another player with look-alike letters.
NAME = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9_]{2,16}")
SEED_BYTES = 32
LINK_MS = 10 * 60_000
FORGET_AFTER_MS = 5 * 60_000


def secret_hash(secret: str) -> bytes:
    """What is stored of a token or a code."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


class Accounts:
    """Each player has one `Player` in memory at a time, which is the truth until the next commit."""

    def __init__(self, house: House) -> None:
        self._house = house
        self.loaded: dict[int, Player] = {}
        self.here: dict[Player, None] = {}  # from their arrival until their grace has run out
        self.on_created: list[Callable[[Player], None]] = []
        self._by_name: dict[str, Player] = {}
        self._by_token: dict[bytes, Player] = {}
        self._loading: dict[int, asyncio.Task[Player | None]] = {}
        self._progressed: dict[int, Player] = {}
        self._creating = asyncio.Lock()

    async def sign_up(self, name: str, address: str = "") -> str:
        """Makes a guest, and returns their token."""
        if not NAME.fullmatch(name):
            raise Refusal("bad-name")
        self._house.outbox.require_working()
        async with self._house.claims.naming(name), self._creating:
            if await self.by_name(name):
                raise Refusal("name-taken", name=name)
            player = self._create(name, None)
        return await self.new_token(player)

    async def for_minecraft(self, uuid: object, name: str) -> Player:
        """The wallet belongs to the UUID. Whoever else holds the name, a guest or its last owner, is renamed."""
        self._house.outbox.require_working()
        async with self._house.claims.naming(name, str(uuid)), self._creating:
            await self._house.outbox.stored()  # a sign-in that was cut off may have left a new player unsaved
            id = await players.id_by_uuid(self._house.database, str(uuid))
            player = None if id is None else await self.by_id(id)
            holder = await self.by_name(name)
            if holder and holder is not player:
                self._rename(holder, await self._spare_name(holder))
            if player is None:
                player = self._create(name, str(uuid))
            elif holder is not player or player.name != name:
                self._rename(player, name)
            await self._house.outbox.stored()
        await self._house.claims.look(player)
        return player

    async def by_token(self, token: str) -> Player | None:
        hash = secret_hash(token)
        if hash not in self._by_token:
            id = await players.id_by_token(self._house.database, hash)
            if id is None or (player := await self.by_id(id)) is None:
                return None
            self._by_token[hash] = player
        player = self._seen(self._by_token[hash])
        await self._house.claims.look(player)
        return player

    async def by_name(self, name: str) -> Player | None:
        if not self._house.claims.is_shared and (player := self._by_name.get(name_key(name))):
            return self._seen(player)
        id = await players.id_by_name(self._house.database, name.replace("\0", ""))
        return None if id is None else await self.by_id(id)

    async def by_id(self, id: int) -> Player | None:
        if id in self.loaded:
            return self._seen(self.loaded[id])
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
            self._loading[id].add_done_callback(lambda _: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    async def require(self, name: str) -> Player:
        if player := await self.by_name(name):
            return player
        raise Refusal("unknown-player", name=name[:32])

    def is_current(self, player: Player) -> bool:
        """False for the copy of a player who has since been forgotten. Nothing may be done with it."""
        return self.loaded.get(player.id) is player

    def present(self) -> list[Player]:
        now = self._house.clock.now()
        return [player for player in self.here if player.is_present(now)]

    def present_named(self, name: str) -> Player | None:
        player = self._by_name.get(name_key(name))
        return player if player and player.is_present(self._house.clock.now()) else None

    async def new_token(self, player: Player) -> str:
        token = self._secret()
        players.write_token(self._house.outbox.batch, secret_hash(token), player.id, self._house.clock.now())
        await self._house.outbox.stored()
        self._by_token[secret_hash(token)] = player
        return token

    def link_code(self, player: Player) -> str:
        """Opens this account once in a browser, within ten minutes."""
        code = self._secret()
        players.write_link(self._house.outbox.batch, player.id, secret_hash(code), self._house.clock.now() + LINK_MS)
        return code

    async def redeem(self, code: str) -> str:
        house = self._house
        house.outbox.require_working()
        await house.outbox.stored()
        if await players.id_by_link(house.database, secret_hash(code), house.clock.now()):
            token = self._secret()
            players.write_redeemed(house.outbox.batch, secret_hash(code), secret_hash(token), house.clock.now())
            await house.outbox.stored()
            if await self.by_token(token):
                return token
        raise Refusal("bad-link")

    def note(self, player: Player, name: str, value: Any) -> None:
        """Keep a small JSON value with the player. None removes it."""
        players.write_note(self._house.outbox.batch, player.id, name, value)
        if value is None:
            player.notes.pop(name, None)
        else:
            player.notes[name] = value
        self._house.claims.changed(player)

    def take_seed(self, player: Player) -> bytes:
        """The seed whose hash the player has been shown. A new one takes its place."""
        seed, player.next_seed = player.next_seed, self._house.entropy(SEED_BYTES)
        self.progressed(player)
        return seed

    def progressed(self, player: Player) -> None:
        self._progressed[player.id] = player

    def seal(self, batch: Batch) -> None:
        for player in self._progressed.values():
            last = player.last.record.id if player.last and player.last.was_stored else None
            players.write_progress(batch, player.id, player.next_seed, last)
        self._progressed.clear()

    async def refresh(self, player: Player) -> None:
        """Takes over what another process has stored. The player has no round here, and nothing unsaved."""
        if (stored := await self.read(player.id)) is None:
            return
        self.take_in(player, stored)
        player.next_seed, player.records, player.keys = stored.next_seed, stored.records, stored.keys
        player.paused, player.seats_held = stored.paused, stored.seats_held
        for round in player.paused.values():
            round.players[0] = player
        if not (player.last and player.last.is_over and stored.last and stored.last.id == player.last.id):
            player.last, player.shows_last = stored.last, False

    def take_in(self, player: Player, stored: Player) -> None:
        """Only what another process may change without a claim."""
        if stored.name != player.name:
            self._forget_name(player)
            player.name = stored.name
            self._by_name[name_key(player.name)] = player
        player.balances, player.notes = stored.balances, stored.notes
        self._house.outbox.show(player)

    def forget_absent(self) -> None:
        """Keeps memory in proportion to who is here."""
        now = self._house.clock.now()
        for player in list(self.loaded.values()):
            if player.is_present(now) or player.is_busy or player.seats_held > len(player.paused) or player.running:
                player.seen_ms = now
            elif player.seen_ms < now - FORGET_AFTER_MS:
                del self.loaded[player.id]
                player.last = None  # or a rival's last round would keep a chain of earlier ones alive
                self._forget_name(player)
        self._by_token = {hash: player for hash, player in self._by_token.items() if player.id in self.loaded}

    def _create(self, name: str, uuid: str | None) -> Player:
        house = self._house
        row = PlayerRow(house.ids.next(), name, uuid, house.clock.now(), house.entropy(SEED_BYTES), None)
        players.write_new_player(house.outbox.batch, row)
        player = self._keep(Player(row))
        house.claims.created(player)
        gifts.give_start(house, player)
        for created in self.on_created:
            created(player)
        return player

    async def _load(self, id: int) -> Player | None:
        if (player := await self.read(id)) is None:
            return None
        self._keep(player)
        if self._house.claims.holds(player):
            self._house.archive.void_unplayable(player)
        return player

    async def read(self, id: int) -> Player | None:
        """A copy of what is stored, which is not kept."""
        database = self._house.database
        if (row := await players.read_player(database, id)) is None:
            return None
        player = Player(row)
        player.balances = await ledger.read_balances(database, id)
        player.notes = await players.read_notes(database, id)
        player.records = await records.read_records(database, id)
        player.keys = RecentKeys(await players.read_requests(database, id))
        await self._house.archive.restore_for(player, row.last_round)
        return player

    def _keep(self, player: Player) -> Player:
        self.loaded[player.id] = self._by_name[name_key(player.name)] = player
        return self._seen(player)

    def _seen(self, player: Player) -> Player:
        player.seen_ms = self._house.clock.now()
        return player

    def _forget_name(self, player: Player) -> None:
        if self._by_name.get(name_key(player.name)) is player:  # another process may have given it to someone else
            del self._by_name[name_key(player.name)]

    async def _spare_name(self, player: Player) -> str:
        while await self.by_name(name := f"{player.name[:9]}~{self._house.entropy(3).hex()}"):
            pass
        return name

    def _rename(self, player: Player, name: str) -> None:
        self._forget_name(player)
        player.name = name
        self._keep(player)
        players.write_name(self._house.outbox.batch, player.id, name)
        self._house.claims.changed(player)

    def _secret(self) -> str:
        return urlsafe_b64encode(self._house.entropy(24)).decode()
