"""A player's connections: the fronts' way into the house."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from croupier.core.refusal import Refusal
from croupier.core.words import Words
from croupier.house.base.committer import Committer
from croupier.house.base.status import Listener, Request, Status
from croupier.house.players.access import Access
from croupier.house.players.accounts import Accounts
from croupier.house.players.messenger import Messenger
from croupier.house.players.player import Player
from croupier.house.players.updates import Updates
from croupier.house.sessions.presence import Presence
from croupier.house.sessions.requests import Requests


class Session:
    """One connection of a player. Its listener hears of every change."""

    __slots__ = ("_presence", "_requests", "front", "language", "listener", "player", "waits_until_due")

    def __init__(self, requests: Requests, presence: Presence, player: Player, listener: Listener, front: str) -> None:
        self._requests = requests
        self._presence = presence
        self.player = player
        self.listener = listener
        self.front = front
        self.language = ""  # that its client asks for
        self.waits_until_due = False  # whether its client holds back a status that comes before its time

    def send(self, request: Request) -> Awaitable[None]:
        """Have a request handled. Its answer comes to the listener after the commit."""
        self.player.client_language = self.language
        return self._requests.handle(self.player, self.listener, self.front, request)

    def close(self) -> None:
        if self in self.player.sessions:
            self.player.sessions.remove(self)
            if not self.player.sessions:
                self._presence.disconnected(self.player)

    def dismiss(self, reason: Words) -> None:
        """End the connection from the house's side."""
        self.listener.dismissed(reason)
        self.close()


class OneAnswer:
    """The listener of a single HTTP request."""

    def __init__(self) -> None:
        self.status: asyncio.Future[Status] = asyncio.get_running_loop().create_future()

    def update(self, status: Status, key: str | None) -> None:
        if not self.status.done():
            self.status.set_result(status)

    def refused(self, refusal: Refusal, key: str) -> None:
        if not self.status.done():
            self.status.set_exception(refusal)

    def dismissed(self, reason: Words) -> None:
        self.refused(Refusal("dismissed", reason), "")


class Sessions:
    """Opens sessions, and answers single requests that have none."""

    def __init__(
        self,
        committer: Committer,
        access: Access,
        accounts: Accounts,
        messenger: Messenger,
        updates: Updates,
        presence: Presence,
        requests: Requests,
    ) -> None:
        self._committer = committer
        self._access = access
        self._accounts = accounts
        self._messenger = messenger
        self._updates = updates
        self._presence = presence
        self._requests = requests

    def enter(self, player: Player, listener: Listener, front: str = "web", language: str = "") -> Session:
        self._access.admit(player)
        if not self._accounts.is_current(player):
            raise Refusal("not-signed-in")
        session = Session(self._requests, self._presence, player, listener, front)
        session.language = player.client_language = language
        player.sessions.append(session)
        self._presence.arrived(player)
        self._messenger.hand_over_saved(player)
        self._updates.show(player)
        self._explain_delay(listener)
        return session

    async def ask(self, player: Player, request: Request, language: str = "") -> Status:
        """Handle one request, and return the status that follows it."""
        answer = OneAnswer()
        player = await self._accounts.by_id(player.id) or player  # a slow request can outlast the player's copy
        player.client_language = language
        self._presence.stay(player)
        self._messenger.hand_over_saved(player)
        player.asking += 1
        try:
            await self._requests.handle(player, answer, "web", request)
        finally:
            player.asking -= 1
        return await answer.status

    def _explain_delay(self, listener: Listener) -> None:
        """Tell a new session if its first status is held up by a commit that is failing, or is about to."""
        committer, explain = self._committer, partial(listener.refused, Refusal("store-down"), "")
        if committer.failure:
            explain()
        else:
            committer.on_failure.append(explain)
            committer.after_commit(partial(committer.on_failure.remove, explain))
