"""Opening the database that a home folder or a URL names."""

from pathlib import Path

from croupier.store.database import Database, StoreError
from croupier.store.sqlite import SqliteDatabase

FILE = "croupier.db"


async def open_database(home: Path, url: str | None, must_exist: bool = False) -> Database:
    if url and not url.startswith("sqlite:///"):
        raise StoreError("--database takes sqlite:///PATH or postgresql://USER@HOST/NAME")
    path = Path(url.removeprefix("sqlite:///")) if url else home / FILE
    if must_exist and not path.is_file():
        raise StoreError(f"there is no database at {path}")
    return SqliteDatabase(path)
