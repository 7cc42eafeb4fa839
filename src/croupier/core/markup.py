"""Styled text: what MiniMessage tags and & colours in an owner's texts come to."""

import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

COLOURS = {
    "black": "#000000", "dark_blue": "#0000aa", "dark_green": "#00aa00", "dark_aqua": "#00aaaa",
    "dark_red": "#aa0000", "dark_purple": "#aa00aa", "gold": "#ffaa00", "gray": "#aaaaaa",
    "dark_gray": "#555555", "blue": "#5555ff", "green": "#55ff55", "aqua": "#55ffff",
    "red": "#ff5555", "light_purple": "#ff55ff", "yellow": "#ffff55", "white": "#ffffff",
}  # fmt: skip
COLOUR_CODES = dict(zip("0123456789abcdef", COLOURS.values(), strict=True))
DECORATION_CODES = {"k": "obfuscated", "l": "bold", "m": "strikethrough", "n": "underlined", "o": "italic"}
DECORATION_TAGS = {"b": "bold", "i": "italic", "em": "italic", "u": "underlined", "st": "strikethrough"} | {
    name: name for name in DECORATION_CODES.values()
}
CLICKS = {"run_command": "command", "suggest_command": "suggest", "open_url": "url"}
TOKEN = re.compile(r"""\\<|[&§](#[0-9a-f]{6}|[0-9a-fk-or])|<(/?)([#a-z_0-9]+)((?::(?:'[^']*'|[^:<>']*))*)>""", re.I)


class Span(Struct, frozen=True, omit_defaults=True):
    """A run of text in one style. `colour` is #rrggbb; `command`, `suggest` and `url` say what a click does."""

    text: str
    colour: str = ""
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    strikethrough: bool = False
    obfuscated: bool = False
    command: str = ""
    suggest: str = ""
    url: str = ""
    hover: str = ""


def parse_markup(markup: str) -> tuple[Span, ...]:
    """Split an owner's text into spans. A tag that means nothing stays as text."""
    spans: list[Span] = []
    open_tags: list[tuple[str, Span]] = []
    style = Span("")
    position = 0

    def add(text: str) -> None:
        if text:
            spans.append(replace(style, text=text))

    for token in TOKEN.finditer(markup):
        add(markup[position : token.start()])
        position = token.end()
        code, closing, name = token[1], token[2], (token[3] or "").lower()
        if code:
            style = _after_code(style, code.lower())
        elif not name:
            add("<")
        elif name in ("newline", "br"):
            add("\n")
        elif name == "reset":
            style, open_tags = Span(""), []
        elif closing and name in (names := [opened for opened, _ in open_tags]):
            innermost = len(names) - 1 - names[::-1].index(name)
            style, open_tags = open_tags[innermost][1], open_tags[:innermost]
        elif not closing and (change := _tag_style(name, token[4][1:])):
            open_tags.append((name, style))
            style = replace(style, **change)
        else:
            add(token[0])
    add(markup[position:])
    return tuple(spans)


def _after_code(style: Span, code: str) -> Span:
    if code in DECORATION_CODES:
        return replace(style, **{DECORATION_CODES[code]: True})
    return Span("", colour="" if code == "r" else COLOUR_CODES.get(code, code))


def _tag_style(name: str, arguments: str) -> dict[str, Any]:
    kind, _, value = arguments.partition(":")
    if name in ("color", "colour", "c", "gradient"):
        name = kind.lower()
    name = name.replace("grey", "gray")
    if name in COLOURS or re.fullmatch("#[0-9a-f]{6}", name):
        return {"colour": COLOURS.get(name, name)}
    if name in DECORATION_TAGS:
        return {DECORATION_TAGS[name]: True}
    if name == "click" and kind in CLICKS:
        return {CLICKS[kind]: value.strip("'\"")}
    if name == "hover" and kind == "show_text":
        return {"hover": "".join(span.text for span in parse_markup(value.strip("'\"")))}
    return {}
