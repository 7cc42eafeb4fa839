"""What a WebSocket is sent of each scene: only how it differs from the last."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import Any

from msgspec import Raw

from croupier.core.scene import AnyNode, Scene
from croupier.core.texts import Seating
from croupier.web.wording import Wording


class SceneChanges:
    """Equal nodes can read differently, as when a stake is doubled, so such ones are compared by their JSON."""

    __slots__ = ("_nodes", "_order", "_panel", "_personal")

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._nodes: Sequence[AnyNode] = ()
        self._order: list[str] = []
        self._personal: dict[str, Raw] = {}
        self._panel = Raw()

    def after(self, scene: Scene, wording: Wording, seating: Seating) -> dict[str, Any]:
        changed: list[Raw] = []
        change: dict[str, Any] = {"height": scene.height, "changed": changed}
        order = [node.key for node in scene.nodes]
        before: Iterable[AnyNode | None] = self._nodes
        if not before or order[: len(self._order)] != self._order:  # new nodes at the end need no order
            change["order"] = order
            before = map(dict(zip(self._order, self._nodes, strict=True)).get, order)
        was_personal, known = self._personal, wording.parts
        self._nodes, self._order, self._personal = scene.nodes, order, {}

        for node, old in zip(scene.nodes, chain(before, repeat(None)), strict=False):
            if (old is node or old == node) and not (was_personal and node.key in was_personal):
                continue
            if (encoded := known.get(id(node))) is None or encoded.asked:
                encoded = wording.encode_part(node, seating)
                if encoded.asked:
                    self._personal[node.key] = encoded.json
                    if encoded.json == was_personal.get(node.key):
                        continue
            changed.append(encoded.json)

        if (panel := wording.encode_part(scene.panel, seating).json) != self._panel:
            self._panel = change["panel"] = panel
        if scene.cues:
            change["cues"] = scene.cues
        return change
