"""`/casino`, `/games` and `/arcade`: the menus of games, and the arcade's screens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from croupier.core.listing import Family
from croupier.core.refusal import Refusal
from croupier.core.words import Percent, Say, Words
from croupier.house import choices
from croupier.house.catalogue import GameEntry
from croupier.house.commands import Call, Command, present_names
from croupier.house.leaving import leave
from croupier.house.matches.match import matches
from croupier.house.permissions import PLAY
from croupier.house.player import Player
from croupier.house.screens import Entry, Screen
from croupier.house.solo import open_game

if TYPE_CHECKING:
    from croupier.house.house import House

ARCADE = ("arcade", "cobblemonminigames")
ARCADE_ADMIN = "croupier.arcade.admin"

Opener: TypeAlias = Callable[[Player, list[str]], None]


def install(house: House) -> None:
    settings = house.settings
    tabletop = (*settings.games_command, *settings.tabletop_command)
    menus: tuple[tuple[Sequence[str], Family], ...] = ((settings.casino_command, "casino"), (tabletop, "tabletop"))
    for names, family in menus:
        house.commands.add(Command(names, partial(_open_menu, family), PLAY[family], help=Say(f"help.{family}")))
    house.commands.add(
        Command(ARCADE, _arcade_home, PLAY["arcade"], [Command(("leave",), leave)], help=Say("help.arcade"))
    )
    add_arcade_screen(house, "home", lambda player, words: house.show(player, partial(games_menu, house, "arcade")))
    nested: dict[str, list[Command]] = {}
    for entry in house.catalogue.values():
        for screen in entry.screens if entry.listing.family == "arcade" else ():
            first, _, second = screen.partition(" ")
            command = _screen_command(second or first, partial(_open_cabinet, house, entry.id), entry)
            nested.setdefault(first if second else "", []).append(command)
    groups = [Command((first,), subcommands=inner) for first, inner in nested.items() if first]
    house.commands.add(Command(ARCADE, subcommands=[*nested.get("", ()), *groups]))


def add_arcade_screen(house: House, name: str, opener: Opener) -> None:
    """`/arcade <name> [targets]`."""
    house.commands.add(Command(ARCADE, subcommands=[_screen_command(name, opener, None)]))


def return_words(rtp: float | None) -> Words:
    return "" if rtp is None else Say("house.return", percent=Percent(rtp))


def games_menu(house: House, family: Family) -> Screen:
    """Games where somebody is waiting for a rival come first."""
    waiting = Counter(match.game for match in matches(house) if match.is_listed)
    games = [entry for entry in house.catalogue.values() if entry.listing.family == family and entry.config.enabled]
    games.sort(key=lambda entry: not waiting[entry.id])
    cards = tuple(_card(entry, waiting[entry.id]) for entry in games)
    return Screen(family, "menu", Say(f"house.family.{family}"), entries=cards, layout=f"user/{family}")


def _card(entry: GameEntry, open_tables: int) -> Entry:
    waiting = Say("match.lobby.open-tables", number=open_tables) if open_tables else ""
    returns = return_words(entry.figures.rtp if entry.figures else None)
    return Entry(
        entry.name,
        entry.command,
        tuple(line for line in (waiting, entry.rules()[0], returns) if line),
        entry.config.icon,
        f"{entry.id}/cover",
        entry.config.board.accent,
        "accent" if open_tables else "plain",
        entry.id,
    )


def _open_menu(family: Family, call: Call) -> None:
    call.house.show(call.player, partial(games_menu, call.house, family), f"menu {family}")


def _arcade_home(call: Call) -> None:
    if call.words:
        screens = call.house.commands.complete(call.caller, "/arcade ")
        raise Refusal("bad-choice", option=call.path, typed=call.words[0][:32], allowed=", ".join(screens))
    _open_menu("arcade", call)


def _open_cabinet(house: House, id: str, player: Player, words: list[str]) -> None:
    open_game(house, player, house.catalogue[id], words)


def _screen_command(name: str, opener: Opener, entry: GameEntry | None) -> Command:
    option_count = len(entry.options) if entry else 0

    def run(call: Call) -> Awaitable[None] | None:
        options, names = call.words[:option_count], call.words[option_count:]
        if names:
            return open_for(call, read_targets(call, names), options)
        opener(call.player, options)
        return None

    async def open_for(call: Call, targets: list[Player], options: list[str]) -> None:
        if targets != [call.caller]:
            call.require(ARCADE_ADMIN)
        for target in targets:
            try:
                await call.house.claims.take(target)
                opener(target, options)
            except Refusal as refusal:
                if len(targets) == 1:
                    raise
                call.reply(Say("house.not-opened", name=target.name, cause=refusal.words))

    def complete(call: Call) -> Iterable[str]:
        if entry and len(call.words) < option_count:
            return choices.suggestions(entry.options[len(call.words)])
        is_admin = call.caller is None or call.house.allows(call.caller, ARCADE_ADMIN)
        return ["@a", "@p", "@s", *present_names(call)] if is_admin else ()

    return Command((name,), run, PLAY["arcade"], [Command(("leave",), leave)], complete, game=entry.id if entry else "")


def read_targets(call: Call, names: Sequence[str]) -> list[Player]:
    """Names of players who are here, `@a` for all of them, and `@s` or `@p` for the caller."""
    targets: dict[Player, None] = {}
    for name in names:
        if name == "@a":
            targets |= dict.fromkeys(call.house.accounts.present())
        elif name in ("@s", "@p"):
            targets[call.player] = None
        elif player := call.house.accounts.present_named(name):
            targets[player] = None
        else:
            raise Refusal("not-here", name=name[:32])
    return list(targets)
