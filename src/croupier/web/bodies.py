"""What callers send, and how a refusal is written."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from croupier.core.refusal import Refusal
from croupier.core.text.texts import Texts
from croupier.house.base.status import Press, Request
from croupier.web.wording import NO_SEATING

LARGEST_BYTES = 4096
# Every other refusal is a 400.
HTTP_STATUS = {
    "not-signed-in": 401,
    "wrong-sign-in": 401,
    "wrong-password": 403,
    "password-needed": 403,
    "no-permission": 403,
    "no-guests": 403,
    "key-has-no-wallet": 403,
    "wrong-origin": 403,
    "dismissed": 403,
    "banned": 403,
    "not-found": 404,
    "unknown-round": 404,
    "no-proof": 404,
    "no-notation": 404,
    "no-replay": 404,
    "nothing-to-replay": 404,
    "wrong-method": 405,
    "name-taken": 409,
    "id-used": 409,
    "changed-on-disk": 409,
    "backup-busy": 409,
    "name-busy": 409,
    "busy-elsewhere": 409,
    "body-too-large": 413,
    "cooldown": 429,
    "too-fast": 429,
    "too-many-guests": 429,
    "too-many-connections": 429,
    "too-many-codes": 429,
    "too-many-guesses": 429,
    "passwords-busy": 429,
    "report-busy": 429,
    "report-late": 503,
    "report-lost": 503,
    "internal": 500,
    "cashier-down": 503,
    "store-down": 503,
    "store-pending": 503,
}

Body = TypeVar("Body", bound=Struct)


class Named(Struct):
    name: str


class Keyed(Struct, gc=False):
    """Any body with a request key."""

    id: Annotated[str, Meta(max_length=128)] = ""


class Action(Keyed):
    """The body of a command line or of a move."""

    line: str = ""
    round: str = ""
    move: str = ""
    seen_ms: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    press: Press = ""

    def request(self) -> Request:
        if bool(self.line) == bool(self.move):
            raise Refusal("line-or-move")
        return Request(self.id, self.line, self.round, self.move, self.seen_ms, self.press)


def read(data: bytes | str, kind: type[Body]) -> Body:
    """Decodes a JSON body, or raises the refusal `bad-request`."""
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


def error_body(refusal: Refusal, texts: Texts, key: str = "") -> dict[str, Any]:
    error: dict[str, Any] = {"code": refusal.code, "message": refusal.words}
    spans = texts.spans(refusal.words, NO_SEATING)
    if any(span.command or span.suggest for span in spans):
        error["spans"] = spans
    return {"id": key, "error": error} if key else {"error": error}
