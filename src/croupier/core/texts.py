"""Puts words into the server's language."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from babel import Locale, UnknownLocaleError
from babel.numbers import NumberPattern, get_decimal_symbol, get_group_symbol
from msgspec import Struct
from msgspec.structs import replace

from croupier.core.markup import Span, parse_markup
from croupier.core.settings import read_sound
from croupier.core.sound import Sound
from croupier.core.words import Joined, Link, Multiple, Percent, Say, SeatName, Styled, Words, Worth

ARGUMENT = re.compile(r"\{([a-z_0-9]+)\}")
PLACEHOLDER = re.compile(r"%([a-z]+_[a-z0-9_-]+)%")
LEADING_TAG = re.compile(r"\[(?:sound:([^\]]*)|center)\]")


class Message(Struct, frozen=True, omit_defaults=True):
    """A line of chat, ready to show."""

    spans: tuple[Span, ...]
    sound: Sound | None = None
    centred: bool = False
    quiet: bool = False  # the board shows the same, so it need not pop up over it

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Seating(Protocol):
    """What a round knows and its game does not."""

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words: ...

    def seat_name(self, seat: int) -> Words: ...


class Texts:
    """`texts` maps dotted keys to templates. A plural has one key per form, such as `mines.count.one`."""

    def __init__(self, language: str, texts: Mapping[str, str], english: Mapping[str, str]) -> None:
        self.language = language
        self._texts = texts
        self._english = english
        self._templates: dict[str, Message] = {}
        try:
            self._locale = Locale.parse(language.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            self._locale = Locale("en")
        self._marks = str.maketrans({",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale)})
        self._percent: NumberPattern = self._locale.percent_formats[None]

    def has(self, key: str) -> bool:
        return any(key in texts or f"{key}.other" in texts for texts in (self._texts, self._english))

    def under(self, prefix: str) -> dict[str, str]:
        """The plain texts whose keys start with `prefix`, by the rest of their keys, with `{arguments}` left in."""
        keys = (key for key in {**self._english, **self._texts} if key.startswith(prefix))
        return {key.removeprefix(prefix): self.plain(Say(key)) for key in keys}

    def number(self, units: int, decimals: int = 0) -> str:
        """A count of minor units, as the language writes it."""
        whole, part = divmod(abs(units), 10**decimals)
        text = f"{whole:,}.{part:0{decimals}}" if decimals else f"{whole:,}"
        return ("-" + text if units < 0 else text).translate(self._marks)

    def plain(self, words: Words | int, seating: Seating | None = None) -> str:
        if isinstance(words, str):
            return words
        if isinstance(words, Say):
            template, arguments = self._template(words), dict(words.parts[1])
            if not arguments:
                return template.text
            return self._filled(template.text, arguments, seating)
        if isinstance(words, int):
            return self.number(words)
        if isinstance(words, Multiple):
            return self._multiple(*words.parts)
        if isinstance(words, Percent):
            share, decimals = words.parts
            digits = f"{share * 100:,.{decimals}f}"
            digits = (digits.rstrip("0").rstrip(".") if decimals else digits).translate(self._marks)
            return self._percent.prefix[0] + digits + self._percent.suffix[0]
        if isinstance(words, Worth):
            return self.plain(seating.worth(*words.parts)) if seating else self._multiple(*words.parts[:2])
        if isinstance(words, SeatName):
            return self.plain(seating.seat_name(*words.parts)) if seating else f"#{words.parts[0] + 1}"
        return "".join(span.text for span in self.spans(words, seating))

    def spans(
        self, words: Words | int, seating: Seating | None = None, placeholder: Callable[[str], str | None] | None = None
    ) -> tuple[Span, ...]:
        """Arguments go in after markup and placeholders have been read, so they always stay text."""
        if isinstance(words, Link):
            label, command = words.parts
            return tuple(replace(span, command=command, hover=command) for span in self.spans(label, seating))
        if isinstance(words, Joined):
            by, pieces = words.parts
            parts = [span for piece in pieces for span in (Span(by), *self.spans(piece, seating, placeholder))]
            return tuple(span for span in parts[1:] if span.text)
        if isinstance(words, Styled):
            return _with_placeholders(parse_markup(words.parts[0]), placeholder)
        if not isinstance(words, Say):
            return (Span(self.plain(words, seating)),)
        arguments = dict(words.parts[1])
        spans: list[Span] = []
        for span in self._template(words).spans:
            if span.command or span.suggest or span.hover:
                actions = ("command", "suggest", "hover")
                span = replace(
                    span, **{name: self._filled(getattr(span, name), arguments, seating) for name in actions}
                )
            for index, piece in enumerate(ARGUMENT.split(span.text)):
                if index % 2:
                    inner = self.spans(arguments.get(piece, f"{{{piece}}}"), seating, placeholder)
                    spans.extend(_within(span, part) for part in inner)
                elif piece:
                    spans.extend(_with_placeholders((replace(span, text=piece),), placeholder))
        return tuple(spans)

    def message(
        self, words: Words, seating: Seating | None = None, placeholder: Callable[[str], str | None] | None = None
    ) -> Message:
        spans = self.spans(words, seating, placeholder)
        return replace(self._template(words), spans=spans) if isinstance(words, Say) else Message(spans)

    def _filled(self, text: str, arguments: Mapping[str, Words | int], seating: Seating | None) -> str:
        return ARGUMENT.sub(lambda found: self.plain(arguments.get(found[1], found[0]), seating), text)

    def _multiple(self, numerator: int, denominator: int) -> str:
        hundredths = numerator * 100 // denominator
        if numerator % denominator == 0 or hundredths >= 100_000:
            return "×" + self.number(hundredths // 100)
        return "×" + self.number(hundredths, 2)

    def _template(self, say: Say) -> Message:
        key = say.parts[0]
        if key in self._templates:
            return self._templates[key]
        count = dict(say.parts[1]).get("count")
        count = count if isinstance(count, int) else 0
        english_form = "one" if count == 1 else "other"
        for texts, form in ((self._texts, self._locale.plural_form(count)), (self._english, english_form)):
            for name in (key, f"{key}.{form}", f"{key}.other"):
                if name in texts:
                    cached = name if texts is self._texts or name == key else f"en {name}"
                    if cached not in self._templates:
                        self._templates[cached] = self._read(texts[name])
                    return self._templates[cached]
        return Message((Span(key),))

    def _read(self, template: str) -> Message:
        sound, centred = None, False
        while tag := LEADING_TAG.match(template):
            template = template[tag.end() :]
            if tag[1] is None:
                centred = True
            else:
                with suppress(ValueError):  # loading reports it
                    sound = read_sound(tag[1])
        prefix = self._texts.get("prefix", self._english.get("prefix", ""))
        return Message(parse_markup(template.replace("%prefix%", prefix)), sound, centred)


def _within(outer: Span, inner: Span) -> Span:
    """An argument takes the style around it, wherever it has none of its own."""
    return replace(
        outer,
        **{name: value for name in Span.__struct_fields__ if (value := getattr(inner, name))} | {"text": inner.text},
    )


def _with_placeholders(spans: Sequence[Span], placeholder: Callable[[str], str | None] | None) -> tuple[Span, ...]:
    if placeholder is None:
        return tuple(spans)

    def value(found: re.Match[str]) -> str:
        known = placeholder(found[1])
        return found[0] if known is None else known

    return tuple(replace(span, text=PLACEHOLDER.sub(value, span.text)) if "%" in span.text else span for span in spans)
