"""Odds and bots in other processes, with the odds cached by config."""

import asyncio
import logging
import multiprocessing
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from croupier.app import thinking
from croupier.app.home.layout import PACKAGE, folder_of
from croupier.core.figures import Advice, Figures
from croupier.core.files import CACHE_FOLDER
from croupier.core.listing import Listing
from croupier.house.catalogue import GameEntry

log = logging.getLogger(__name__)

CACHE_FILE = f"{CACHE_FOLDER}/odds.json"


def _code_stamp(listing: Listing) -> int:
    """Figures are also recomputed when the code that computes them has changed, in another package too."""
    folders = [PACKAGE / part for part in ("games", "kit", "odds")]
    if not folder_of(listing).is_relative_to(PACKAGE):
        folders.append(folder_of(listing))
    return max(map(_last_change, folders))


@cache
def _last_change(folder: Path) -> int:
    return max((file.stat().st_mtime_ns for file in folder.rglob("*.py")), default=0)


class OddsCache:
    def __init__(self, home: Path) -> None:
        self._path = home / CACHE_FILE
        self._known: dict[str, Figures] = {}
        with suppress(OSError, msgspec.DecodeError):
            self._known = msgspec.json.decode(self._path.read_bytes(), type=dict[str, Figures])
        self._used: dict[str, Figures] = {}

    def get(self, entry: GameEntry, minimum: int) -> Figures | None:
        if not thinking.has_module(entry.listing, "odds"):
            return Figures(None)
        if (figures := self._known.get(self._key(entry, minimum))) is not None:
            self.put(entry, minimum, figures)
        return figures

    def put(self, entry: GameEntry, minimum: int, figures: Figures) -> None:
        self._used[self._key(entry, minimum)] = figures

    def save(self) -> None:
        if self._used != self._known:
            with suppress(OSError):  # without a cache the next start only takes longer
                self._path.parent.mkdir(exist_ok=True)
                self._path.write_bytes(msgspec.json.encode(self._used))

    def _key(self, entry: GameEntry, minimum: int) -> str:
        return f"{entry.id} {entry.game.version} {entry.config_hash} {minimum} {_code_stamp(entry.listing)}"


def figures_here(home: Path, entries: list[GameEntry], minimum: int) -> dict[str, Figures]:
    """For commands that serve nobody: it reads the cache, and computes the rest in this process."""
    thinking.use_one_thread()
    known = OddsCache(home)
    return {
        entry.id: known.get(entry, minimum) or thinking.figures(entry.listing.package, entry.config, minimum)
        for entry in entries
    }


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), thinking.become_worker)


class ProcessWorkers:
    """The odds worker lives for one computation. The adviser starts when it is first needed, and stays."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._adviser: ProcessPoolExecutor | None = None

    async def figures(self, entries: list[GameEntry], minimum: int) -> Mapping[str, Figures]:
        known = OddsCache(self._home)
        found = {entry.id: figures for entry in entries if (figures := known.get(entry, minimum))}
        if missing := [entry for entry in entries if entry.id not in found]:
            pool = _new_pool()
            try:
                for entry in missing:
                    try:
                        work = pool.submit(thinking.figures, entry.listing.package, entry.config, minimum)
                        found[entry.id] = await asyncio.wrap_future(work)
                        known.put(entry, minimum, found[entry.id])
                    except Exception:
                        log.exception("The return of %s could not be computed, so none is shown", entry.id)
                await asyncio.to_thread(pool.shutdown)  # its memory is back before play begins
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
        known.save()
        return found

    def can_advise(self, entry: GameEntry) -> bool:
        return thinking.has_module(entry.listing, "advice")

    async def advise(self, entry: GameEntry, view: object, seed: bytes) -> Advice:
        listing = entry.listing
        self._adviser = self._adviser or _new_pool()
        try:
            arguments = (listing.package, listing.game, listing.settings, entry.config_json, view, seed)
            return await asyncio.wrap_future(self._adviser.submit(thinking.advise, *arguments))
        except BrokenExecutor:
            self._adviser = None
            raise

    def close(self) -> None:
        if self._adviser:
            self._adviser.shutdown(wait=False, cancel_futures=True)
