"""What admins do at the cashier, in chat and on the console."""

from croupier.cashier.cashier import Cashier
from croupier.core.words import Say, Words
from croupier.house.amounts import read_amount
from croupier.house.commands import Call, Command, present_names
from croupier.store import cashier as journal
from croupier.store.cashier import Passage

PERMISSION = "croupier.admin.cashier"
MOST_LINES = 15
MOVED, NOT_MOVED = "moved", "not-moved"


class Office:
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

    async def _status(self, call: Call) -> None:
        cashier, server = self._cashier, self._cashier.server
        if server.settings.enabled:
            await server.probe()
            cashier.wake()
            working = ", ".join(filter(server.works_for, server.routes)) or "-"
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
        await self._list(call, parked[:MOST_LINES])
        if parked:
            call.reply(Say("cashier.admin.how"))

    async def _log(self, call: Call) -> None:
        player = await self._house.accounts.require(call.words[0]) if call.words else None
        await self._house.outbox.stored()
        await self._list(call, await journal.read_latest(self._house.database, player and player.id, MOST_LINES))

    async def _list(self, call: Call, passages: list[Passage]) -> None:
        names = await journal.read_names(self._house.database, passages)
        for passage in passages:
            call.reply(self._line(passage, names[passage.player]))
            if passage.command:
                call.reply(Say("cashier.admin.exchange", command=passage.command, reply=passage.reply))
        if not passages:
            call.reply(Say("cashier.admin.none"))

    def _line(self, passage: Passage, name: str) -> Words:
        state = " ".join(filter(None, (passage.state, passage.reason and f"({passage.reason})", passage.settled_by)))
        amount = self._house.bank.words(passage.asset, passage.moved or passage.amount)
        return Say(f"cashier.admin.{passage.direction}", id=f"{passage.id:x}", name=name, amount=amount, state=state)

    async def _settle(self, call: Call) -> None:
        id, verdict, *rest = call.words if len(call.words) > 1 else ("", "")
        if (verdict.lower(), len(rest)) not in ((MOVED, 0), (MOVED, 1), (NOT_MOVED, 0)):
            raise call.usage(f"<id> {MOVED} [amount] | <id> {NOT_MOVED}")
        passage = self._cashier.find_parked(id)
        moved = passage.amount if verdict.lower() == MOVED else 0
        if rest:
            moved = read_amount(rest[0], self._house.bank.decimals(passage.asset))
        player = await self._cashier.settle(id, moved, call.caller.name if call.caller else "console")
        call.reply(self._line(passage, player.name))

    def _complete(self, call: Call) -> list[str]:
        if call.words:
            return [MOVED, NOT_MOVED]
        return [f"{passage.id:x}" for passage in self._cashier.book.in_state("parked")]
