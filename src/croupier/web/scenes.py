"""What a WebSocket is sent of each scene: only how it differs from the last."""

from typing import Any

from msgspec import Raw

from croupier.core.scene import AnyNode, Scene
from croupier.core.texts import Seating
from croupier.web.wording import Wording


class SceneChanges:
    """Equal nodes can read differently, as when a stake is doubled, so such ones are compared by their JSON."""

    __slots__ = ("_nodes", "_panel", "_personal")

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._nodes: dict[str, AnyNode] = {}
        self._personal: dict[str, Raw] = {}
        self._panel = b""

    def after(self, scene: Scene, wording: Wording, seating: Seating) -> dict[str, Any]:
        before, was_personal, shared = self._nodes, self._personal, wording.shared_nodes
        self._nodes, self._personal, changed = {node.key: node for node in scene.nodes}, {}, []
        for key, node in self._nodes.items():
            old = before.get(key)
            if old is node and key not in was_personal:
                continue
            if known := shared.get(id(node)):
                if old != node:
                    changed.append(known[1])
            elif key in was_personal or old != node:
                encoded, is_personal = wording.encode_node(node, seating)
                if is_personal:
                    self._personal[key] = encoded
                if encoded != was_personal.get(key):
                    changed.append(encoded)

        change: dict[str, Any] = {"height": scene.height, "changed": changed}
        order = list(self._nodes)
        if order[: len(before)] != list(before) or not before:  # new nodes at the end need no order
            change["order"] = order
        if (panel := wording.encode(scene.panel, seating)) != self._panel:
            self._panel = panel
            change["panel"] = Raw(panel)
        if scene.cues:
            change["cues"] = scene.cues
        return change
