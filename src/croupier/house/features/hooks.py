"""The one way that a feature joins the house."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from croupier.core.scene import Art
from croupier.core.words import Words
from croupier.house.base.catalogue import GameEntry
from croupier.house.features.admin.actor import Admin
from croupier.house.features.admin.sections import AdminSections
from croupier.house.money.limits import Shortfall, Wager
from croupier.house.players.placeholders import Placeholders
from croupier.house.players.player import Player
from croupier.house.players.sign_in import CodeSignIn
from croupier.house.rounds.statistics import Settled
from croupier.house.sessions.commands import Commands
from croupier.store.database import Batch


@dataclass(frozen=True)
class Hooks:
    """The registries that a feature's `install` adds to. Checks refuse by raising `Refusal`."""

    commands: Commands
    placeholders: Placeholders
    on_minecraft_account_seen: list[Callable[[Player], None]]  # at each connection and each request
    name_checks: list[Callable[[str], None]]  # before a guest takes a name
    wager_checks: list[Callable[[Wager], None]]  # before each stake
    buy_in_checks: list[Callable[[Player], None]]  # before money is brought in to play with
    on_shortfall: list[Callable[[Shortfall], Awaitable[None]]]  # fills a wallet for a stake, which is then tried again
    closing_checks: list[Callable[[Player], Awaitable[None]]]  # before an account is closed
    gift_checks: list[Callable[[Player, str], bool]]  # whether a player may be given an asset for nothing
    ways_to_money: list[Callable[[Player, str], Iterable[Words]]]  # links for one who has none of a currency
    on_created: list[Callable[[Player], None]]
    on_disconnected: list[Callable[[Player], None]]  # when a player's last connection closes
    on_chat: list[Callable[[Player, str], None]]
    on_posted: list[Callable[[Player, str], None]]  # after a player's balance of an asset has changed
    on_settled: list[Callable[[Settled], None]]  # for each seat; what they write commits with the round
    on_any_settled: list[Callable[[Settled], None]]  # also for a round in event chips, which no statistic counts
    on_counted: list[Callable[[Settled], None]]  # like `on_settled`, but later and cheaper: just before the commit
    flushers: list[Callable[[Batch], None]]  # just before each commit
    facts: dict[str, Callable[[Player, GameEntry], Any]]  # what games may ask for in `Traits.facts`
    more_art: list[Callable[[], Mapping[str, Art]]]
    more_things: list[Callable[[Player], Mapping[str, int]]]  # shown in the bag, though no asset of the ledger
    guests_apart: list[Callable[[], bool]]  # whether guests rank on leaderboards of their own
    admin_sections: AdminSections  # tabs of the admin page
    admin_warnings: list[Callable[[Admin], Awaitable[list[Words]]]]  # for its overview
    code_sign_ins: list[CodeSignIn]  # the browser uses the first
