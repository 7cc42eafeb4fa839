"""Writes the default files on a first start, and adds new keys to them after an upgrade."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from croupier.app import catalogue
from croupier.app.home import keybinds, languages, layout
from croupier.app.home.entries import Entry, file_entry, write_file
from croupier.app.home.folder import Folder
from croupier.app.home.loading import Reader
from croupier.app.home.upgrade import additions, upgraded
from croupier.app.sections import Section
from croupier.core.config import BadConfig
from croupier.core.files import Problem, replace_file
from croupier.core.yamlfile import Document, decode, encoding_of, fold

BACKUP_SUFFIX = ".pre-update.bak"

log = logging.getLogger(__name__)


def prepare(home: Path) -> None:
    """A file with an error is left alone, for `load` to report. Raises BadConfig only if the folder cannot be made."""
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadConfig([Problem(str(home), None, "", f"the home folder cannot be made: {error.strerror}")]) from None
    for name, source in Folder(home).due.items():
        _save(home / name, source.read_bytes())
    folder = Folder(home)
    for file, sections in layout.sections_by_file().items():
        _provide(home, folder, file, file_entry(sections), partial(_read_sections, sections))
    if any(listing.keybinds for listing in catalogue.listings().values()):
        _provide(home, folder, keybinds.FILE, keybinds.keybinds_entry(), keybinds.load_keybinds)
    main = folder.document(layout.MAIN_FILE)
    if main and (language := languages.chosen_language(main)):
        _provide_texts(home, folder, main, language)


def _read_sections(sections: list[Section], folder: Folder) -> None:
    reader = Reader(folder)
    for section in sections:
        reader.keys(section)


def _provide_texts(home: Path, folder: Folder, main: Document, language: str) -> None:
    for file, _, shipped in languages.text_files(folder, language):
        if document := folder.document(file):
            present = {fold(".".join(path)) for path, text in languages.flatten(document.data)}
            if missing := {key: text for key, text in shipped.items() if fold(key) not in present}:
                check = partial(languages.load_texts, main=main)
                _provide(home, folder, file, languages.texts_entry(missing, language), check)


def _provide(home: Path, folder: Folder, file: str, root: Entry, check: Callable[[Folder], object]) -> None:
    document = folder.document(file)
    if document is None:
        return
    raw = folder.read(file)
    if raw is None:
        _save(home / file, write_file(root).encode())
    elif wanted := list(additions(root.children, document.data)):
        folder.problems.clear()
        check(folder)
        if any(problem.is_error and problem.file == file for problem in folder.problems):
            return
        old = decode(file, raw)
        new = upgraded(old, wanted)
        backup = home / (file + BACKUP_SUFFIX)
        if new.rstrip("\n") != old.rstrip("\n") and _save(backup, raw, like=home / file):
            _save(home / file, _encoded_like(raw, new))
            log.info("Added new keys to %s; the previous version is %s", file, backup.name)


def _encoded_like(raw: bytes, text: str) -> bytes:
    encoding = encoding_of(raw)
    if "\r\n" in raw.decode(encoding):
        text = text.replace("\n", "\r\n")
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode("utf-8-sig")


def _save(path: Path, content: bytes, like: Path | None = None) -> bool:
    """A config that is mounted read-only still serves, since missing keys take their defaults."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content, like)
    except OSError as error:
        log.warning("Cannot write %s: %s", path, error.strerror)
        return False
    return True
