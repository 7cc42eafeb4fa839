"""Which files a home folder has, and which of them come with the packages."""

import sys
from collections.abc import Iterable
from pathlib import Path

import croupier
from croupier.app import catalogue, sections
from croupier.app.sections import Section
from croupier.core.listing import Listing

MAIN_FILE = "config.yml"
PACKAGE = Path(croupier.__file__).parent


def section_of(listing: Listing) -> Section:
    return Section(listing.config_file, listing.section, listing.settings, listing.complete)


def sections_by_file() -> dict[str, list[Section]]:
    files: dict[str, list[Section]] = {MAIN_FILE: []}
    for section in (*sections.SECTIONS, *map(section_of, catalogue.listings().values())):
        files.setdefault(section.file, []).append(section)
    return files


def keys_below(path: tuple[str, ...], neighbours: Iterable[Section]) -> list[str]:
    """The keys at `path` that lead to sections."""
    depth = len(path)
    return [each.path[depth] for each in neighbours if len(each.path) > depth and each.path[:depth] == path]


def folder_of(listing: Listing) -> Path:
    return Path(sys.modules[listing.settings.__module__].__file__ or "").parent


def shipped_files() -> dict[str, Path]:
    """What the `home/` folders of the server's parts and of the games hold, by name in the home folder."""
    roots = [root for root in sorted(PACKAGE.glob("*/home")) if root.parent.name != "app"]
    roots += [folder_of(listing) / "home" for listing in catalogue.listings().values()]
    return {
        file.relative_to(root).as_posix(): file for root in roots for file in sorted(root.rglob("*")) if file.is_file()
    }
