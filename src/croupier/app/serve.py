"""`croupier serve`: the house and both fronts on one event loop."""

import asyncio
import errno
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from croupier.app.archives import restore_if_waiting
from croupier.app.console import Console
from croupier.app.databases import open_database
from croupier.app.home import mark_if_new
from croupier.app.home_lock import locked
from croupier.app.interpreter import tune_for_play
from croupier.app.wiring import build_minecraft, build_web, open_house, prepared_config
from croupier.app.workers import ProcessWorkers
from croupier.cashier.settings import CashierSettings
from croupier.house.base.clock import SystemClock
from croupier.minecraft.play.pack.pack_server import PACK_ROUTE, PackServer
from croupier.minecraft.settings import Auth

FIGURES_WAIT_S = 6


class CannotServe(Exception):
    pass


@dataclass(frozen=True)
class ServeOptions:
    home: Path
    host: str
    port: int
    minecraft_port: int
    minecraft_auth: Auth
    database: str | None


def serve(options: ServeOptions) -> None:
    options.home.mkdir(parents=True, exist_ok=True)
    restore_if_waiting(options.home, options.database)
    mark_if_new(options.home)
    with locked(options.home), asyncio.Runner(loop_factory=_loop_factory()) as runner:
        runner.run(_serve(options))


def _loop_factory() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":
        return asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


async def _serve(options: ServeOptions) -> None:
    config = prepared_config(options.home)
    if options.minecraft_auth == "offline" and config.of(CashierSettings).enabled:
        logging.getLogger(__name__).warning(
            "With --minecraft-auth offline, anyone can join under any name and deposit that player's money."
        )
    async with AsyncExitStack() as closing:
        database = await open_database(options.home, options.database)
        closing.push_async_callback(database.close)
        workers = ProcessWorkers(options.home)
        closing.callback(workers.close)
        house = await open_house(config, database, SystemClock(), workers)
        closing.callback(house.committer.close)
        fronts = await closing.enter_async_context(AsyncExitStack())
        closing.push_async_callback(house.close)  # before the fronts stop, so that players hear of their refunds

        web = build_web(house, options.host, options.port)
        pack_server = PackServer(house.config, house.catalogue, house.tasks)
        web.add_route("GET", PACK_ROUTE, pack_server.serve)
        browsers = await web.start_without_port() if options.port == options.minecraft_port != 0 else None
        if browsers is None:
            await _listen(web.start(), options.host, options.port, "--port")
        fronts.push_async_callback(web.stop)
        host = _reachable(options.host)
        minecraft = build_minecraft(
            house, options.host, options.minecraft_port, options.minecraft_auth, web.url, pack_server
        )
        house.config.on_reload(lambda: setattr(minecraft, "web_url", web.url))
        await _listen(minecraft.start(web=browsers), options.host, options.minecraft_port, "--minecraft-port")
        fronts.push_async_callback(minecraft.stop)

        web.metrics.gauges["croupier_minecraft_tick_max_seconds"] = (
            "The longest of the hall's recent ticks.",
            lambda: max(minecraft.tick_seconds, default=0),
        )
        link = await house.admin.owner_links.link_at_start(web.url)
        invitation = f"\nTo become its owner, open this link. It works once: {link}" if link else ""

        tune_for_play()
        house.committer.rounds_in_play = lambda: len(house.places.rounds)
        stop = _stop_signal()
        stopped: asyncio.Future[Any] = asyncio.create_task(stop.wait())
        # A new home computes its odds first, so that its first players have them and the whole machine.
        figures = asyncio.create_task(house.catalogue.figures_ready.wait())
        await asyncio.wait([stopped, figures], timeout=FIGURES_WAIT_S, return_when=asyncio.FIRST_COMPLETED)
        print(f"Croupier is open. Browser: {web.local_url}  Minecraft: {host}:{minecraft.port}{invitation}", flush=True)
        Console(house.config, house.committer, house.tasks, house.commands, stop.set).listen()
        await asyncio.wait([stopped, house.committer.halted], return_when=asyncio.FIRST_COMPLETED)
        if house.committer.halted.done():
            raise CannotServe(f"The house stopped, and nothing stored is lost: {house.committer.halted.result()}")


async def _listen(starting: Awaitable[None], host: str, port: int, flag: str) -> None:
    try:
        await starting
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is taken by another program. Choose another with {flag}.") from None
        raise CannotServe(f"Cannot listen on {host}:{port}: {error.strerror or error}") from None


def _reachable(host: str) -> str:
    return "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host


def _stop_signal() -> asyncio.Event:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()

    def on_signal(*arguments: object) -> None:
        loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, on_signal)
        else:
            loop.add_signal_handler(number, on_signal)
    return stop
