"""A status as the API writes it: whole, or as what has changed since the last."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, cast

from msgspec import defstruct
from msgspec.structs import replace

from croupier.core.assets import read_thing
from croupier.core.memo import remembered
from croupier.core.scene import Scene
from croupier.core.text.markup import Span
from croupier.core.text.texts import Message, Seating
from croupier.families.things import name_of
from croupier.house.base.status import LaterScene, RoundStatus, Status
from croupier.web import patches
from croupier.web.scenes import SentScene, outdated, outdated_part
from croupier.web.wording import Wording

# The fields of `Status` and of `RoundStatus` that every format carries as they are.
STATUS_FIELDS = ("balances", "screen", "screen_serial", "next_seed_hash", "turbo", "run")
SELDOM_SET = {"rtp": None, "ranges": (), "rush_ms": 0}  # format 1 leaves these out while they have these values
ROUND_FIELDS = (
    "game", "staked", "paid", "scene_id", "seed_hash", "currency", "heading", "seat", "paused", "pausable", "waiting",
    "shown", "after", "after_ms", "table", "betting_hash", *SELDOM_SET,
)  # fmt: skip
# Each of their fields differs from any.
UNSENT_STATUS: Any = Status(*[cast(Any, object())] * len(Status.__struct_fields__))
UNSENT_ROUND: Any = RoundStatus(*[cast(Any, object())] * len(RoundStatus.__struct_fields__))

_status_values = attrgetter(*STATUS_FIELDS)
_round_values = attrgetter(*ROUND_FIELDS)


def _differ(fields: Iterable[str]) -> Callable[[Any, Any, dict[str, Any]], None]:
    """Compiles a function that puts into a body those fields of the new that differ from the old, as `patches` does."""
    test = "    if old.{0} is not new.{0} and old.{0} != new.{0}: body['{0}'] = new.{0}"
    names: dict[str, Any] = {}
    exec("\n".join(["def differ(old, new, body):", *map(test.format, fields)]), names)
    return cast("Callable[[Any, Any, dict[str, Any]], None]", names["differ"])


_add_status_changes, _add_round_changes = _differ(STATUS_FIELDS), _differ(ROUND_FIELDS)


def _body_type(name: str, fields: Iterable[str], seldom_set: Mapping[str, object]) -> Any:
    """A struct is built and encoded much faster than a dict of the same fields."""
    required = [field for field in fields if field not in seldom_set]
    optional = [(field, Any, default) for field, default in seldom_set.items()]
    return defstruct(name, [*required, *optional], omit_defaults=True, gc=False)


RoundBody = _body_type("RoundBody", ("id", "over", "offers", "now_ms", "scene", *ROUND_FIELDS), SELDOM_SET)
StatusBody = _body_type(
    "StatusBody",
    ("messages", "chat", "title", "round", "watching", *STATUS_FIELDS),
    dict.fromkeys(("id", "revision", "things")),
)


class StatusWriter:
    """Writes statuses in format 1. With `changes`, a scene holds only the nodes that differ from the last."""

    __slots__ = ("_has_changes", "_own", "_things", "_watched", "_wording")
    _things: Mapping[str, int] | None

    def __init__(self, changes: bool = False) -> None:
        self._has_changes = changes
        self._wording: Wording | None = None

    def write(self, status: Status, key: str | None, wording: Wording) -> bytes:
        round, watching, messages = status.round, status.watching, status.messages
        texts = [message.text for message in messages] if messages else ()
        body = StatusBody(texts, messages, status.title, None, None, *_status_values(status), key or None)
        if wording is not self._wording:
            self._wording, body.revision = wording, wording.revision
            self._own, self._watched, self._things = SentScene(), SentScene(), None
        if status.things is not self._things and status.things != self._things:
            self._things, body.things = status.things, _things(status.things)
        if round:
            body.round = self._round(round, self._own, wording)
        elif self._own.scene:
            self._own = SentScene()
        if watching:
            body.watching = wording.part(self._round(watching, self._watched, wording), watching.seating)
        elif self._watched.scene:
            self._watched = SentScene()
        return wording.encode(body, round.seating if round else None)

    def _round(self, round: RoundStatus, sent: SentScene, wording: Wording) -> Any:
        scene = sent.change_to(round.scene, round.seating, wording) if self._has_changes else round.scene
        body = RoundBody(round.id, round.over, round.offers, round.now_ms, scene, *_round_values(round))
        if round.ranges:
            body.ranges = _ranges(round)
        return body


class LeanRound:
    """Writes the round of one place in a status, its own or the watched one, in format 2."""

    __slots__ = ("_last", "_last_step", "_opening", "_scene")

    def __init__(self) -> None:
        self._last: RoundStatus = UNSENT_ROUND
        self._scene: Scene | None = None
        self._last_step: LaterScene | None = None  # of the reveal that has been sent
        self._opening: tuple[Scene | None, Seating | None] = None, None  # the first that were sent of this round

    def body(self, round: RoundStatus) -> dict[str, Any]:
        body: dict[str, Any] = {"id": round.id, "over": round.over, "offers": round.offers, "now_ms": round.now_ms}
        last, self._last = self._last, round
        old = self._scene
        seating: Seating | None = last.seating
        if round.seating is not seating and old and round.seating != seating:
            last = replace(last, heading=outdated_part(last.heading), after=outdated_part(last.after))
        _add_round_changes(last, round, body)
        if round.ranges and "ranges" in body:
            body["ranges"] = _ranges(round)
        if round.id != last.id:  # a round begins much as the last one began, and not as it ended
            old, seating = self._opening
            self._opening, self._last_step = (round.scene, round.seating), None
        if round.seating is not seating and old and round.seating != seating:
            old, self._last_step = outdated(old), None
        if round.later and round.later[-1] == self._last_step:
            return body
        if round.scene is not old and len(patch := patches.patch(old, round.scene)) > 1:
            body["scene"] = patch
        self._scene, self._last_step = round.scene, None
        if round.later:
            body["later"] = later = []
            for step in round.later:
                later.append([step.at_ms, *patches.patch(self._scene, step.scene)])
                self._scene, self._last_step = step.scene, step
        return body


class LeanWriter:
    """Writes statuses in format 2, which leaves out whatever is as it was."""

    __slots__ = ("_last", "_own", "_watched", "_wording")
    _last: Status
    _own: LeanRound | None
    _watched: LeanRound | None

    def __init__(self) -> None:
        self._wording: Wording | None = None

    def write(self, status: Status, key: str | None, wording: Wording) -> bytes:
        body = {} if wording is self._wording else self._begin(wording)
        last, self._last = self._last, status
        _add_status_changes(last, status, body)
        if status.things is not last.things and status.things != last.things:
            body["things"] = _things(status.things)
        if messages := status.messages:
            body["messages"], body["chat"] = [message.text for message in messages], list(map(_joined, messages))
        if status.title:
            body["title"] = status.title
        if key:
            body["id"] = key
        if round := status.round:
            self._own = self._own or LeanRound()
            body["round"] = self._own.body(round)
            if round.step_ms > round.now_ms:
                body["early_ms"] = round.step_ms - round.now_ms
        elif self._own:
            self._own = body["round"] = None
        if watching := status.watching:
            self._watched = self._watched or LeanRound()
            body["watching"] = wording.part(self._watched.body(watching), watching.seating)
        elif self._watched:
            self._watched = body["watching"] = None
        return wording.encode(body, round.seating if round else None)

    def _begin(self, wording: Wording) -> dict[str, Any]:
        """Forget all that has been sent. Returns what only a whole status holds."""
        self._wording, self._last = wording, UNSENT_STATUS
        self._own = self._watched = None
        return {"legend": patches.LEGEND, "revision": wording.revision, "round": None, "watching": None}


def _ranges(round: RoundStatus) -> list[dict[str, Any]]:
    return [{"verb": each.verb, "min": each.low, "max": each.high} for each in round.ranges]


@remembered
def _joined(message: Message) -> Message:
    """The same line in fewer spans."""
    spans: list[Span] = []
    for span in message.spans:
        if spans and replace(span, text="") == replace(spans[-1], text=""):
            spans[-1] = replace(span, text=spans[-1].text + span.text)
        else:
            spans.append(span)
    return replace(message, spans=tuple(spans))


def _things(things: Mapping[str, int]) -> list[dict[str, Any]]:
    rows = []
    for asset, count in things.items():
        thing = read_thing(asset)
        assert thing, "currencies are among the balances"
        rows.append({"asset": asset, "kind": thing.kind, "id": thing.id, "name": name_of(thing), "count": count})
    return rows
