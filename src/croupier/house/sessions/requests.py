"""The way of a request from a front into the house."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from croupier.core.refusal import Refusal
from croupier.core.text.texts import Marks
from croupier.house.base.amounts import NO_BREAK, from_field
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.lines import read_line
from croupier.house.base.status import Listener, Request
from croupier.house.base.tasks import Tasks
from croupier.house.money.limits import Shortfall
from croupier.house.players.access import Access
from croupier.house.players.claims import Claims
from croupier.house.players.key_store import KeyStore
from croupier.house.players.messenger import Messenger
from croupier.house.players.player import Player
from croupier.house.players.request_keys import digest_of
from croupier.house.players.updates import Updates
from croupier.house.rounds.places import Places
from croupier.house.rounds.runner import Runner
from croupier.house.sessions.commands import Commands
from croupier.house.sessions.publisher import Publisher
from croupier.store.database import StoreError

log = logging.getLogger(__name__)

LONGEST_LINE = 256
TOO_HASTY, SCREEN_OUTDATED = "too-hasty", "screen-outdated"
WORD = re.compile(rf"(?:\S|(?<=[0-9])[{NO_BREAK}](?=[0-9]))+")


class Requests:
    """Runs each player's moves, commands and chat, one at a time, and a repeated one only once."""

    def __init__(
        self,
        config: CurrentConfig,
        committer: Committer,
        tasks: Tasks,
        access: Access,
        claims: Claims,
        keys: KeyStore,
        messenger: Messenger,
        updates: Updates,
        places: Places,
        runner: Runner,
        commands: Commands,
        publisher: Publisher,
    ) -> None:
        self._config = config
        self._committer = committer
        self._tasks = tasks
        self._access = access
        self._claims = claims
        self._keys = keys
        self._messenger = messenger
        self._updates = updates
        self._places = places
        self._runner = runner
        self._commands = commands
        self._publisher = publisher
        self.on_chat: list[Callable[[Player, str], None]] = []  # given each line that is no command and no answer
        self.on_shortfall: list[Callable[[Shortfall], Awaitable[None]]] = []  # they fill the wallet, or refuse

    async def handle(self, player: Player, listener: Listener, front: str, request: Request) -> None:
        """Act on a request. Its answer comes to the listener after the commit."""
        while player.running:
            await asyncio.wait([player.running])
        if self._committer.failure or self._tasks.is_closing:
            listener.refused(Refusal("store-down"), request.key)
            return
        refusal = None
        try:
            may_write = self._claims.holds(player) or await self._claims.admit(player, request)
            digest = digest_of(request) if request.key and (request.line or request.move) else None
            if digest is None or not player.keys.is_repeat(digest):
                self._access.admit(player)
                is_durable = True
                player.why_not_spend = self._why_not_spend(player, request)
                if request.move:
                    try:
                        is_durable = self._move(player, request)
                    except Shortfall as shortfall:
                        await self._alone(player, self._cover(player, shortfall))
                        is_durable = self._move(player, replace(request, seen_ms=None))
                elif request.line:
                    await self._run_line(player, request.line.strip(), front)
                if digest and may_write:
                    self._keys.remember(player, digest, is_durable)
        except Refusal as error:
            refusal = error
            if error.code == SCREEN_OUTDATED:
                player.screen = None
                self._updates.show(player)
        except StoreError:
            refusal = Refusal("store-down")
        except Exception:
            # Only the first word: the rest of a line may be private.
            log.exception("A request of %s failed: %r", player.name, (request.move or request.line).split()[:1])
            refusal = Refusal("internal")
        finally:
            player.why_not_spend = ""
        self._publisher.answer(player, listener, request.key, refusal)

    def _why_not_spend(self, player: Player, request: Request) -> str:
        """A press may do anything else, since only spending cannot be taken back. A reload may change any price."""
        if request.press == "hasty":
            return TOO_HASTY
        is_outdated = player.screen is not None and player.screen_edition != self._config.edition
        return SCREEN_OUTDATED if request.press and is_outdated else ""

    def _move(self, player: Player, request: Request) -> bool:
        """Play a move, and say whether it is stored. A selection lives in memory, and so does its key."""
        round = self._places.of(player).round
        if round is None or round.id != request.round:
            raise Refusal("not-in-that-round")
        offer = self._runner.move(round, round.seats[player.id], request.move, request.seen_ms)
        return not (offer and offer.selects)

    async def _run_line(self, player: Player, line: str, front: str) -> None:
        screen, serial = player.screen, player.screen_serial
        if (words := self._read_line(player, line)) is None:
            return
        try:
            await self._run_command(player, words, front)
        except Shortfall as shortfall:
            await self._alone(player, self._cover(player, shortfall))
            await self._run_command(player, words, front)
        if screen and player.screen_serial == serial and line.startswith("/"):
            player.screen = None

    async def _run_command(self, player: Player, words: list[str], front: str) -> None:
        reply = partial(self._messenger.tell, player)
        if (waiting := self._commands.run(player, words, front, reply, self._marks(player))) is not None:
            await self._alone(player, waiting)

    async def _alone(self, player: Player, waiting: Awaitable[None]) -> None:
        """Wait for something, while the player's other requests wait their turn."""
        player.running = done = asyncio.get_running_loop().create_future()
        try:
            await waiting
        finally:
            player.running = None
            done.set_result(None)

    async def _cover(self, player: Player, shortfall: Shortfall) -> None:
        """Have the wallet filled for a stake. Much may change meanwhile, so the request is then checked anew."""
        if shortfall.player is not player:
            raise shortfall
        for cover in self.on_shortfall:
            await cover(shortfall)
        self._committer.require_working()
        await self._claims.take(player)
        self._access.admit(player)

    def _read_line(self, player: Player, line: str) -> list[str] | None:
        """The words of the command that a line is or answers. None for chat, which has then been passed on."""
        command = self._commands.find(line[1:].partition(" ")[0]) if line.startswith("/") else None
        if not (line := read_line(line, (command and command.longest) or LONGEST_LINE)):
            return None
        if not line.startswith("/"):
            field = player.screen().field if player.screen else None
            if field is None:
                for hear in self.on_chat:
                    hear(player, line)
                return None
            # One wrong answer ends the question, so that nobody is locked out of chat.
            answer = from_field(line, self._marks(player)) if field.kind == "amount" else line
            line, player.screen = field.command.replace("{}", answer), None
            self._updates.show(player)
        return WORD.findall(line[1:])

    def _marks(self, player: Player) -> Marks:
        return player.texts(self._config.languages).marks
