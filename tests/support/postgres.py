"""A real PostgreSQL server in a temporary folder, on loopback."""

import asyncio
import atexit
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import asyncpg

from tests.support.programs import need

UNPRIVILEGED = "nobody"
PASSWORD = "s3cret-pa55"
SETTINGS = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "fsync": "off", "deadlock_timeout": "50ms"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self):
        debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True)
        self._programs = Path(need("initdb", *debians)).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="croupier-postgres-"))
        self._user = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, UNPRIVILEGED)
            self._user = {"user": UNPRIVILEGED, "group": 65534, "extra_groups": []}
        self._numbers = itertools.count()
        self.port = free_port()
        (self._folder / "password").write_text(PASSWORD)
        self._run("initdb", "-N", "-U", "casino", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale")
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in (SETTINGS | {"port": self.port}).items())
        self.start()
        atexit.register(self.remove)  # also when the tests are interrupted

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", "log")

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def remove(self):
        atexit.unregister(self.remove)
        self.crash()
        shutil.rmtree(self._folder)

    async def new_database(self):
        """The URL of a schema of its own, which is far quicker to make than a database."""
        name = f"casino{next(self._numbers)}"
        url = f"postgresql://casino:{PASSWORD}@127.0.0.1:{self.port}/postgres?sslmode=disable&search_path={name}"
        await execute(url, f"CREATE SCHEMA {name}")
        return url

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **self._user)
        assert done.returncode == 0, done.stdout + done.stderr


async def execute(url, sql):
    """Runs one statement from outside any lease, and returns its rows."""
    connection = await asyncpg.connect(url)
    try:
        return [tuple(row) for row in await connection.fetch(sql)]
    finally:
        await connection.close()


class Cable:
    """Stands between a client and the server, and fails at the next COMMIT in the way that `fault` names."""

    def __init__(self, port):
        self._port = port
        self._ends = []
        self.fault = None  # "answer" loses the answer, and "commit" leaves the server waiting for the COMMIT

    async def plug(self, url):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")

    def close(self):
        self._server.close()
        for end in self._ends:
            end.close()

    async def _serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        self._ends += [to_client, to_server]
        answering = asyncio.create_task(self._pass_on(from_server, to_client))
        with suppress(ConnectionError):
            while data := await from_client.read(2**16):
                if self.fault and b"COMMIT\0" in data:
                    fault, self.fault = self.fault, None
                    answering.cancel()
                    await asyncio.wait([answering])
                    if fault == "answer":
                        to_server.write(data)
                        await from_server.read(1)
                    to_client.close()
                    return
                to_server.write(data)
        to_server.close()

    async def _pass_on(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                writer.write(data)
        if not asyncio.current_task().cancelling():
            writer.close()
