"""JSON for states and records, with exact fractions."""

from fractions import Fraction
from functools import cache
from typing import Any, TypeVar, cast

import msgspec

T = TypeVar("T")


def _encode_other(value: object) -> str:
    if isinstance(value, Fraction):
        return str(value)
    raise TypeError(f"a {type(value).__name__} cannot be saved")


def _decode_other(kind: type, value: Any) -> Fraction:
    if kind is Fraction and isinstance(value, str) and "e" not in value.lower():
        try:
            return Fraction(value)
        except ZeroDivisionError:
            pass
    raise TypeError(f"{value!r} is not a {kind.__name__}")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_decode_other)


dump = msgspec.json.Encoder(enc_hook=_encode_other).encode


def load(data: bytes | str | msgspec.Raw, kind: type[T]) -> T:
    return cast(T, _decoder(cast(Any, kind)).decode(data))
