"""What callers send, and how a refusal is written."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from croupier.core.refusal import Refusal
from croupier.house.status import Request

LARGEST_BYTES = 4096
# Every other refusal is a 400.
HTTP_STATUS = {
    "not-signed-in": 401,
    "no-permission": 403,
    "no-guests": 403,
    "wrong-origin": 403,
    "dismissed": 403,
    "banned": 403,
    "not-found": 404,
    "unknown-round": 404,
    "no-proof": 404,
    "wrong-method": 405,
    "name-taken": 409,
    "name-busy": 409,
    "busy-elsewhere": 409,
    "body-too-large": 413,
    "cooldown": 429,
    "too-fast": 429,
    "too-many-guests": 429,
    "too-many-connections": 429,
    "too-many-codes": 429,
    "internal": 500,
    "cashier-down": 503,
    "store-down": 503,
    "store-pending": 503,
}

Body = TypeVar("Body", bound=Struct)


class Guest(Struct):
    name: str


class LinkCode(Struct):
    code: str


class Keyed(Struct):
    id: Annotated[str, Meta(max_length=128)] = ""


class Action(Keyed):
    line: str = ""
    round: str = ""
    move: str = ""
    seen_ms: Annotated[int, Meta(ge=0, le=2**53)] | None = None

    def request(self) -> Request:
        if bool(self.line) == bool(self.move):
            raise Refusal("line-or-move")
        return Request(self.id, self.line, self.round, self.move, self.seen_ms)


def read(data: bytes | str, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("bad-request", reason=str(error)) from None


def key_of(data: bytes | str) -> str:
    """The key of a request that may be wrong in other ways."""
    try:
        return read(data, Keyed).id
    except Refusal:
        return ""


def error_body(refusal: Refusal, key: str = "") -> dict[str, Any]:
    error = {"code": refusal.code, "message": refusal.words}
    return {"id": key, "error": error} if key else {"error": error}
