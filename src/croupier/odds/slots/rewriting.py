"""Putting new strips into a machine's file. Only the stops change: comments, order and layout stay."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from croupier.core.files import replace_file
from croupier.core.yamlfile import fold
from croupier.kit.machine.document import decode
from croupier.kit.machine.library import read_file
from croupier.kit.machine.model import Machine, MachineError
from croupier.kit.machine.reader import read_machine

Edit = tuple[int, int, str]
"""The text between two positions, and what takes its place."""

STOPS_PER_LINE = 20


@dataclass
class _Span:
    """A piece of YAML and where it is written. Unlike a composed node, an alias keeps its own place."""

    event: yaml.Event
    start: int
    end: int
    children: list["_Span"] = field(default_factory=list)

    def entries(self) -> dict[str, "_Span"]:
        keys = (getattr(key.event, "value", "") for key in self.children[::2])
        return dict(zip(keys, self.children[1::2], strict=False))


def save(source: Path, output: Path, before: Machine, after: Machine) -> None:
    """The output may be the source. It is replaced whole, and only by a text that reads back as the new machine."""
    content = read_file(str(source))
    text = with_strips(decode(content, str(source)), before, after)
    try:
        written = read_machine(text, before.file)
    except MachineError:
        written = None
    if not written or (written.reels, written.special) != (after.reels, after.special):
        raise MachineError(before.file, None, "reels", "cannot be edited as written; put each reel in a plain list")
    try:
        replace_file(output, text.replace("\n", "\r\n" if b"\r" in content else "\n").encode())
    except OSError as error:
        raise MachineError(str(output), None, "", f"cannot be written: {error.strerror}") from None


def with_strips(text: str, before: Machine, after: Machine) -> str:
    events = (event for event in yaml.parse(text, yaml.BaseLoader) if not _is_wrapper(event))
    top = {fold(key): span for key, span in _span(next(events), events).entries().items()}
    edits: list[Edit] = []
    for span, old, new in zip(top["reels"].children, before.reels, after.reels, strict=False):
        edits += _reel_edits(text, span, old, new)
    for symbol, counts in top["strips"].entries().items() if "strips" in top else ():
        cells = zip(counts.children, after.reels, strict=False)
        edits += [(cell.start, cell.end, str(strip.count(symbol))) for cell, strip in cells]
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def _is_wrapper(event: yaml.Event) -> bool:
    return isinstance(event, yaml.StreamStartEvent | yaml.DocumentStartEvent)


def _span(event: yaml.Event, events: Iterator[yaml.Event]) -> _Span:
    assert event.start_mark and event.end_mark
    span = _Span(event, event.start_mark.index, event.end_mark.index)
    if isinstance(event, yaml.CollectionStartEvent):
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            span.children.append(_span(child, events))
    return span


def _quoted(symbol: str, quote: str | None) -> str:
    if not quote and re.fullmatch(r"\w[\w-]*", symbol) and symbol.lower() != "null":
        return symbol
    if quote == '"' and not re.search(r'["\\]', symbol):
        return f'"{symbol}"'
    return "'" + symbol.replace("'", "''") + "'"


def _reel_edits(text: str, span: _Span, old: Sequence[str], new: Sequence[str]) -> list[Edit]:
    event = span.event
    if isinstance(event, yaml.AliasEvent):
        if all(len(symbol) == 1 for symbol in new) and re.search(rf"&{re.escape(event.anchor or '')}\s+[^\s\[-]", text):
            return [(span.start, span.end, _quoted("".join(new), "'"))]
        return [(span.start, span.end, f"[{', '.join(_quoted(symbol, None) for symbol in new)}]")]
    if isinstance(event, yaml.ScalarEvent):
        gap = re.search(r"[,\s]+", event.value.strip())
        ending = text[span.start : span.end].removeprefix(text[span.start : span.end].rstrip())
        return [(span.start, span.end, _quoted((gap[0].strip("\n") or " " if gap else "").join(new), "'") + ending)]
    stops = span.children
    quote = getattr(stops[0].event, "style", None)
    edits = [
        (stop.start, stop.end, _quoted(symbol, quote))
        for stop, was, symbol in zip(stops, old, new, strict=False)
        if symbol != was or getattr(stop.event, "anchor", None)
    ]
    added = [_quoted(symbol, quote) for symbol in new[len(old) :]]
    if added and getattr(event, "flow_style", False):
        indent = "\n" + " " * (stops[0].start - text.rfind("\n", 0, stops[0].start) - 1)
        comma = "," if len(stops) > 1 and text[stops[0].end : stops[1].start] == "," else ", "
        rows = (comma.join(added[at : at + STOPS_PER_LINE]) for at in range(0, len(added), STOPS_PER_LINE))
        edits.append((stops[-1].end, stops[-1].end, "".join(f",{indent}{row}" for row in rows)))
    elif added:
        dash = text.rfind("-", 0, stops[-1].start)
        indent = " " * (dash - text.rfind("\n", 0, dash) - 1)
        line_end = stops[-1].end + len(re.split("\n", text[stops[-1].end :], maxsplit=1)[0])
        edits.append((line_end, line_end, "".join(f"\n{indent}- {symbol}" for symbol in added)))
    return edits
