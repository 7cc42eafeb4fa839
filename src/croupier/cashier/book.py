"""The open passages, and the only code that moves their money."""

import logging

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.house import House
from croupier.house.player import Player
from croupier.store import cashier as journal
from croupier.store.cashier import Direction, Passage, State
from croupier.store.ledger import Account

log = logging.getLogger(__name__)

TOPIC = "cashier"
REPLY_KEPT = 500


class Book:
    def __init__(self, house: House) -> None:
        self._house = house
        self.open: dict[int, Passage] = {}
        self._just_closed: set[int] = set()

    def of(self, player: Player) -> list[Passage]:
        return [passage for passage in self.open.values() if passage.player == player.id]

    def in_state(self, state: State) -> list[Passage]:
        return [passage for passage in self.open.values() if passage.state == state]

    def words(self, passage: Passage) -> Words:
        return self._house.bank.words(passage.asset, passage.amount)

    async def player_of(self, passage: Passage) -> Player:
        if (player := await self._house.accounts.by_id(passage.player)) is None:
            raise Refusal("unknown-player", name=str(passage.player))
        return player

    async def take_up(self) -> None:
        """Loads what an ended process left open. Whatever it was sending may have arrived, so that is parked."""
        house = self._house
        self._just_closed.clear()
        journal.write_adoption(house.outbox.batch, house.ids.node)
        await house.outbox.stored()
        for passage in await journal.read_open(house.database):
            if passage.node != house.ids.node or passage.id in self.open:
                continue
            player = await self.player_of(passage)
            if passage.id in self._just_closed:  # the row was read before its ending was stored
                continue
            self.open[passage.id] = passage
            if passage.state == "sent":
                self.park(passage, player, "restart")
            elif passage.state == "waiting" and passage.direction == "in":
                self.finish(passage, player, 0, "restart")
                self.tell_ending(passage, player, Say("refusal.cashier-down"))

    def begin(self, player: Player, direction: Direction, asset: str, amount: int) -> None:
        """What goes out leaves the wallet now, so it cannot be staked while it travels."""
        house = self._house
        id, now_ms = house.ids.next(), house.clock.now()
        passage = Passage(id, player.id, direction, asset, amount, "waiting", now_ms, house.ids.node)
        source, _ = _ends(passage, player)
        house.bank.transfer(source, Account.SUSPENSE, asset, amount, _kind(passage), (passage.id, 0))
        self.open[passage.id] = passage
        self.mark(passage, "waiting")

    def mark(self, passage: Passage, state: State, reason: str = "") -> None:
        passage.state, passage.reason, passage.reply = state, reason, passage.reply[:REPLY_KEPT]
        journal.write_passage(self._house.outbox.batch, passage)
        self._house.refresh(TOPIC)

    def park(self, passage: Passage, player: Player | None, reason: str) -> None:
        self.mark(passage, "parked", reason)
        if player:
            self._house.tell(player, Say("cashier.parked", amount=self.words(passage), id=f"{passage.id:x}"), keep=True)
        log.warning(
            "The cashier parked %x (%s): `%s` got %r. Look on that server, then use /cashier settle.",
            *(passage.id, reason, passage.command, passage.reply),
        )

    def finish(self, passage: Passage, player: Player, moved: int, reason: str = "") -> None:
        """`moved` arrives, and the rest goes back. Every ending uses transfer 1, so the database refuses a second."""
        del self.open[passage.id]
        if self._house.claims.is_shared:
            self._just_closed.add(passage.id)
        source, target = _ends(passage, player)
        shares = [(end, share) for end, share in ((target, moved), (source, passage.amount - moved)) if share]
        for n, (end, share) in enumerate(shares, 1):
            self._house.bank.transfer(Account.SUSPENSE, end, passage.asset, share, _kind(passage), (passage.id, n))
        passage.moved = moved
        self.mark(passage, "done" if moved else "returned", reason)

    def tell_ending(self, passage: Passage, player: Player, why: Words = "") -> None:
        house = self._house
        if passage.moved:
            words = Say(f"cashier.done.{passage.direction}", amount=house.bank.words(passage.asset, passage.moved))
        else:
            words = Say(f"cashier.returned.{passage.direction}", amount=self.words(passage), why=why)
        house.tell(player, words, keep=True)


def _ends(passage: Passage, player: Player) -> tuple[Player | Account, Player | Account]:
    return (Account.OUTSIDE, player) if passage.direction == "in" else (player, Account.OUTSIDE)


def _kind(passage: Passage) -> str:
    return "deposit" if passage.direction == "in" else "withdrawal"
