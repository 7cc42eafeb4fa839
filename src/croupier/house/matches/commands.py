"""`/<game>` and its subcommands, for every tabletop game."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house import stakes
from croupier.house.catalogue import GameEntry
from croupier.house.commands import Call, Command, present_names
from croupier.house.leaving import leave
from croupier.house.matches import opening, placed
from croupier.house.matches.lobby import Lobbies
from croupier.house.matches.match import Match, matches
from croupier.house.matches.practice import Practice
from croupier.house.permissions import PLAY
from croupier.house.player import Player
from croupier.house.screens import Entry, Field, Screen

if TYPE_CHECKING:
    from croupier.house.house import House

SEATS = re.compile(r"seats:(\d{1,2})")
MAX_RIVALS_LISTED = 18
NAMES_END = "="  # so that the answer to the question for a stake is never read as one more name


def install(house: House) -> None:
    lobbies, play = Lobbies(house), PLAY["tabletop"]

    def open_lobby(call: Call, entry: GameEntry) -> None:
        if call.words:
            raise call.usage("create|join|duel|accept|deny|start|cancel|leave|practice|rematch")
        stakes.check_open(entry)
        lobbies.open(call.player, entry.id)

    for entry in house.catalogue.values():
        if entry.listing.seating == "match":
            of_game = partial(_for_game, entry.id)
            subcommands = [
                Command(("create",), of_game(_create), "exyliatabletop.create"),
                Command(("join",), of_game(_join), play, complete=partial(_hosts, entry.id)),
                Command(("duel",), of_game(_duel), "exyliatabletop.duel", complete=present_names),
                Command(("accept",), of_game(_accept), play, complete=partial(_hosts, entry.id)),
                Command(("deny", "decline"), of_game(_deny), play, complete=partial(_hosts, entry.id)),
                Command(("start",), _start, play),
                Command(("cancel",), _cancel),
                Command(("leave",), leave),
                Command(("practice",), of_game(_practice), play),
                Command(("rematch",), of_game(_rematch), play),
            ]
            house.commands.add(Command(entry.command_names, of_game(open_lobby), play, subcommands, game=entry.id))
            by_id = Command((entry.id,), of_game(open_lobby), play, subcommands, game=entry.id)
            house.commands.add(Command(("play",), subcommands=[by_id]))
    placed.install(house)


def _for_game(id: str, handler: Callable[[Call, GameEntry], None]) -> Callable[[Call], None]:
    return lambda call: handler(call, call.house.catalogue[id])


def _hosts(id: str, call: Call) -> list[str]:
    return [match.host.name for match in matches(call.house, id) if match.is_listed or call.caller in match.invited]


def _split_seats(entry: GameEntry, words: list[str]) -> tuple[int | None, list[str]]:
    """`seats:3` may stand anywhere."""
    counts = entry.game.seat_counts()
    given = [int(found[1]) for word in words if (found := SEATS.fullmatch(word.lower()))]
    if given and given[0] not in counts:
        raise Refusal("bad-seat-count", game=entry.name, allowed=", ".join(map(str, counts)))
    size = given[0] if given else counts[0] if len(counts) == 1 else None
    return size, [word for word in words if not SEATS.fullmatch(word.lower())]


def _create(call: Call, entry: GameEntry) -> None:
    house, player = call.house, call.player
    opening.check_may_open(house, player, entry)
    size, words = _split_seats(entry, call.words)
    typed = " ".join([f"{entry.command} create", *call.words])
    if size is None:
        counts = tuple(
            Entry(
                Say("match.players", count=count), f"{typed} seats:{count}", item="minecraft:oak_stairs", id=str(count)
            )
            for count in entry.game.seat_counts()
        )
        house.show(player, Screen("seats", "dialog", entry.name, (Say("match.ask.seats"),), counts, game=entry.id))
    elif bet := opening.read_or_ask_stake(house, player, entry, words, f"{entry.command} create {{}} seats:{size}"):
        opening.open_table(house, player, entry, bet, size)


def _join(call: Call, entry: GameEntry) -> None:
    stakes.check_open(entry)
    tables = [match for match in matches(call.house, entry.id) if match.is_listed or call.player in match.invited]
    if call.words:
        tables = [match for match in tables if match.host.name.lower() == call.words[0].lower()]
    if not tables:
        raise Refusal("no-open-table", game=entry.name)
    others = [match for match in tables if call.player not in match.players]
    opening.sit_down(call.house, call.player, (others or tables)[0])


def _duel(call: Call, entry: GameEntry) -> None:
    """The names of players who are here come first; the first word that is no such name is the amount."""
    house, player, words = call.house, call.player, list(call.words)
    opening.check_may_open(house, player, entry)
    rivals: list[Player] = []
    while words and (rival := house.accounts.present_named(words[0])):
        rivals += [rival] * (rival not in rivals)
        words.pop(0)
    if rivals and words[:1] == [NAMES_END]:
        words.pop(0)
    elif words and (
        not rivals
        or (words[0][0].isalpha() and words[0].lower() not in ("all", "nan", "inf", *house.settings.currencies))
    ):
        raise Refusal("not-here", name=words[0][:32])
    if not rivals:
        house.show(player, _rival_question(house, player, entry))
        return
    _check_rivals(player, entry, rivals)
    command = " ".join([entry.command, "duel", *(rival.name for rival in rivals), NAMES_END, "{}"])
    if bet := opening.read_or_ask_stake(house, player, entry, words, command):
        opening.open_table(house, player, entry, bet, len(rivals) + 1, rivals)


def _check_rivals(host: Player, entry: GameEntry, rivals: list[Player]) -> None:
    if host in rivals:
        raise Refusal("own-table")
    if len(rivals) + 1 not in (counts := entry.game.seat_counts()):
        raise Refusal("bad-seat-count", game=entry.name, allowed=", ".join(map(str, counts)))
    for rival in rivals:
        if rival.table:
            raise Refusal("rival-busy", name=rival.name)


def _rival_question(house: House, player: Player, entry: GameEntry) -> Screen:
    free = [other for other in house.accounts.present() if other is not player and not other.table]
    command = f"{entry.command} duel {{}}"
    names = tuple(
        Entry(other.name, command.replace("{}", other.name), item="minecraft:player_head")
        for other in free[:MAX_RIVALS_LISTED]
    )
    field = Field("text", Say("match.ask.names"), command)
    body = (Say("match.ask.rival" if free else "match.ask.nobody"),)
    return Screen("rival", "dialog", entry.name, body, names, field=field, game=entry.id)


def _invitation(call: Call, entry: GameEntry) -> Match:
    """The named host's, or else the newest."""
    for match in reversed(matches(call.house, entry.id)):
        if call.player in match.invited and (not call.words or match.host.name.lower() == call.words[0].lower()):
            return match
    raise Refusal("no-invitation", game=entry.name)


def _accept(call: Call, entry: GameEntry) -> None:
    stakes.check_open(entry)
    opening.sit_down(call.house, call.player, _invitation(call, entry))


def _deny(call: Call, entry: GameEntry) -> None:
    match = _invitation(call, entry)
    match.decline(call.player)
    call.reply(Say("match.you-declined", name=match.host.name))


def _hosted(call: Call) -> Match:
    match = call.player.table
    if not isinstance(match, Match) or match.host is not call.player or not match.is_waiting:
        raise Refusal("not-hosting")
    return match


def _start(call: Call) -> None:
    match = _hosted(call)
    if not match.can_start_early:
        raise Refusal("too-few-seated")
    match.count_down()


def _cancel(call: Call) -> None:
    _hosted(call).leave(call.player)


def _practice(call: Call, entry: GameEntry) -> None:
    size, _ = _split_seats(entry, call.words)
    opening.check_may_sit(call.house, call.player, entry)
    if not call.house.workers.can_advise(entry):
        raise Refusal("no-bot", game=entry.name)
    Practice(call.house, entry, call.player, size or entry.game.seat_counts()[0])


def _rematch(call: Call, entry: GameEntry) -> None:
    player = call.player
    last = player.last.table if player.last else None
    if not isinstance(last, Match) or last.game != entry.id or not last.round.is_over:
        raise Refusal("nothing-to-repeat")
    _play_again(call, entry, last)
    if player.table:
        last.hand_watchers_to(player.table)


def _play_again(call: Call, entry: GameEntry, last: Match) -> None:
    """The first to ask invites the others on the same terms; for them, asking accepts. A hall's table is reused."""
    house, player = call.house, call.player
    if isinstance(last, Practice):
        opening.check_may_sit(house, player, entry)
        Practice(house, entry, player, last.size)
        return
    terms = (last.round.record.asset, last.stake)
    if last.placement in house.floor.placements:
        call.words = [last.placement, house.bank.text(*terms), terms[0]]
        placed.click(call)
        return
    for match in matches(house, entry.id):
        if player in match.invited and match.host in last.players and (match.round.record.asset, match.stake) == terms:
            opening.sit_down(house, player, match)
            return
    call.require("exyliatabletop.duel")
    call.words = [*(other.name for other in last.players if other is not player), house.bank.text(*terms), terms[0]]
    _duel(call, entry)
