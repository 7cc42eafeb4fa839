"""Finding, making and forgetting players."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable
from uuid import UUID

from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.base.clock import Clock, Ids
from croupier.house.base.committer import Committer
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.house.players.request_keys import RequestKeys
from croupier.house.players.updates import Updates
from croupier.store import ledger, players, records, request_keys
from croupier.store.database import Batch, Database
from croupier.store.players import PlayerRow, name_key

# Minecraft's own rule. One alphabet means that nobody can pass for another player with look-alike letters.
NAME = re.compile(r"(?=.*[A-Za-z])[A-Za-z0-9_]{2,16}")
ID = re.compile(r"#[0-7]?[0-9a-f]{1,15}")
MINECRAFT_ID = re.compile(r"[0-9a-f]{8}(-?)[0-9a-f]{4}\1[0-9a-f]{4}\1[0-9a-f]{4}\1[0-9a-f]{12}", re.IGNORECASE)
SEED_BYTES = 32
CLOSED = "~closed-"  # how the name of a closed account begins


def read_uuid(typed: str) -> str | None:
    """A UUID as it is stored. It may be typed without its hyphens."""
    return str(UUID(typed)) if MINECRAFT_ID.fullmatch(typed) else None


class Accounts:
    """The players in memory. Each has one `Player` at a time, which is the truth until the next commit."""

    def __init__(
        self,
        database: Database,
        committer: Committer,
        clock: Clock,
        ids: Ids,
        entropy: Callable[[int], bytes],
        claims: Claims,
        updates: Updates,
    ) -> None:
        self._database = database
        self._committer = committer
        self._clock = clock
        self._ids = ids
        self._entropy = entropy
        self._claims = claims
        self._updates = updates
        self.loaded: dict[int, Player] = {}
        self.here: dict[Player, None] = {}  # from their arrival until their grace has run out
        self.name_checks: list[Callable[[str], None]] = []  # for a new guest; they refuse by raising
        self.on_created: list[Callable[[Player], None]] = []
        self.on_minecraft_sign_in: list[Callable[[Player], Awaitable[None]]] = []  # before they are let in
        self.on_loading: list[Callable[[Player], Awaitable[None]]] = []  # before anyone else can find the player
        self.on_loaded: list[Callable[[Player], None]] = []  # only if this process may change them
        self.on_taken_in: list[Callable[[Player], None]] = []  # another process may have changed their notes
        self._by_name: dict[str, Player] = {}
        self._loading: dict[int, asyncio.Task[Player | None]] = {}
        self._progressed: dict[int, Player] = {}
        self._creating = asyncio.Lock()

    async def new_guest(self, name: str, is_owner: bool = False) -> Player:
        if not NAME.fullmatch(name):
            raise Refusal("bad-name")
        for check in () if is_owner else self.name_checks:
            check(name)
        self._committer.require_working()
        async with self._claims.naming(name), self._creating:
            if await self.by_name(name):
                raise Refusal("name-taken", name=name)
            return self._create(name, None)

    async def for_minecraft(self, uuid: object, name: str) -> Player:
        """Find or make the account of a UUID. Whoever else holds the name, a guest or its last owner, is renamed."""
        self._committer.require_working()
        async with self._claims.naming(name, str(uuid)), self._creating:
            await self._committer.stored()  # a sign-in that was cut off may have left a new player unsaved
            player = await self.by_uuid(str(uuid))
            holder = await self.by_name(name)
            if holder and holder is not player:
                self._rename(holder, await self._spare_name(holder))
            if player is None:
                player = self._create(name, str(uuid))
            elif holder is not player or player.name != name:
                self._rename(player, name)
            await self._committer.stored()
        await self._claims.look(player)
        for signed_in in self.on_minecraft_sign_in:
            await signed_in(player)
        return player

    async def by_uuid(self, uuid: str) -> Player | None:
        id = await players.id_by_uuid(self._database, uuid)
        return None if id is None else await self.by_id(id)

    async def absent_uuid(self, typed: str) -> str | None:
        """The UUID that was typed, if it has no account yet."""
        uuid = read_uuid(typed)
        return uuid if uuid and await players.id_by_uuid(self._database, uuid) is None else None

    async def by_name(self, name: str) -> Player | None:
        if not self._claims.is_shared and (player := self._by_name.get(name_key(name))):
            return self._seen(player)
        id = await players.id_by_name(self._database, name.replace("\0", ""))
        return None if id is None else await self.by_id(id)

    async def by_id(self, id: int) -> Player | None:
        if id in self.loaded:
            return self._seen(self.loaded[id])
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
            self._loading[id].add_done_callback(lambda _: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    async def require(self, name: str) -> Player:
        """The player with this name or UUID, or with the id that follows a #. Only a name can change hands."""
        if uuid := read_uuid(name):
            if player := await self.by_uuid(uuid):
                return player
            raise Refusal("unknown-player", Say("staff.not-arrived", uuid=uuid))
        if player := await (self.by_id(int(name[1:], 16)) if ID.fullmatch(name) else self.by_name(name)):
            return player
        raise Refusal("unknown-player", name=name[:32])

    def is_current(self, player: Player) -> bool:
        """Whether this is the copy in memory. Nothing may be done with one that has since been forgotten."""
        return self.loaded.get(player.id) is player

    def present(self) -> list[Player]:
        now = self._clock.now()
        return [player for player in self.here if player.is_present(now)]

    def present_names(self, *_: object) -> list[str]:
        """The names of those who are here. It also serves as a command's `complete`."""
        return [player.name for player in self.present()]

    def present_named(self, name: str) -> Player | None:
        player = self._by_name.get(name_key(name))
        return player if player and player.is_present(self._clock.now()) else None

    def take_seed(self, player: Player) -> bytes:
        """The seed whose hash the player has been shown. A new one takes its place."""
        seed = player.next_seed
        player.set_next_seed(self._entropy(SEED_BYTES))
        self._progressed[player.id] = player
        return seed

    def set_last_round(self, player: Player, id: int) -> None:
        player.last_round = id
        self._progressed[player.id] = player

    def flush(self, batch: Batch) -> None:
        for player in self._progressed.values():
            players.write_progress(batch, player.id, player.next_seed, player.last_round)
        self._progressed.clear()

    def take_over(self, player: Player, stored: Player) -> None:
        """Copy in all that another process has stored. The player has no round here, and nothing unsaved."""
        self.take_in(player, stored)
        player.set_next_seed(stored.next_seed)
        player.records, player.keys, player.last_round = stored.records, stored.keys, stored.last_round

    def take_in(self, player: Player, stored: Player) -> None:
        """Copy in what another process may change without a claim: the name, the wallet and the notes."""
        if stored.name != player.name:
            self._forget_name(player)
            player.name = stored.name
            self._by_name[name_key(player.name)] = player
        player.balances, player.notes = stored.balances, stored.notes
        player.notes_changed()
        self._updates.show(player)
        for taken_in in self.on_taken_in:
            taken_in(player)

    def give_up_name(self, player: Player) -> None:
        """Free the name of a closed account. Nobody can choose the one that it gets."""
        self._rename(player, f"{CLOSED}{player.id:x}")

    def forget(self, absent: Iterable[Player]) -> None:
        for player in absent:
            del self.loaded[player.id]
            self._forget_name(player)

    def _create(self, name: str, uuid: str | None) -> Player:
        row = PlayerRow(self._ids.next(), name, uuid, self._clock.wall(), self._entropy(SEED_BYTES), None)
        players.write_new_player(self._committer.batch, row)
        player = self._keep(Player(row))
        self._claims.created(player)
        for created in self.on_created:
            created(player)
        return player

    async def _load(self, id: int) -> Player | None:
        if (player := await self.read(id)) is None:
            return None
        for loading in self.on_loading:
            await loading(player)
        self._keep(player)
        for loaded in self.on_loaded if self._claims.holds(player) else ():
            loaded(player)
        return player

    async def read(self, id: int) -> Player | None:
        """A copy of what is stored, which is not kept."""
        database = self._database
        if (row := await players.read_player(database, id)) is None:
            return None
        player = Player(row)
        player.balances = await ledger.read_balances(database, id)
        player.notes = await players.read_notes(database, id)
        player.notes_changed()
        player.records = await records.read_records(database, id)
        # Keys are stored by the calendar, and age by the steady clock.
        now, offset_ms = self._clock.now(), self._clock.now() - self._clock.wall()
        keys = await request_keys.read_filed(database, id)
        player.keys = RequestKeys(((serial, at_ms and at_ms + offset_ms, key) for serial, at_ms, key in keys), now)
        return player

    def _keep(self, player: Player) -> Player:
        self.loaded[player.id] = self._by_name[name_key(player.name)] = player
        return self._seen(player)

    def _seen(self, player: Player) -> Player:
        player.seen_ms = self._clock.now()
        return player

    def _forget_name(self, player: Player) -> None:
        if self._by_name.get(name_key(player.name)) is player:  # another process may have given it to someone else
            del self._by_name[name_key(player.name)]

    async def _spare_name(self, player: Player) -> str:
        while await self.by_name(name := f"{player.name[:9]}~{self._entropy(3).hex()}"):
            pass
        return name

    def _rename(self, player: Player, name: str) -> None:
        self._forget_name(player)
        player.name = name
        self._keep(player)
        players.write_name(self._committer.batch, player.id, name)
        self._claims.changed(player)
