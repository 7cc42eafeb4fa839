"""A status as the API writes it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw

from croupier.core.assets import read_thing, title_of
from croupier.house.status import RoundStatus, Status
from croupier.web.scenes import SceneChanges
from croupier.web.wording import Wording


class StatusWriter:
    """Writes whole statuses. With `changes`, it leaves out what it has already written."""

    __slots__ = ("_round", "_things", "_watching", "_wording")

    def __init__(self, changes: bool = False) -> None:
        self._round = SceneChanges() if changes else None
        self._watching = SceneChanges() if changes else None
        self._things: Mapping[str, int] | None = None
        self._wording: Wording | None = None

    def write(self, status: Status, key: str | None, wording: Wording) -> bytes:
        is_reworded, self._wording = self._wording is not wording, wording
        for changes, round in ((self._round, status.round), (self._watching, status.watching)):
            if changes and (is_reworded or round is None):
                changes.forget()
        body: dict[str, Any] = {
            "balances": status.balances,
            "messages": [message.text for message in status.messages],
            "chat": status.messages,
            "round": status.round and _round(status.round, self._round, wording),
            "watching": status.watching and _round(status.watching, self._watching, wording),
            "screen": status.screen,
            "screen_serial": status.screen_serial,
            "next_seed_hash": status.next_seed_hash,
            "title": status.title,
        }
        if key:
            body["id"] = key
        if status.things != self._things:
            self._things = status.things
            body["things"] = [_thing(asset, count) for asset, count in status.things.items()]
        if is_reworded:
            body["revision"] = wording.revision
        return wording.encode(body)


def _round(round: RoundStatus, changes: SceneChanges | None, wording: Wording) -> Raw:
    body = {
        "id": round.id,
        "game": round.game,
        "over": round.over,
        "offers": round.offers,
        "staked": round.staked,
        "paid": round.paid,
        "scene": changes.after(round.scene, wording, round.seating) if changes else round.scene,
        "scene_id": round.scene_id,
        "now_ms": round.now_ms,
        "seed_hash": round.seed_hash,
        "currency": round.currency,
        "heading": round.heading,
        "seat": round.seat,
        "paused": round.paused,
        "pausable": round.pausable,
        "waiting": round.waiting,
        "shown": round.shown,
        "after": round.after,
        "after_ms": round.after_ms,
        "table": round.table,
    }
    return Raw(wording.encode(body, round.seating))


def _thing(asset: str, count: int) -> dict[str, Any]:
    thing = read_thing(asset)
    assert thing, "currencies are among the balances"
    name = thing.data.get("name") or title_of(thing.id)
    return {"asset": asset, "kind": thing.kind, "id": thing.id, "name": name, "count": count}
