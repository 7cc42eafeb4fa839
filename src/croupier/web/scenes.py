"""What a WebSocket is sent of each scene: only how it differs from the last."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from msgspec import Raw, Struct

from croupier.core.scene import AnyNode, Cue, Scene
from croupier.core.texts import Seating
from croupier.web.wording import Wording


class Change(Struct, omit_defaults=True, gc=False):
    height: float
    changed: list[Raw]
    order: list[str] | None = None
    panel: Raw | None = None
    cues: tuple[Cue, ...] | None = None


class SceneChanges:
    """Equal nodes can read differently, as when a stake is doubled, so those personal ones are compared as JSON."""

    __slots__ = ("_nodes", "_order", "_panel", "_personal")

    def __init__(self) -> None:
        self._nodes: Sequence[AnyNode] = ()
        self._order: list[str] = []
        self._personal: dict[str, Raw] = {}
        self._panel = Raw()

    def after(self, scene: Scene, wording: Wording, seating: Seating) -> Change:
        nodes, was_personal = scene.nodes, self._personal
        order = [node.key for node in nodes]
        before: Iterable[AnyNode | None] = chain(self._nodes, repeat(None))
        is_reordered = not self._order or order[: len(self._order)] != self._order  # new nodes at the end need none
        if is_reordered and order != self._order[: len(order)]:
            before = map(dict(zip(self._order, self._nodes, strict=True)).get, order)
        self._nodes, self._order, self._personal = nodes, order, {}

        common = wording.common.get
        due = [
            common(id(node)) or self._encode(node, wording, seating, was_personal)
            for node, old in zip(nodes, before, strict=False)
            if (node is not old and (old is None or node != old)) or (was_personal and node.key in was_personal)
        ]
        changed = list(filter(None, due)) if was_personal else due
        change = Change(scene.height, changed, order if is_reordered else None, None, scene.cues or None)
        if (panel := wording.encode_part(scene.panel, seating).json) != self._panel:
            self._panel = change.panel = panel
        return change

    def _encode(self, node: AnyNode, wording: Wording, seating: Seating, was_personal: dict[str, Raw]) -> Raw:
        """Empty for a personal node that reads as it did."""
        encoded = wording.encode_part(node, seating)
        if not encoded.asked:
            return encoded.json
        self._personal[node.key] = encoded.json
        return Raw() if encoded.json == was_personal.get(node.key) else encoded.json
