"""Opening a table and sitting down at one, with every refusal before any charge."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.words import Link, Say
from croupier.house import stakes
from croupier.house.catalogue import GameEntry
from croupier.house.matches.match import Match
from croupier.house.player import Player
from croupier.house.stakes import Wager

if TYPE_CHECKING:
    from croupier.house.house import House

TABLES_CHANNEL = "tabletop-tables"


def check_may_sit(house: House, player: Player, entry: GameEntry) -> None:
    stakes.check_open(entry)
    stakes.check_free(house, player)
    stakes.check_cooldown(house, player, "match", house.settings.matches.join_cooldown)


def check_may_open(house: House, player: Player, entry: GameEntry) -> None:
    if house.settings.tables.only:
        raise Refusal("tables-only")
    check_may_sit(house, player, entry)


def read_or_ask_stake(
    house: House, player: Player, entry: GameEntry, words: list[str], command: str
) -> tuple[str, int] | None:
    """None once the player has been asked. `command` has `{}` for their answer."""
    named, words = stakes.split_currency(house, words)
    if not words:
        house.show(player, partial(stakes.stake_question, house, player, entry, named, command))
        return None
    if len(words) > 1:
        raise Refusal("unknown-currency", typed=words[1][:32], allowed=", ".join(house.settings.wager_currencies))
    currency = named or house.settings.default_currency
    return currency, stakes.read_stake(house, player, currency, words[0])


def open_table(
    house: House,
    host: Player,
    entry: GameEntry,
    bet: tuple[str, int],
    size: int,
    invited: Sequence[Player] = (),
    placement: str = "",
) -> Match:
    currency, stake = bet
    stakes.check_wager(house, Wager(host, entry, currency, stake, against=invited))
    stakes.check_top_win(house, currency, stake, Fraction(size))
    match = Match(house, entry, host, currency, stake, size, placement)
    match.is_invitation, match.invited = bool(invited), list(invited)
    settings = house.settings
    match.expire_in(
        settings.tables.fill_time
        if placement
        else settings.matches.invite_expiry
        if invited
        else settings.matches.open_expiry
    )
    match.sit(host)
    for player in invited:
        _invite(match, player)
    if match.is_listed:
        join = Link(Say("match.join-link"), entry.command)
        news = Say("match.opened", name=host.name, game=entry.name, amount=match.stake_words(), join=join)
        house.messenger.announce(news, TABLES_CHANNEL, but=host)
    return match


def sit_down(house: House, player: Player, match: Match) -> None:
    if player in match.players:
        raise Refusal("own-table")
    check_may_sit(house, player, house.catalogue[match.game])
    if not match.is_waiting or (match.is_invitation and player not in match.invited):
        raise Refusal("table-closed")
    stakes.check_wager(house, Wager(player, match.entry, match.round.record.asset, match.stake, against=match.players))
    match.sit(player)


def _invite(match: Match, player: Player) -> None:
    command, host = match.entry.command, match.host.name
    accept = Link(Say("match.accept-link"), f"{command} accept {host}")
    decline = Link(Say("match.decline-link"), f"{command} deny {host}")
    for line in (
        Say("match.invitation.who", name=host, game=match.entry.name),
        Say("match.invitation.terms", amount=match.stake_words(), pot=match.stake_words(match.size)),
        Say("match.invitation.answer", accept=accept, decline=decline),
    ):
        match.house.tell(player, line)
