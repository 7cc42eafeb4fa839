"""A scene in format 2: only the fields that differ from the last one, without their names. See docs/api.md.

Patches hold phrases and not yet their texts, so only what has changed is worded.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, islice
from operator import attrgetter
from typing import Any, TypeAlias, cast, get_args

from msgspec import Struct
from msgspec.structs import fields

from croupier.core.motion import Ease, Property, Track
from croupier.core.scene import AnyNode, Button, Control, Cue, Fact, Group, Panel, Scene
from croupier.core.sound import Sound

Patch: TypeAlias = list[Any]  # a bit for each field that differs, and then their values
Step: TypeAlias = int | list[Any]

EASE_NUMBERS = {ease: number for number, ease in enumerate(get_args(Ease))}
PROPERTY_NUMBERS = {name: number for number, name in enumerate(get_args(Property))}
NAMES = {kind: kind.__name__.lower() for kind in (Scene, *get_args(AnyNode), Panel, Button, Fact, Control, Cue, Sound)}
ADD = {kind: -number for number, kind in enumerate(NAMES, 1)}
SAME_PATCH = 0
PATCHES_KEPT = 4096
END = Group("\0", 0, 0, ())  # after the last node, so that no step has to look out for the end

_key = attrgetter("key")


def patch(old: Struct | None, new: Struct) -> Patch:
    """How a scene, or a part of one, differs from another of its type. None is a part with nothing in it."""
    kind = type(new)
    return PATCHERS[kind](BLANKS[kind] if old is None else old, new)


# Every player's board goes through the same changes, as long as no time is part of them. The answers are shared.
_known_patch = lru_cache(PATCHES_KEPT)(patch)


def _addition(like: AnyNode, node: AnyNode) -> Step:
    kind = type(node)
    return [ADD[kind], *PATCHERS[kind](like, node)]


_known_addition = lru_cache(PATCHES_KEPT)(_addition)


def _has_motion(*groups: Any) -> bool:
    """Whether a child of these groups is timed. One further down only costs a place in the cache."""
    for group in groups:
        for child in group.children or ():
            if child.tracks:
                return True
    return False


def _node_steps(old: Sequence[AnyNode] | None, new: Sequence[AnyNode]) -> list[Step]:
    """The steps that make one list of nodes from another. A node is matched with the old one of its key."""
    old = (*(old or ()), END, END)
    steps: list[Step] = []
    places: dict[str, int] = {}
    last_added: dict[type, AnyNode] = {}
    last_patch = None
    at = kept_from = 0
    for node in new:
        was = old[at]
        if node is was or node == was:
            at += 1
            continue
        if at > kept_from:
            steps.append(at - kept_from)
        kind, key, is_added = type(node), node.key, False
        if key != was.key or kind is not type(was):
            is_next = key == old[at + 1].key
            if not (is_next or places or was is END):
                places = dict(zip(map(_key, old[at:]), count(at)))  # nearly all before these have been matched
            place = at + 1 if is_next else places.get(key, -1)
            if is_added := place < 0 or kind is not type(old[place]):
                was, last_added[kind] = last_added.get(kind) or BLANKS[kind], node
            else:
                steps.append(-place - 1)
                at, was = place, old[place]
            if not is_added and node == was:
                at, kept_from = place + 1, place
                continue
        is_timed = node.tracks or was.tracks or (kind is Group and _has_motion(node, was))
        if is_added:
            steps.append(_addition(was, node) if is_timed else _known_addition(was, node))
        else:
            differing = PATCHERS[kind](was, node) if is_timed else _known_patch(was, node)
            steps.append(SAME_PATCH if differing == last_patch else differing)
            last_patch, at = differing, at + 1
        kept_from = at
    if at > kept_from:
        steps.append(at - kept_from)
    return steps


def _row_steps(old: Sequence[Struct], new: Sequence[Struct]) -> list[Step]:
    """The steps for a list without keys, whose rows are matched by their places."""
    steps: list[Step] = []
    last_added = None
    kept, end = 0, len(old)
    for at, row in enumerate(new):
        if at < end and row == old[at]:
            kept += 1
            continue
        if kept:
            steps.append(kept)
            kept = 0
        kind = type(row)
        if at < end:
            steps.append(PATCHERS[kind](old[at], row))
        else:
            steps.append([ADD[kind], *PATCHERS[kind](last_added or BLANKS[kind], row)])
            last_added = row
    if kept:
        steps.append(kept)
    return steps


_known_row_steps = lru_cache(PATCHES_KEPT)(_row_steps)


def _panel_row_steps(old: Sequence[Struct], new: Sequence[Struct]) -> list[Step]:
    return _known_row_steps(tuple(old), tuple(new))


def _flat_tracks(_: object, tracks: Sequence[Track]) -> list[list[Any]]:
    rows = []
    for track in tracks:
        row: list[Any] = [PROPERTY_NUMBERS[track.property]]
        for key in track.keys:
            row += key.at_ms, key.value, EASE_NUMBERS[key.ease]
        if track.loop:
            row.append(True)
        rows.append(row)
    return rows


def _short_strip(old: Sequence[str] | None, new: Sequence[str]) -> list[str | int]:
    """A strip repeats a few pictures. Each is named once, and then goes by its place among those named."""
    named = dict.fromkeys(old or ())
    places = dict(zip(named | dict.fromkeys(new), count()))
    short: list[str | int] = list(map(places.__getitem__, new))
    for art in islice(places, len(named), None):
        short[new.index(art)] = art
    return short


def _defaults(kind: type[Struct]) -> dict[str, Any]:
    """Each field's default, which a whole scene leaves out, or None."""
    omits = kind.__struct_config__.omit_defaults
    return {field.name: field.default if omits and not field.required else None for field in fields(kind)}


def _patcher(kind: type[Struct]) -> Callable[[Any, Any], Patch]:
    """Compiles the comparison of one type, as `dataclasses` does. A loop over the fields would cost far more."""
    writers: dict[str, Any] = {  # of the fields that are not sent as they are
        "tracks": _flat_tracks,
        "strip": _short_strip,
        **dict.fromkeys(("nodes", "children"), _node_steps),
        **dict.fromkeys(("cues", "controls"), _row_steps),
        **dict.fromkeys(("buttons", "facts", "pays"), _panel_row_steps),
        **({"sound": _known_patch} if kind is Cue else {"panel": patch}),
    }
    lines = ["def compare(old, new):", "    bits, found = 0, [0]"]
    for place, name in enumerate(kind.__struct_fields__):
        value = f"{name}(old.{name}, new.{name})" if name in writers else f"new.{name}"
        lines += (
            f"    if old.{name} is not new.{name} and old.{name} != new.{name}:",
            f"        bits += {1 << place}",
            f"        found.append({value})",
        )
    exec("\n".join([*lines, "    found[0] = bits", "    return found"]), writers)
    return cast("Callable[[Any, Any], Patch]", writers["compare"])


BLANKS: dict[type, Any] = {kind: kind(**_defaults(kind)) for kind in NAMES}
PATCHERS = {kind: _patcher(kind) for kind in NAMES}
# What a client needs in order to read patches. It comes with the first status.
LEGEND = {
    "types": {name: _defaults(kind) for kind, name in NAMES.items()},
    "properties": list(PROPERTY_NUMBERS),
    "eases": list(EASE_NUMBERS),
}
