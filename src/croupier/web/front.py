"""The web front: one HTTP server for the page, the API and whatever routes others add."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from croupier.core.refusal import Refusal
from croupier.house.house import House
from croupier.store.database import StoreError
from croupier.web import bodies
from croupier.web.admin.metrics import Metrics
from croupier.web.admin.routes import AdminRoutes
from croupier.web.desk import Desk
from croupier.web.live import Live
from croupier.web.play_routes import PlayRoutes
from croupier.web.site_routes import SiteRoutes
from croupier.web.stats_routes import StatsRoutes
from croupier.web.whisper_routes import WhisperRoutes

log = logging.getLogger(__name__)

DEFAULT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
CROSS_ORIGIN_HEADERS = {
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Allow-Methods": "GET, POST",
    "Vary": "Origin",
}
HTTP_REFUSALS = {404: "not-found", 405: "wrong-method", 413: "body-too-large"}
BACKLOG = 1024
STOPPING_S = 2


class WebFront:
    """Add routes before `start`. A handler may raise `Refusal`, and can use `desk` to identify and answer a player."""

    def __init__(self, house: House, host: str, port: int) -> None:
        self.house = house
        self.host = host
        self.port = port  # 0 becomes the port that was free
        self.desk = Desk(house)
        self.live = Live(self.desk)
        self.metrics = Metrics(self.desk)
        self.app = web.Application(middlewares=[self._guard], client_max_size=bodies.LARGEST_BYTES)
        self.app.add_routes([*SiteRoutes(self.desk).routes(), *PlayRoutes(self.desk).routes()])
        self.app.add_routes([*StatsRoutes(self.desk).routes(), *AdminRoutes(self.desk).routes()])
        self.add_route("GET", "/metrics", self.metrics.serve)
        self.app.add_routes(WhisperRoutes(self.desk).routes())
        self.add_route("GET", "/api/v1/live", self.live.serve)
        self.app.on_response_prepare.append(self._add_headers)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=STOPPING_S, auto_decompress=False)
        house.on_reload(self._reloaded)

    @property
    def local_url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def url(self) -> str:
        """Where players reach this server, without a closing slash."""
        return self.desk.settings.public_address or self.local_url

    def add_route(self, method: str, path: str, handler: Handler) -> None:
        self.app.router.add_route(method, path, handler)

    async def start(self) -> None:
        """Raises `OSError` if the port cannot be had."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self.host, self.port, backlog=BACKLOG).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        for site in self._runner.sites:
            await site.stop()
        await self.live.close()
        await self._runner.cleanup()

    def _reloaded(self) -> None:
        self.desk.reload()
        for player in self.house.accounts.present():
            self.house.outbox.show(player)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        origin = request.headers.get("Origin", "").lower()
        try:
            if origin in self.desk.settings.allowed_origins:
                if request.method == "OPTIONS":
                    return web.Response(status=204)
            elif origin and request.path.startswith("/api/") and not self.desk.is_own_origin(request, origin):
                raise Refusal("wrong-origin")
            return await handler(request)
        except Refusal as raised:
            refusal = raised
        except web.HTTPException as raised:
            if raised.status not in HTTP_REFUSALS:
                raise
            refusal = Refusal(HTTP_REFUSALS[raised.status])
        except StoreError:
            refusal = Refusal("store-down")
        except ConnectionError:
            return web.Response(status=400)  # nobody is there to read it
        except Exception:
            log.exception("%s %s failed", request.method, request.path)
            refusal = Refusal("internal")
        return self.desk.answer(bodies.error_body(refusal), bodies.HTTP_STATUS.get(refusal.code, 400))

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        for name, value in DEFAULT_HEADERS.items():
            response.headers.setdefault(name, value)
        if (origin := request.headers.get("Origin", "").lower()) in self.desk.settings.allowed_origins:
            response.headers.update(CROSS_ORIGIN_HEADERS | {"Access-Control-Allow-Origin": origin})
