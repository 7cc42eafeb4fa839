"""Keeps players' groups as LuckPerms' REST API has them."""

import logging
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TYPE_CHECKING

import msgspec

from croupier.house.base.clock import Clock, Timer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.permissions import Permissions
from croupier.house.base.tasks import Tasks
from croupier.house.features.admin.actor import ALL_THINGS, NODE
from croupier.house.features.hooks import Hooks
from croupier.house.features.luckperms.nodes import Node, memberships
from croupier.house.features.luckperms.settings import LuckPermsSettings
from croupier.house.players.access import LUCKPERMS_GROUPS, Access
from croupier.house.players.accounts import Accounts
from croupier.house.players.claims import Claims
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.store import players
from croupier.store.database import Database

if TYPE_CHECKING:
    import aiohttp

log = logging.getLogger(__name__)

TIMEOUT_S = 10
MAX_ANSWER_BYTES = 2**20


class NoAnswer(Exception):
    """LuckPerms did not say what a player's nodes are. The text says why."""


@dataclass
class Following:
    """Asks LuckPerms for players' groups, beside play and one player at a time.

    Answers are stored, so they hold through an outage and a restart.
    """

    config: CurrentConfig
    clock: Clock
    database: Database
    tasks: Tasks
    accounts: Accounts
    access: Access
    claims: Claims
    updates: Updates
    _asked: set[str] = field(default_factory=set, init=False)  # UUIDs, since the last turn
    _due: dict[str, None] = field(default_factory=dict, init=False)
    _timer: Timer | None = field(default=None, init=False)
    _is_asking: bool = field(default=False, init=False)
    _fault: str = field(default="", init=False)

    def install(self, hooks: Hooks) -> None:
        hooks.on_minecraft_account_seen.append(self._want)
        self.accounts.on_minecraft_sign_in.append(self._signed_in)
        self.config.on_reload(self._turn)

    @property
    def settings(self) -> LuckPermsSettings:
        return self.config.of(LuckPermsSettings)

    async def _signed_in(self, player: Player) -> None:
        """Also for one whom the whitelist turns away, since a new rank may let them in."""
        self._asked.discard(player.uuid or "")
        self._want(player)

    def _want(self, player: Player) -> None:
        if player.uuid and self.settings.url and player.uuid not in self._asked:
            self._queue(player.uuid)
            if self._timer is None:
                self._timer = self.clock.call_later(self.settings.every, self._turn)

    def _turn(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._asked.clear()
        if self.settings.url and not self.tasks.is_closing:
            self._timer = self.clock.call_later(self.settings.every, self._turn)
            for player in self.accounts.present():
                self._want(player)
            self.tasks.spawn(self._want_staff())

    async def _want_staff(self) -> None:
        """Staff are asked about while away too, or one who was demoted could act once more on coming back."""
        permissions = self.config.of(Permissions)
        for uuid, groups in (await players.read_note_by_uuid(self.database, LUCKPERMS_GROUPS.name)).items():
            is_staff = any(permissions.allows(tuple(groups), NODE + thing) for thing in ALL_THINGS)
            if is_staff and uuid not in self._asked:
                self._queue(uuid)

    def _queue(self, uuid: str) -> None:
        self._asked.add(uuid)
        self._due[uuid] = None
        if not self._is_asking and not self.tasks.is_closing:
            self._is_asking = True
            self.tasks.spawn(self._ask_about_due())

    async def _ask_about_due(self) -> None:
        import aiohttp  # here, so that commands which only read the config need not load it

        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_S)) as session:
            try:
                while self._due:
                    await self._follow(session, next(iter(self._due)))
            finally:
                self._is_asking = False

    async def _follow(self, session: "aiohttp.ClientSession", uuid: str) -> None:
        del self._due[uuid]
        if not (settings := self.settings).url:
            return
        try:
            nodes = await _read_nodes(session, settings, uuid)
        except NoAnswer as fault:
            if self._fault != str(fault):
                log.warning("LuckPerms %s, so players keep the ranks that they have.", fault)
            self._fault = str(fault)
            return
        if self._fault:
            log.info("LuckPerms answers again.")
        self._fault = ""
        if player := await self.accounts.by_uuid(uuid):
            await self.claims.look(player)
            groups = memberships(nodes, settings.server, self.clock.wall())
            if groups != LUCKPERMS_GROUPS.of(player):
                self.access.set_luckperms_groups(player, groups)
                self.updates.show(player)


async def _read_nodes(session: "aiohttp.ClientSession", settings: LuckPermsSettings, uuid: str) -> list[Node]:
    """LuckPerms makes up a user that it does not know. So a 404 means a wrong address, and takes no rank away."""
    import aiohttp

    url, body = f"{settings.url.rstrip('/')}/user/{uuid}/nodes", b""
    headers = {"Authorization": f"Bearer {settings.key}"} if settings.key else {}
    try:
        async with session.get(url, headers=headers, allow_redirects=False) as answer:
            if answer.status == HTTPStatus.UNAUTHORIZED:
                raise NoAnswer("does not accept luckperms.key")
            if answer.status != HTTPStatus.OK:
                raise NoAnswer(f"answers with status {answer.status}")
            async for piece in answer.content.iter_any():
                if len(body := body + piece) > MAX_ANSWER_BYTES:
                    raise NoAnswer("sends an answer of over 1 MB")
        return msgspec.json.decode(body, type=list[Node])
    except (aiohttp.ClientError, TimeoutError, UnicodeError) as error:
        raise NoAnswer(f"cannot be reached at luckperms.url ({type(error).__name__})") from None
    except (msgspec.DecodeError, RecursionError):
        raise NoAnswer("is not what answers at luckperms.url") from None
