"""The one registry of commands, for Minecraft's chat, the browser, the API and the console."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypeAlias

from croupier.core.refusal import Refusal
from croupier.core.words import Words
from croupier.house.player import Player
from croupier.house.usage import usage_words

if TYPE_CHECKING:
    from croupier.house.house import House

MAX_COMPLETIONS = 60


@dataclass(slots=True)
class Call:
    """One use of a command. `words` are those after its name, and the caller is None on the console."""

    house: House
    caller: Player | None
    words: list[str]
    front: str
    reply: Callable[[Words], None]
    path: str = ""  # such as /bj bet

    @property
    def player(self) -> Player:
        if self.caller is None:
            raise Refusal("players-only")
        return self.caller

    def require(self, permission: str) -> None:
        if self.caller and not self.house.allows(self.caller, permission):
            raise Refusal("no-permission", permission=permission)

    def usage(self, arguments: str) -> Refusal:
        return Refusal("usage", usage=usage_words(f"{self.path} {arguments}".strip()))


Handler: TypeAlias = Callable[[Call], Awaitable[None] | None]


@dataclass(frozen=True)
class Command:
    """A handler checks everything, then changes things. One that awaits makes its changes after its last wait."""

    names: Sequence[str]
    run: Handler | None = None
    permission: str = ""  # for `run`; each subcommand has its own
    subcommands: Sequence[Command] = ()
    complete: Callable[[Call], Iterable[str]] | None = None  # for the word after `call.words`
    help: Words = ""  # listed by /help if given
    game: str = ""  # the game that it belongs to

    def subcommand(self, word: str) -> Command | None:
        word = word.lower()
        for each in reversed(self.subcommands):
            if word in each.names:
                return each
        return None


class Commands:
    def __init__(self, house: House) -> None:
        self._house = house
        self._by_name: dict[str, Command] = {}

    def add(self, command: Command) -> None:
        """A name that is taken keeps its handler and gains the subcommands, so that features can share it."""
        merged: dict[int, Command] = {}
        for name in command.names:
            if known := self._by_name.get(name):
                first = known if known.run else command
                both = replace(first, names=known.names, subcommands=(*known.subcommands, *command.subcommands))
                self._by_name[name] = merged.setdefault(id(known), both)
            else:
                self._by_name[name] = command

    def find(self, name: str) -> Command | None:
        return self._by_name.get(name.lower())

    def available(self, player: Player | None) -> list[Command]:
        """Each command that the player may use, with only the names that lead to it and the subcommands allowed."""
        names: dict[int, list[str]] = {}
        for name, command in self._by_name.items():
            names.setdefault(id(command), []).append(name)
        usable = (self._usable(player, replace(self._by_name[each[0]], names=tuple(each))) for each in names.values())
        return [command for command in usable if command]

    def run(self, call: Call) -> Awaitable[None] | None:
        name, *words = call.words or [""]
        if (command := self.find(name)) is None:
            known = [each for usable in self.available(call.caller) for each in usable.names]
            if nearest := get_close_matches(name[:32].lower(), known, 1):
                raise Refusal("misspelt-command", typed=name[:32], nearest=nearest[0])
            raise Refusal("unknown-command", typed=name[:32])
        command, call.words, call.path = _descend(command, words, f"/{name.lower()}")
        if command.run is None:
            if (usable := self._usable(call.caller, command)) is None:
                raise Refusal("no-permission", permission=command.subcommands[0].permission)
            raise call.usage("|".join(dict.fromkeys(each.names[0] for each in usable.subcommands)))
        call.require(command.permission)
        return command.run(call)

    def complete(self, player: Player | None, line: str) -> list[str]:
        """What the last word of a line could become. The first word is given without its slash."""
        *words, last = line.removeprefix("/").split(" ")
        if not words:
            choices = [name for command in self.available(player) for name in command.names]
        elif (known := self.find(words[0])) and (command := self._usable(player, known)):
            command, rest, _ = _descend(command, [word for word in words[1:] if word], "")
            choices = [] if rest else [each.names[0] for each in command.subcommands]
            if command.complete and command.run:
                choices += command.complete(Call(self._house, player, rest, "", lambda words: None))
        else:
            choices = []
        return sorted({choice for choice in choices if choice.lower().startswith(last.lower())})[:MAX_COMPLETIONS]

    def _usable(self, player: Player | None, command: Command) -> Command | None:
        subcommands = [usable for each in command.subcommands if (usable := self._usable(player, each))]
        run = command.run if player is None or self._house.allows(player, command.permission) else None
        return replace(command, run=run, subcommands=subcommands) if run or subcommands else None


def _descend(command: Command, words: list[str], path: str) -> tuple[Command, list[str], str]:
    while words and (inner := command.subcommand(words[0])):
        command, words, path = inner, words[1:], f"{path} {inner.names[0]}"
    return command, words, path


def present_names(call: Call) -> list[str]:
    """Completes a player's name."""
    return [player.name for player in call.house.accounts.present()]
