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
        self._personal: dict[str, bytes] = {}
        self._panel = b""

    def after(self, scene: Scene, wording: Wording, seating: Seating) -> dict[str, Any]:
        before, personal = self._nodes, self._personal
        self._nodes = nodes = {node.key: node for node in scene.nodes}
        changed = [node for node in scene.nodes if (old := before.get(node.key)) is not node and old != node]
        asked = wording.seatings_asked
        sent: Raw | list[Raw] = Raw(wording.encode(changed, seating))
        if personal or asked != wording.seatings_asked:
            sent = self._one_by_one(changed, wording, seating)

        change: dict[str, Any] = {"height": scene.height, "changed": sent}
        order = list(nodes)
        if order[: len(before)] != list(before) or not before:  # new nodes at the end need no order
            change["order"] = order
        if (panel := wording.encode(scene.panel, seating)) != self._panel:
            self._panel = panel
            change["panel"] = Raw(panel)
        if scene.cues:
            change["cues"] = scene.cues
        return change

    def _one_by_one(self, changed: list[AnyNode], wording: Wording, seating: Seating) -> list[Raw]:
        keys, before, sent = {node.key for node in changed}, self._personal, []
        self._personal = {}
        for key, node in self._nodes.items():
            if key in keys or key in before:
                asked = wording.seatings_asked
                encoded = wording.encode(node, seating)
                if asked != wording.seatings_asked:
                    self._personal[key] = encoded
                if key in keys or encoded != before[key]:
                    sent.append(Raw(encoded))
        return sent
