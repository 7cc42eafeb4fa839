"""Checks a YAML document against a config model, forgiving how it was typed and saying plainly what is wrong."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from croupier.core.files import Problem
from croupier.core.settings import BadSetting, read_exact, write_duration
from croupier.core.shapes import Shape, defaults_of, keys_of, shape_of
from croupier.core.yamlfile import Document, KeyPath, fold

M = TypeVar("M", bound=BaseModel)
DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d\d0")  # as a decimal, it would not end in that 0

LIMITS = {
    "ge": "at least",
    "gt": "above",
    "le": "at most",
    "lt": "below",
    "multiple_of": "a multiple of",
}
EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a finite number",
    "decimal": "a number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "list": "a list",
    "set": "a list",
    "frozen": "a list",
    "dict": "a set of `key: value` lines",
    "model": "a set of `key: value` lines",
}


def validate(
    document: Document,
    model: type[M],
    report: Callable[[Problem], None],
    path: KeyPath = (),
    beside: Collection[str] = (),
) -> M | None:
    """The part of a document at `path`, or None once its errors are reported. `beside` are other models' keys."""
    fitter = _Fitter(document)
    value = document.get(*path)
    if isinstance(value, dict) and beside:
        foreign = {fold(name) for name in beside} - keys_of(model).keys()
        value = {name: item for name, item in value.items() if fold(name) not in foreign}
    if isinstance(value, dict | None):
        value = fitter.fit_model(model, value or {}, None, path, beside)
    problems, result = fitter.problems, None
    try:
        result = model.model_validate(value)
    except ValidationError as invalid:
        problems += _explain(document, model, path, invalid.errors(include_url=False))
        if not any(problem.is_error for problem in problems):
            try:
                result = model.model_validate(value, extra="ignore")
            except ValidationError as still_invalid:
                errors = still_invalid.errors(include_url=False)
                problems += _explain(document, model, path, errors) or [document.problem(path, errors[0]["msg"])]
    for problem in problems:
        report(problem)
    return None if any(problem.is_error for problem in problems) else result


def nearest(name: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    names = {fold(each): each for each in known}
    matches = get_close_matches(fold(name)[:100], names, 1, cutoff)
    return names[matches[0]] if matches else None


def unknown_key(document: Document, path: KeyPath, known: Iterable[str]) -> Problem:
    guess = nearest(str(path[-1]), known)
    advice = f"; the nearest known key is {guess}" if guess else ""
    return document.problem(path, f"unknown key, which has no effect{advice}", is_error=False)


class _Fitter:
    """Respells an owner's values as their model expects them, and leaves what it cannot for pydantic to refuse."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.problems: list[Problem] = []

    def fit_model(
        self, model: type[BaseModel], given: dict[str, Any], default: Any, path: KeyPath, beside: Iterable[str] = ()
    ) -> dict[str, Any]:
        keys, fitted = keys_of(model), defaults_of(model, default)
        takes_any_key = model.model_config.get("extra") != "forbid" or shape_of(model).reads_itself
        seen: dict[str, str] = {}
        for name, value in given.items():
            key = keys.get(fold(name))
            if key is None and takes_any_key:
                fitted[name] = value
            elif key is None:
                known = [*(each.name for each in keys.values()), *beside]
                self.problems.append(unknown_key(self._document, (*path, name), known))
            elif key.name in seen:
                line = self._document.line(*path, seen[key.name])
                message = f"this key is already set on line {line}, as {seen[key.name]}; keep one"
                self.problems.append(self._document.problem((*path, name), message))
            else:
                seen[key.name] = name
                fitted[key.name] = self._fit(key.shape, value, fitted.get(key.name, key.default), (*path, name))
        for key in keys.values():
            if key.inherits and key.name not in seen and (elder := keys[fold(key.inherits)].name) in seen:
                fitted[key.name] = fitted[elder]
        return fitted

    def _fit(self, shape: Shape, value: Any, default: Any, path: KeyPath) -> Any:
        if shape.optional and (value is None or (value == "" and shape.type is not str)):
            return None
        if shape.kind == "union":
            member = _member_for(shape, value)
            return value if member is None else self._fit(member, value, default, path)
        if shape.kind == "model" and isinstance(value, dict | None):
            return self.fit_model(shape.type, value or {}, default, path)
        if shape.kind == "dict" and isinstance(value, dict | None):
            names, values = (shape_of(part) for part in shape.parts)
            return {
                _fit_scalar(names, name): self._fit(values, item, None, (*path, name))
                for name, item in (value or {}).items()
            }
        if shape.kind == "list" and not isinstance(value, dict):
            if isinstance(value, str) and shape.reads_itself:
                return value
            items = value if isinstance(value, list) else [value] if value else []
            parts = [shape_of(part) for part in shape.parts]
            return [self._fit(parts[n % len(parts)], item, None, (*path, n)) for n, item in enumerate(items)]
        if value is None:
            return None if shape.type in (Any, object) else ""
        if shape.type in (int, float, Fraction) and isinstance(value, str) and DOTTED_THOUSANDS.fullmatch(value):
            meant = value.replace(".", "")
            message = f"{value} is read as {float(value):g}; if you mean {meant}, write it without the dot"
            self.problems.append(self._document.problem(path, message, is_error=False))
        return _fit_scalar(shape, value) if isinstance(value, str) else value


def _fit_scalar(shape: Shape, text: str) -> Any:
    if shape.kind == "choice":
        word = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(fold(text))
        for wanted, spell in ((text, str), (fold(text), fold), (word, fold)):
            for choice in shape.parts:
                if spell(choice) == wanted:
                    return choice
    if shape.type in (int, float) and not shape.reads_itself:
        with suppress(ValueError):
            number = read_exact(text)
            if shape.type is float or number.denominator == 1:
                return shape.type(number)
        return text if shape.type is int else f"{text}?"  # or pydantic would accept nan and inf
    return text.strip() if shape.type is bool else text


def _member_for(union: Shape, value: Any) -> Shape | None:
    members = [shape_of(part) for part in union.parts]
    if isinstance(value, dict):
        return max((m for m in members if m.kind in ("model", "dict")), key=lambda m: _likeness(m, value), default=None)
    if isinstance(value, list):
        return next((member for member in members if member.kind == "list"), None)
    for member in members:
        if member.kind == "choice" and _fit_scalar(member, value or "") in member.parts:
            return member
    return next((member for member in members if member.kind == "scalar" and member.type is not float), members[0])


def _likeness(shape: Shape, given: dict[str, Any]) -> int:
    """A model whose tag matches wins, and otherwise the one that knows most of the keys."""
    keys = keys_of(shape.type) if shape.kind == "model" else {}
    known = [(keys[fold(name)].shape, value) for name, value in given.items() if fold(name) in keys]
    tags = [(tag, value) for tag, value in known if tag.kind == "choice" and isinstance(value, str)]
    return len(known) + 100 * sum(_fit_scalar(tag, value) in tag.parts for tag, value in tags)


def _explain(document: Document, model: type[BaseModel], path: KeyPath, errors: list[ErrorDetails]) -> list[Problem]:
    messages: dict[KeyPath, list[str]] = {}
    problems = []
    for error in errors:
        place = _place(document, shape_of(model), path, error["loc"])
        if place is None:
            continue
        cause = error.get("ctx", {}).get("error")
        place += cause.key if isinstance(cause, BadSetting) else ()
        if error["type"] == "extra_forbidden":
            known = [key.name for key in keys_of(model).values()] if place[:-1] == path else []
            problems.append(unknown_key(document, place, known))
        elif not (error["type"] == "too_short" and _has_bad_items(error, errors)):
            messages.setdefault(place, []).append(str(cause) if cause else _in_words(error, document.get(*place)))
    return problems + [document.problem(place, "; or ".join(dict.fromkeys(each))) for place, each in messages.items()]


def _has_bad_items(error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    """Pydantic counts only a list's good items, so it would call the list too short as well."""
    return any(other is not error and other["loc"][: len(error["loc"])] == error["loc"] for other in errors)


def _place(document: Document, shape: Shape, path: KeyPath, location: KeyPath) -> KeyPath | None:
    """Pydantic's location without its names for a union's members. None for a member that the owner did not mean."""
    if not location or location[0] == "[key]":
        return path
    head, rest = location[0], location[1:]
    if shape.kind == "union":
        members, value = [shape_of(part) for part in shape.parts], document.get(*path)
        named = [member for member in members if re.search(rf"\b{getattr(member.type, '__name__', '_')}\b", str(head))]
        meant = _member_for(shape, value) if isinstance(value, dict | list) else None
        if meant and named and meant not in named:
            return None
        return _place(document, meant or (named or members)[0], path, rest)
    if shape.kind == "model" and (key := keys_of(shape.type).get(fold(head))):
        return _place(document, key.shape, (*path, key.name), rest)
    if shape.kind in ("list", "dict"):
        return _place(document, shape_of(shape.parts[-1]), (*path, str(head) if shape.kind == "dict" else head), rest)
    return (*path, *location)


def _in_words(error: ErrorDetails, typed: Any) -> str:
    kind, context = error["type"], error.get("ctx", {})
    given = f", not {typed[:60]!r}" if isinstance(typed, str) else ", but is empty" if typed is None else ""
    if kind == "missing":
        return "is missing"
    for limit, words in LIMITS.items():
        if limit in context:
            is_duration = isinstance(typed, str) and re.search(r"\d\s*(ms|s|m|h|d)\s*$", typed, re.IGNORECASE)
            bound = write_duration(int(context[limit])) if is_duration else str(context[limit]).removesuffix(".0")
            return f"must be {words} {bound}" + (f", not {typed}" if isinstance(typed, str) else "")
    if kind.endswith(("too_short", "too_long")):
        words = f"at least {context['min_length']}" if "min_length" in context else f"at most {context['max_length']}"
        if kind.startswith("string"):
            return f"must have {words} characters"
        return f"must have {words} {'entry' if words.endswith(' 1') else 'entries'}, not {context['actual_length']}"
    if kind in ("literal_error", "enum"):
        choices = context["expected"].replace("'", "").replace("True", "true").replace("False", "false")
        return f"must be {choices}{given}"
    if kind == "string_pattern_mismatch":
        return f"must match the pattern {context['pattern']}{given}"
    if expected := EXPECTED.get(kind.partition("_")[0]):
        is_grouped = kind.startswith(("int", "float")) and re.fullmatch(r"[\d., ]+", str(typed)) and "," in typed
        return f"must be {expected}{' without commas' if is_grouped else ''}{given}"
    return error["msg"]
