"""Adds new keys to an owner's file by inserting text, so that nothing they wrote moves or changes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import yaml

from croupier.app.home.entries import Entry, inline, value_of, write_entries
from croupier.core.yamlfile import LOADER, BadYaml, fold, read_yaml

Addition = tuple[tuple[str, ...], list[Entry]]  # where, in the file's own spelling, and what


def additions(entries: Sequence[Entry], data: Any, path: tuple[str, ...] = ()) -> Iterator[Addition]:
    if not isinstance(data, dict | None):
        return
    data = data or {}
    spelt = {fold(name): name for name in data}
    new = []
    for entry in entries:
        name = entry.name if entry.name in data else spelt.get(fold(entry.name))
        if name is None:
            elder = spelt.get(fold(entry.key.inherits)) if entry.key and entry.key.inherits else None
            new.append(entry if elder is None else replace(entry, value=_as_typed(data[elder])))
        elif entry.children and not (data[name] is None and entry.key and entry.key.shape.optional):
            yield from additions(entry.children, data[name], (*path, name))
    if new:
        yield path, new


def upgraded(text: str, wanted: Sequence[Addition]) -> str:
    """An addition that would alter any other value, as it may under an alias, is left out. Its defaults still apply."""
    text = text if text.endswith("\n") or not text else text + "\n"
    data = read_yaml("", text.encode()).data
    for path, entries in wanted:
        attempt = _insert(text, path, entries)
        new = read_yaml("", "\n".join(write_entries(entries, 0)).encode()).data
        expected = _with(data, path, new)
        try:
            if read_yaml("", attempt.encode()).data == expected:
                text, data = attempt, expected
        except BadYaml:
            continue
    return text


def _as_typed(value: Any) -> Any:
    return {"true": True, "false": False}.get(value.lower(), value) if isinstance(value, str) else value


def _with(data: Any, path: tuple[str, ...], new: dict[str, Any]) -> dict[str, Any]:
    return {**data, path[0]: _with(data[path[0]], path[1:], new)} if path else {**(data or {}), **new}


def _insert(text: str, path: tuple[str, ...], entries: list[Entry]) -> str:
    key, node = None, next(yaml.compose_all(text, Loader=LOADER), None)
    for name in path:
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        key, node = next(((key, value) for key, value in pairs if key.value == name), (None, None))
        if key is None:
            return text
    lines = text.split("\n")[:-1]
    if isinstance(node, yaml.MappingNode) and node.flow_style:
        pairs_text = inline({entry.name: value_of(entry) for entry in entries})[1:-1]
        mark = node.value[-1][1].end_mark if node.value else node.end_mark
        row, column = min(mark.line, len(lines) - 1), mark.column - (0 if node.value else 1)
        lines[row] = lines[row][:column] + (", " if node.value else "") + pairs_text + lines[row][column:]
    elif key is None:
        column = node.value[0][0].start_mark.column if isinstance(node, yaml.MappingNode) else 0
        end = _end_of_document(lines, node.start_mark.line if node else len(lines))
        lines[end:end] = [*([""] if end and lines[end - 1].strip() else []), *write_entries(entries, column)]
    else:
        column = node.value[0][0].start_mark.column if isinstance(node, yaml.MappingNode) else key.start_mark.column + 2
        end = _end_of_section(lines, key.start_mark.line, key.start_mark.column)
        lines[end:end] = write_entries(entries, column)
    return "\n".join(lines) + "\n"


def _end_of_document(lines: list[str], start: int) -> int:
    return next(
        (row for row in range(start + 1, len(lines)) if re.match(r"(---|\.\.\.)(\s|$)", lines[row])), len(lines)
    )


def _end_of_section(lines: list[str], key_row: int, key_column: int) -> int:
    """The row after its last indented line. A comment further left belongs to whatever comes next."""
    end = key_row + 1
    for row in range(end, len(lines)):
        content = lines[row].lstrip()
        if content and len(lines[row]) - len(content) > key_column:
            end = row + 1
        elif content and not content.startswith("#"):
            break
    return end
