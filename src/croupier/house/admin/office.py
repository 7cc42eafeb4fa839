"""Who is acting, the audit log, and the sections that other features add to the admin page."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from croupier.core.refusal import Refusal
from croupier.core.scene import Look
from croupier.core.words import Words
from croupier.house.player import Player
from croupier.store import admin
from croupier.store.admin import LogRow

if TYPE_CHECKING:
    from croupier.house.house import House

log = logging.getLogger("croupier.admin")

NODE = "croupier.admin."
THINGS = (
    *("overview", "live", "players", "rounds", "log", "export"),
    *("cancel", "give", "take", "refund", "ban", "mute", "groups", "games", "reload"),
)
CONSOLE = "(console)"  # no player can have this name
LONGEST_REASON = 200


@dataclass(frozen=True)
class Admin:
    """Someone who acts: a player, or with None the console. `granted` is what another node has already allowed."""

    house: House
    player: Player | None
    granted: tuple[str, ...] = ()

    def may(self, thing: str) -> bool:
        return self.player is None or thing in self.granted or self.house.allows(self.player, NODE + thing)

    def require(self, thing: str) -> None:
        if not self.may(thing):
            raise Refusal("no-permission", permission=NODE + thing)

    def record(
        self,
        action: str,
        player: Player | None = None,
        subject: str = "",
        asset: str = "",
        amount: int = 0,
        reason: str = "",
    ) -> None:
        """Adds to the audit log, in the same commit as the change."""
        house = self.house
        actor = (self.player.id, self.player.name) if self.player else (0, CONSOLE)
        target = (player.id, player.name) if player else (0, "")
        row = LogRow(house.ids.next(), house.clock.now(), *actor, action, *target, subject, asset, amount, reason)
        admin.write_log(house.outbox.batch, row)
        fields = {"admin": actor[1], "player": target[1], "subject": subject, "reason": reason}
        fields |= {"asset": asset, "amount": house.bank.text(asset, amount)} if asset else {}
        extra = {name: value for name, value in fields.items() if value}
        house.outbox.after_commit(lambda: log.info("Admin action: %s", action, extra=extra | {"action": action}))


def read_reason(typed: str, required: bool = True) -> str:
    reason = " ".join(typed.split())
    if required and not reason:
        raise Refusal("no-reason")
    if len(reason) > LONGEST_REASON or not reason.isprintable():
        raise Refusal("bad-line", count=LONGEST_REASON)
    return reason


class Choice(Struct, frozen=True):
    """A button on a row. The page asks for a reason before it acts."""

    id: str
    label: Words
    look: Look = "plain"


class SheetRow(Struct, frozen=True):
    id: str
    cells: Sequence[Words]
    choices: Sequence[Choice] = ()


class Sheet(Struct, frozen=True):
    """`warnings` are also shown on the overview."""

    columns: Sequence[Words]
    rows: Sequence[SheetRow]
    lead: Words = ""
    warnings: Sequence[Words] = ()


@dataclass(frozen=True)
class Section:
    """A tab of the admin page, for those with `croupier.admin.<its id>`.

    `act` is given the row's id, the choice's id and the reason. It makes its changes after its last wait.
    """

    title: Words
    read: Callable[[], Awaitable[Sheet]]
    act: Callable[[Admin, str, str, str], Awaitable[Words]]


class Office:
    def __init__(self) -> None:
        self.sections: dict[str, Section] = {}
        self.lock = asyncio.Lock()  # for changes that first have to read the database
        self.files_lock = asyncio.Lock()
