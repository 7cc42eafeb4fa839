"""The texts: those that ship, and the owner's under `lang/` on top of them."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from croupier.app import catalogue
from croupier.app.home import layout
from croupier.app.home.entries import Entry, descend
from croupier.app.home.folder import Folder, parse
from croupier.core.files import Problem
from croupier.core.settings import read_sound
from croupier.core.texts import ARGUMENT, Texts
from croupier.core.validation import unknown_key
from croupier.core.yamlfile import BadYaml, Document, fold

ENGLISH = "en"
PLURAL = re.compile(r"\.(zero|one|two|few|many|other)$")
SOUND_TAG = re.compile(r"\[sound:([^\]]*)(\]?)")
COMMENT = (
    "Change any text, and keep its {arguments}. MiniMessage tags and & colours work; put quotes around a text "
    "that has them. A text that you delete goes back to the default."
)


def chosen_language(main: Document) -> str | None:
    """None if the value cannot be a language's code."""
    code = str(main.get("language") or ENGLISH).strip()
    if code.lower() == "default":
        return ENGLISH
    return code if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", code) else None


def shipped_languages() -> list[str]:
    return sorted(folder.name for folder in (layout.PACKAGE / "lang").iterdir() if folder.is_dir())


def text_files(folder: Folder, language: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    """Each of a language's files in the home folder: its name, its keys' prefix, and the texts that ship for it."""
    base = _base(language)
    own = next((entry.name for entry in folder.entries("lang") if fold(entry.name) == fold(language)), None)
    root = f"lang/{own or (base if base == language.lower() else language)}"
    general: dict[str, str] = {}
    for file in sorted((layout.PACKAGE / "lang" / base).glob("*.yml")):
        general |= _shipped(folder, file)
    yield f"{root}/messages.yml", "", general
    for game, listing in catalogue.listings().items():
        shipped = _shipped(folder, layout.folder_of(listing) / "lang" / f"{base}.yml")
        yield f"{root}/modules/{game}/messages.yml", f"{game}.", shipped


def texts_entry(texts: Mapping[str, str], language: str) -> Entry:
    root = Entry("", comment=COMMENT if _base(language) == ENGLISH else f"Machine-translated. {COMMENT}")
    for key, text in texts.items():
        parts = key.split(".")
        # A key cannot hold both a text and further keys, so those keep their dots.
        depth = next((depth for depth in range(1, len(parts)) if ".".join(parts[:depth]) in texts), len(parts))
        descend(root, [*parts[: depth - 1], ".".join(parts[depth - 1 :])]).value = text
    return root


def flatten(data: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """A list is a text of several lines."""
    if isinstance(data, dict):
        for name, value in data.items():
            yield from flatten(value, (*path, name))
    elif isinstance(data, list) and all(isinstance(line, str | None) for line in data):
        yield path, "\n".join(line or "" for line in data)
    elif path:
        yield path, data


def load_texts(folder: Folder, main: Document) -> Texts:
    language = chosen_language(main)
    if language is None:
        folder.report(main.problem(("language",), f"must be a language's code, such as {_listed()}"))
        language = ENGLISH
    english_files = list(text_files(folder, ENGLISH))
    original = {prefix + key: text for _, prefix, shipped in english_files for key, text in shipped.items()}
    english = _with_edits(folder, english_files, original)
    if language.lower() == ENGLISH:
        return Texts(ENGLISH, english, english)
    texts = _with_edits(folder, list(text_files(folder, language)), original)
    if not texts:
        message = f"there are no texts in lang/{language}/, so players read English; {_listed()} are built in"
        folder.report(main.problem(("language",), message, is_error=False))
    return Texts(language, texts, english)


def _base(language: str) -> str:
    """es_MX starts from the Spanish texts."""
    return re.split("[-_]", language.lower())[0]


def _listed() -> str:
    return ", ".join(shipped_languages())


def _shipped(folder: Folder, file: Path) -> dict[str, str]:
    try:
        return _flat_texts(str(file), file.read_bytes())
    except FileNotFoundError:
        return {}
    except BadYaml as bad:
        folder.report(bad.problem._replace(is_error=False))
        return {}


@lru_cache(maxsize=512)
def _flat_texts(name: str, raw: bytes) -> dict[str, str]:
    return {".".join(path): str(text or "") for path, text in flatten(parse(name, raw).data)}


def _with_edits(
    folder: Folder, files: list[tuple[str, str, dict[str, str]]], english: Mapping[str, str]
) -> dict[str, str]:
    shipped = {prefix + key: text for _, prefix, texts in files for key, text in texts.items()}
    texts, editor = dict(shipped), None
    for name, prefix, _ in files:
        document = folder.document(name) or Document(name)
        for path, text in flatten(document.data):
            key = prefix + ".".join(path)
            if text is None or shipped.get(key) != text:
                editor = editor or _Editor(folder, english, texts)
                editor.apply(document, path, key, text)
    return texts


class _Editor:
    """Checks each text that an owner changed against the English one."""

    def __init__(self, folder: Folder, english: Mapping[str, str], texts: dict[str, str]) -> None:
        self._folder = folder
        self._texts = texts
        self._arguments: dict[str, set[str]] = {}
        for key, text in english.items():
            stem = PLURAL.sub("", key)
            self._arguments.setdefault(stem, set()).update(ARGUMENT.findall(text), ["count"] if stem != key else [])
        self._spelling = {fold(stem): stem for stem in self._arguments}
        self._groups = {fold(key[:end]) for key in english for end, mark in enumerate(key) if mark == "."}

    def apply(self, document: Document, path: tuple[str, ...], key: str, text: Any) -> None:
        form = found[0] if (found := PLURAL.search(key.lower())) else ""
        typed = key[: len(key) - len(form)]
        stem = typed if typed in self._arguments else self._spelling.get(fold(typed))
        if text is None and fold(key) in self._groups:
            return
        if not isinstance(text, str | None):
            self._folder.report(document.problem(path, "must be a text; put quotes around it"))
        elif stem is None:
            self._texts[key] = text or ""
            self._folder.report(self._unknown(document, path, key))
        elif text is not None:
            self._texts[stem + form] = text
            for message, is_error in self._faults(text, self._arguments[stem]):
                self._folder.report(document.problem(path, message, is_error))

    def _unknown(self, document: Document, path: tuple[str, ...], key: str) -> Problem:
        parent = key.rpartition(".")[0]
        if fold(parent) in self._spelling and fold(parent) not in self._groups:
            return document.problem(path[:-1], "must be a text; one that starts with { needs quotes around it")
        while parent and fold(parent) not in self._groups:
            parent = parent.rpartition(".")[0]
        start = f"{parent}." if parent else ""
        siblings = {stem[len(start) :].partition(".")[0] for stem in self._arguments if stem.startswith(start)}
        return unknown_key(document, path, sorted(siblings))

    def _faults(self, text: str, arguments: set[str]) -> Iterator[tuple[str, bool]]:
        for tag in SOUND_TAG.finditer(text):
            try:
                read_sound(tag[1])
            except ValueError as error:
                yield f"in [sound:...]: {error}", True
            else:
                if not tag[2]:
                    yield "[sound: is never closed with ]", True
        for name in dict.fromkeys(re.findall(r"\{(\w+)\}", text)):
            if name not in arguments:
                known = ", ".join(f"{{{known}}}" for known in sorted(arguments)) or "none"
                yield f"{{{name}}} is not an argument of this text, which has {known}", False
