"""A status as the API writes it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw, Struct

from croupier.core.assets import read_thing
from croupier.core.texts import Message
from croupier.core.things import name_of
from croupier.house.screens import Screen
from croupier.house.status import RoundStatus, Status, Title
from croupier.web.scenes import Change, SceneChanges
from croupier.web.wording import Wording


class RoundBody(Struct, omit_defaults=True, gc=False):
    id: str
    game: str
    over: bool
    offers: tuple[str, ...]
    staked: str
    paid: str
    scene: Change | Raw
    scene_id: str
    now_ms: int
    seed_hash: str
    currency: str
    heading: Raw
    seat: int | None
    paused: bool
    pausable: bool
    waiting: bool
    shown: bool
    after: Raw
    after_ms: int
    table: str
    rtp: float | None = None


class StatusBody(Struct, omit_defaults=True, gc=False):
    balances: Mapping[str, str]
    messages: list[str]
    chat: tuple[Message, ...]
    round: RoundBody | None
    watching: RoundBody | None
    screen: Screen | None
    screen_serial: int
    next_seed_hash: str
    title: Title | None
    id: str | None = None
    things: list[dict[str, Any]] | None = None
    revision: str | None = None


class StatusWriter:
    """Writes whole statuses. With `changes`, it leaves out what it has already written."""

    __slots__ = ("_has_changes", "_scenes", "_things", "_wording")

    def __init__(self, changes: bool = False) -> None:
        self._has_changes = changes
        self._scenes: dict[str, SceneChanges] = {}
        self._things: Mapping[str, int] | None = None
        self._wording: Wording | None = None

    def write(self, status: Status, key: str | None, wording: Wording) -> bytes:
        is_reworded, self._wording = self._wording is not wording, wording
        if is_reworded:
            self._scenes.clear()
        body = StatusBody(
            status.balances,
            [message.text for message in status.messages] if status.messages else [],
            status.messages,
            self._round("round", status.round, wording),
            self._round("watching", status.watching, wording),
            status.screen,
            status.screen_serial,
            status.next_seed_hash,
            status.title,
            key or None,
        )
        if status.things != self._things:
            self._things = status.things
            body.things = [_thing(asset, count) for asset, count in status.things.items()]
        if is_reworded:
            body.revision = wording.revision
        return wording.encode(body)

    def _round(self, place: str, round: RoundStatus | None, wording: Wording) -> RoundBody | None:
        if round is None:
            self._scenes.pop(place, None)
            return None
        scene: Change | Raw
        if self._has_changes:
            changes = self._scenes.get(place) or self._scenes.setdefault(place, SceneChanges())
            scene = changes.after(round.scene, wording, round.seating)
        else:
            scene = Raw(wording.encode(round.scene, round.seating))
        return RoundBody(  # by position, as Python passes this many keywords through a dict
            round.id,
            round.game,
            round.over,
            round.offers,
            round.staked,
            round.paid,
            scene,
            round.scene_id,
            round.now_ms,
            round.seed_hash,
            round.currency,
            wording.encode_part(round.heading, round.seating).json,
            round.seat,
            round.paused,
            round.pausable,
            round.waiting,
            round.shown,
            wording.encode_part(round.after, round.seating).json,
            round.after_ms,
            round.table,
            round.rtp,
        )


def _thing(asset: str, count: int) -> dict[str, Any]:
    thing = read_thing(asset)
    assert thing, "currencies are among the balances"
    return {"asset": asset, "kind": thing.kind, "id": thing.id, "name": name_of(thing), "count": count}
