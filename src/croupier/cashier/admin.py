"""What admins do at the cashier, in chat, on the console and on the admin page."""

import time

from croupier.cashier.cashier import Cashier
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say, Words
from croupier.house.admin.office import Admin, Choice, Section, Sheet, SheetRow
from croupier.house.amounts import read_amount
from croupier.house.commands import Call, Command, present_names
from croupier.store import cashier as journal
from croupier.store.cashier import Passage

PERMISSION = "croupier.admin.cashier"
MAX_LINES = 15
MAX_ROWS = 200
MOVED, NOT_MOVED = "moved", "not-moved"
COLUMNS = ("number", "when", "player", "what", "state", "command", "reply")
CHOICES = (Choice(MOVED, Say("cashier.page.moved")), Choice(NOT_MOVED, Say("cashier.page.not-moved")))


class BackOffice:
    def __init__(self, cashier: Cashier) -> None:
        self._cashier = cashier
        self._house = cashier.house

    def command(self) -> Command:
        return Command(
            ("cashier",),
            subcommands=(
                Command(("status",), self._status, PERMISSION),
                Command(("parked",), self._parked, PERMISSION),
                Command(("log",), self._log, PERMISSION, complete=present_names),
                Command(("settle",), self._settle, PERMISSION, complete=self._complete),
            ),
        )

    def section(self) -> Section:
        return Section(Say("cashier.title"), self._sheet, self._choose)

    async def _sheet(self) -> Sheet:
        """What is parked comes first, then what waits, then the latest of the rest."""
        database = self._house.database
        unfinished = sorted(await journal.read_open(database), key=lambda passage: passage.state != "parked")
        latest = await journal.read_latest(database, None, MAX_ROWS // 4)
        passages = list({passage.id: passage for passage in (*unfinished[:MAX_ROWS], *latest)}.values())
        names = await journal.read_names(database, passages)
        rows = [
            SheetRow(
                f"{passage.id:x}",
                [*self._cells(passage, names[passage.player]), passage.command, passage.reply],
                CHOICES if passage.state == "parked" else (),
            )
            for passage in passages
        ]
        warnings: list[Words] = [*self._cashier.server.fault_lines()]
        if parked := sum(passage.state == "parked" for passage in unfinished):
            warnings.append(Say("cashier.page.parked", number=parked))
        return Sheet([Say(f"cashier.page.{name}") for name in COLUMNS], rows, Say("cashier.page.lead"), warnings)

    async def _choose(self, admin: Admin, id: str, choice: str, reason: str) -> Words:
        if choice not in (MOVED, NOT_MOVED):
            raise Refusal("not-found")
        passage = self._cashier.find_parked(id)
        player = await self._cashier.settle(id, passage.amount if choice == MOVED else 0, admin, reason)
        return self._line(passage, player.name)

    async def _status(self, call: Call) -> None:
        cashier, server = self._cashier, self._cashier.server
        if server.settings.enabled:
            await server.probe()
            cashier.wake()
            working = ", ".join(kind for kind in server.routes if server.works_for(kind)) or "-"
            call.reply(
                Say("cashier.admin.link", address=f"{server.settings.host}:{server.settings.port}", open=working)
            )
            for line in server.fault_lines():
                call.reply(line)
        else:
            call.reply(Say("refusal.cashier-off"))
        waiting, parked = (len(cashier.book.in_state(state)) for state in ("waiting", "parked"))
        call.reply(Say("cashier.admin.counts", waiting=waiting, parked=parked))

    async def _parked(self, call: Call) -> None:
        await self._house.outbox.stored()
        parked = [each for each in await journal.read_open(self._house.database) if each.state == "parked"]
        await self._list(call, parked[:MAX_LINES])
        if parked:
            call.reply(Say("cashier.admin.how"))

    async def _log(self, call: Call) -> None:
        player = (await self._house.accounts.require(call.words[0])).id if call.words else None
        await self._house.outbox.stored()
        await self._list(call, await journal.read_latest(self._house.database, player, MAX_LINES))

    async def _list(self, call: Call, passages: list[Passage]) -> None:
        names = await journal.read_names(self._house.database, passages)
        for passage in passages:
            call.reply(self._line(passage, names[passage.player]))
            if passage.command:
                call.reply(Say("cashier.admin.exchange", command=passage.command, reply=passage.reply))
        if not passages:
            call.reply(Say("cashier.admin.none"))

    def _line(self, passage: Passage, name: str) -> Words:
        return Joined(*self._cells(passage, name), by=" · ")

    def _cells(self, passage: Passage, name: str) -> list[Words]:
        state = " ".join(filter(None, (passage.state, passage.reason and f"({passage.reason})", passage.settled_by)))
        amount = self._house.bank.words(passage.asset, passage.moved or passage.amount)
        when = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(passage.created_ms // 1000))
        return [f"{passage.id:x}", when, name, Say(f"cashier.admin.{passage.direction}", amount=amount), state]

    async def _settle(self, call: Call) -> None:
        id, verdict, *rest = call.words if len(call.words) > 1 else ("", "")
        if (verdict.lower(), len(rest)) not in ((MOVED, 0), (MOVED, 1), (NOT_MOVED, 0)):
            raise call.usage(f"<id> {MOVED} [amount] | <id> {NOT_MOVED}")
        passage = self._cashier.find_parked(id)
        moved = passage.amount if verdict.lower() == MOVED else 0
        if rest:
            moved = read_amount(rest[0], self._house.bank.decimals(passage.asset))
        player = await self._cashier.settle(id, moved, Admin(self._house, call.caller))
        call.reply(self._line(passage, player.name))

    def _complete(self, call: Call) -> list[str]:
        if call.words:
            return [MOVED, NOT_MOVED]
        return [f"{passage.id:x}" for passage in self._cashier.book.in_state("parked")]
