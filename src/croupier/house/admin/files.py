"""Reloading, and switching a game on or off in its own file."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from croupier.core.config import BadConfig
from croupier.core.files import replace_file
from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Say, Words
from croupier.core.yamlfile import BadYaml, dotted, encoding_of, read_yaml
from croupier.house.admin.office import Admin
from croupier.house.house import House
from croupier.house.stats.personal import named_game

MAX_PROBLEMS = 20


async def reload(admin: Admin) -> Words:
    admin.require("reload")
    async with admin.house.office.files_lock:
        warnings = await _reload(admin.house)
    admin.record("reload")
    return Joined(Say("admin.done.reload", warnings=len(warnings)), *warnings[:MAX_PROBLEMS], by="\n")


async def switch_game(admin: Admin, typed: str, enabled: bool) -> Words:
    """If the reload that follows is refused, the file is put back."""
    admin.require("games")
    house = admin.house
    entry = named_game(house, typed)
    name, key = entry.listing.config_file, (*entry.listing.section, "enabled")
    file = house.config.home / name
    async with house.office.files_lock:
        try:
            if (change := await asyncio.to_thread(_switched, file, key, enabled)) is None:
                await _reload(house)  # which names a fault in the file, or writes the keys that it lacks
                change = await asyncio.to_thread(_switched, file, key, enabled)
            if change is None:
                raise Refusal("switch-by-hand", file=name, key=dotted(key))
            old, new = change
            replace_file(file, new)
            try:
                await _reload(house)
            except Refusal:
                replace_file(file, old)
                raise
        except OSError as error:
            raise Refusal("cannot-write", file=name, cause=error.strerror or str(error)) from error
    action = "game-on" if enabled else "game-off"
    admin.record(action, subject=entry.id)
    return Say(f"admin.done.{action}", game=entry.name)


def with_value(raw: bytes, key: Sequence[str], value: str) -> bytes | None:
    """The file with only that value replaced. None if the key is missing, or shares its value through an alias."""
    try:
        before = read_yaml("", raw)
        if not before.has(*key):
            return None
        spelt, encoding = before.find(key)[0], encoding_of(raw)
        text = raw.decode(encoding)
        # The loader written in Python counts its marks in characters.
        node: Any = yaml.compose(text.replace("\xa0", " "), Loader=yaml.BaseLoader)
        for part in spelt:
            node = next((inner for name, inner in node.value if name.value == part), None)
            if node is None:
                return None
        start, end = node.start_mark.index, node.end_mark.index
        changed = (text[:start] + (value if end > start else f" {value}") + text[end:]).encode(encoding)
        return changed if read_yaml("", changed).data == _replaced(before.data, spelt, value) else None
    except (BadYaml, yaml.YAMLError):
        return None


def _replaced(data: Any, key: Sequence[str | int], value: str) -> Any:
    return {**data, key[0]: _replaced(data[key[0]], key[1:], value)} if key else value


def _switched(file: Path, key: Sequence[str], enabled: bool) -> tuple[bytes, bytes] | None:
    old = file.read_bytes() if file.is_file() else b""
    new = with_value(old, key, "true" if enabled else "false")
    return None if new is None else (old, new)


async def _reload(house: House) -> list[str]:
    try:
        return await house.reload()
    except BadConfig as error:
        problems = [str(problem) for problem in error.problems if problem.is_error][:MAX_PROBLEMS]
        raise Refusal("bad-config", problems="\n".join(problems)) from error
