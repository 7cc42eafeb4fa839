"""A disk under SQLite that can fill up, and that shows what a power cut would leave."""

import itertools
from pathlib import Path

import apsw

from croupier.store.sqlite import SqliteDatabase

NUMBERS = itertools.count()


class Disk(apsw.VFS):
    def __init__(self):
        self.name = f"disk{next(NUMBERS)}"
        self.synced = {}  # each file as it was at its last sync, by name
        self.is_full = False
        self.on_sync = lambda: None
        super().__init__(self.name, "")

    def database(self, folder):
        return SqliteDatabase(folder / "croupier.db", vfs=self.name)

    def after_power_cut(self):
        return dict(self.synced)

    def xOpen(self, name, flags):
        return File(self, name, flags)

    def xDelete(self, name, sync):
        self.synced.pop(Path(name).name, None)
        super().xDelete(name, sync)


class File(apsw.VFSFile):
    def __init__(self, disk, name, flags):
        self.disk = disk
        self.name = name and Path(name.filename() if isinstance(name, apsw.URIFilename) else name).name
        super().__init__("", name, flags)

    def xWrite(self, data, offset):
        if self.disk.is_full and offset + len(data) > self.xFileSize():
            raise apsw.FullError("no space left on device")
        super().xWrite(data, offset)

    def xSync(self, flags):
        self.disk.on_sync()
        self.disk.synced[self.name] = self.xRead(self.xFileSize(), 0)
