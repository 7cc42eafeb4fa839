"""Finds the games: those under `croupier.games`, and other packages' in the entry point group of that name."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import get_args

import croupier.games
from croupier.core.listing import Family, Listing

GROUP = "croupier.games"

log = logging.getLogger(__name__)
_broken: dict[str, str] = {}


def listings() -> dict[str, Listing]:
    """Every working game by id, family by family."""
    return {game: listing for game, listing in _found().items() if game not in _broken}


def broken() -> dict[str, str]:
    """The games that were left out, each with the reason."""
    _found()
    return dict(_broken)


def leave_out(name: str, reason: str) -> None:
    """One faulty game must not close the house."""
    log.error("The game %s is left out: %s", name, reason)
    _broken[name] = reason


@cache
def _found() -> dict[str, Listing]:
    found: dict[str, Listing] = {}
    for source, fetch in _sources():
        try:
            target = fetch()
        except Exception as error:
            log.debug("Importing %s failed", source, exc_info=True)
            leave_out(source, f"{type(error).__name__}: {error}")
            continue
        listing = getattr(target, "LISTING", target)
        if not isinstance(listing, Listing):
            leave_out(source, "it has no LISTING")
        elif not re.fullmatch("[a-z0-9][a-z0-9_-]*", listing.id):
            leave_out(source, f"its id {listing.id!r} may only have small letters, digits, - and _")
        elif listing.id in found:
            leave_out(source, f"another game has the id {listing.id}")
        else:
            found[listing.id] = listing
    return found


def _sources() -> Iterator[tuple[str, Callable[[], object]]]:
    for family in get_args(Family):
        for file in sorted(Path(croupier.games.__path__[0], family).glob("[!_]*/__init__.py")):
            module = f"{GROUP}.{family}.{file.parent.name}"
            yield module, partial(import_module, module)
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        yield entry.value, entry.load
