"""Edits of YAML text that leave every other line, and every comment, as it was."""

from collections.abc import Iterator
from typing import Any

import yaml

from croupier.app.home.entries import Entry, descend, inline
from croupier.app.home.upgrade import additions, upgraded
from croupier.core.yamlfile import read_yaml

KeyNames = tuple[str, ...]


def commented_out(text: str, line: int) -> str:
    """Turns the key or list item on that line, and all that belongs to it, into comments."""
    lines = text.split("\n")
    column, is_item = _indent(lines[line - 1]), lines[line - 1].lstrip().startswith("-")
    end = line
    for row in range(line, len(lines)):
        content, indent = lines[row].strip(), _indent(lines[row])
        if not content or content.startswith("#"):
            continue
        # A list may stand in the same column as its key, and so may the bracket that closes one.
        if indent < column or (indent == column and not content.startswith(("]", "}") if is_item else ("-", "]", "}"))):
            break
        end = row + 1
    lines[line - 1 : end] = [f"{' ' * column}# {each[min(column, _indent(each)) :]}" for each in lines[line - 1 : end]]
    return "\n".join(lines)


def leaves(data: Any, path: KeyNames = ()) -> Iterator[tuple[KeyNames, Any]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from leaves(value, (*path, name))
    elif path and data is not None:
        yield path, data


def with_value(text: str, path: KeyNames, value: Any) -> str:
    document = read_yaml("", text.encode())
    value = {"true": True, "false": False}.get(value.lower(), value) if isinstance(value, str) else value
    if not document.has(*path):
        descend(root := Entry(""), path).value = value
        return upgraded(text, list(additions(root.children, document.data)))
    node: Any = yaml.compose(text, Loader=yaml.BaseLoader)
    for name in document.find(path)[0]:
        key, node = next(pair for pair in node.value if pair[0].value == name)
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:  # a block's own end lies past later comments
        node = node.value[-1] if isinstance(node, yaml.SequenceNode) else node.value[-1][1]
    if node.end_mark.index <= key.end_mark.index:  # an alias, whose value is written elsewhere
        return text
    return f"{text[: key.end_mark.index]}: {inline(value)}{text[node.end_mark.index :]}"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
