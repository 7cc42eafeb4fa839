"""Which nodes of a scene differ from the last one that a WebSocket was sent.

Scenes are compared before they are worded, so nothing here depends on a language.
"""

from collections.abc import Iterable
from itertools import chain, compress, repeat
from operator import attrgetter, ne
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from croupier.core.memo import remembered
from croupier.core.scene import (
    AnyNode,
    Box,
    Button,
    Clock,
    Control,
    Cue,
    Fact,
    Group,
    Panel,
    Preset,
    Scene,
    Slider,
    Text,
)
from croupier.core.text.texts import Seating
from croupier.core.words import Phrase, depends_on_seating
from croupier.web.wording import Wording

STALE = "\0"  # equals no words
NO_NODES = repeat(None)
PANEL_PARTS = {Panel, Clock, Control, Slider, Preset}

_key = attrgetter("key")


class Change(Struct, omit_defaults=True, gc=False):
    """Format 1: the nodes and the panel that differ, each whole."""

    height: float
    changed: list[AnyNode | Raw]
    order: list[str] | None = None
    panel: Panel | None = None
    cues: tuple[Cue, ...] | None = None


class SentScene:
    """The last scene that was written in one place of a status, in format 1."""

    __slots__ = ("_order", "_seating", "scene")

    def __init__(self) -> None:
        self.scene: Scene | None = None
        self._order: list[str] = []
        self._seating: Seating | None = None

    def change_to(self, new: Scene, seating: Seating, wording: Wording) -> Change:
        old, before = self.scene, self._order
        if seating is not self._seating and old and seating != self._seating:
            old = outdated(old)
        order = list(map(_key, new.nodes))
        self.scene, self._order, self._seating = new, order, seating
        is_reordered = not before or order[: len(before)] != before  # new nodes at the end need no order
        known: Iterable[AnyNode | None] = old.nodes if old else ()
        known = map(dict(zip(before, known)).get, order) if is_reordered else chain(known, NO_NODES)  # noqa: B905
        return Change(
            new.height,
            wording.nodes(compress(new.nodes, map(ne, new.nodes, known))),
            order if is_reordered else None,
            None if old and old.panel == new.panel else new.panel,
            new.cues or None,
        )


def outdated(scene: Scene) -> Scene:
    """A scene as it stands once stakes or names have changed: words that rest on them are sure to differ."""
    return replace(scene, nodes=tuple(map(_outdated_node, scene.nodes)), panel=outdated_part(scene.panel))


def _outdated_node(node: AnyNode) -> AnyNode:
    if type(node) is Group:
        node = replace(node, children=tuple(map(_outdated_node, node.children)))
    elif (type(node) is Box or type(node) is Text) and node.text and depends_on_seating(node.text):
        node = replace(node, text=STALE)
    return replace(node, label=STALE) if node.label and depends_on_seating(node.label) else node


def outdated_part(part: Any) -> Any:
    """The same for a panel, or for anything in one."""
    if (kind := type(part)) is Button or kind is Fact:
        return _outdated_row(part)
    if kind in PANEL_PARTS:
        return kind(*map(outdated_part, astuple(part)))
    if kind is tuple or kind is list:
        return tuple(map(outdated_part, part))
    return STALE if isinstance(part, Phrase) and part.depends_on_seating else part


@remembered
def _outdated_row(row: Button | Fact) -> Button | Fact:
    return type(row)(*map(outdated_part, astuple(row)))
