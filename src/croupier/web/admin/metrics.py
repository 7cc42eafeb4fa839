"""`/metrics`, in Prometheus's text format. It reads only memory, and names no player."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import version
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from croupier.house.base.assets import Assets
from croupier.house.base.catalogue import Catalogue
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.players.accounts import Accounts
from croupier.house.rounds.places import Places
from croupier.house.rounds.statistics import Settled
from croupier.web.api_context import ApiContext

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP")


class Metrics(Collector):
    """Counts finished rounds, and answers `/metrics` with those counts and the state of the house."""

    def __init__(
        self,
        api: ApiContext,
        config: CurrentConfig,
        clock: Clock,
        committer: Committer,
        catalogue: Catalogue,
        assets: Assets,
        accounts: Accounts,
        places: Places,
        config_warnings: Callable[[], list[str]],
    ) -> None:
        self._api = api
        self._config = config
        self._committer = committer
        self._catalogue = catalogue
        self._assets = assets
        self._accounts = accounts
        self._places = places
        self._config_warnings = config_warnings
        self._started_s = clock.wall() / 1000
        self._results: Counter[tuple[str, ...]] = Counter()
        self._staked: Counter[tuple[str, ...]] = Counter()
        self._paid: Counter[tuple[str, ...]] = Counter()
        self.gauges: dict[str, tuple[str, Callable[[], float]]] = {}  # others' own, by name: the help and the value

    async def serve(self, request: web.Request) -> web.Response:
        if not self._is_from_monitor(request):
            (await self._api.admin(request)).require("metrics")
        return web.Response(body=generate_latest(self), headers={"Content-Type": CONTENT_TYPE})

    def _is_from_monitor(self, request: web.Request) -> bool:
        """Whether a request comes straight from an address in `web.metrics-from`.

        A proxy on the same machine would otherwise open this to everyone.
        """
        if not request.remote or any(header in request.headers for header in PROXY_HEADERS):
            return False
        peer = ip_address(request.remote)
        peer = (peer.ipv4_mapped if isinstance(peer, IPv6Address) else None) or peer
        return any(peer in ip_network(network) for network in self._api.settings.metrics_from)

    def count(self, settled: Settled) -> None:
        record = settled.round.record
        self._results[record.game, settled.result] += 1
        if settled.result != "void" and record.asset in self._config.settings.currencies:
            self._staked[record.game, record.asset] += settled.seat.staked
            self._paid[record.game, record.asset] += settled.seat.paid

    def collect(self) -> Iterator[Metric]:
        present = self._accounts.present()
        fronts: Counter[tuple[str, ...]] = Counter({("web",): 0, ("minecraft",): 0})
        fronts.update((visit.front,) for player in present for visit in player.sessions)
        open_rounds: Counter[tuple[str, ...]] = Counter({(id,): 0 for id in self._catalogue})
        open_rounds.update((round.record.game,) for round in self._places.rounds.values() if round.players)
        yield _family("croupier_info", "The release.", ("version",), {(version("croupier"),): 1})
        yield _family("croupier_connections", "Open connections of players.", ("front",), fronts)
        yield _family("croupier_open_rounds", "Rounds with a player seated.", ("game",), open_rounds)
        yield _family("croupier_results_total", "Finished rounds, once per seat.", ("game", "result"), self._results)
        for name, sums in (("staked", self._staked), ("paid", self._paid)):
            whole = {key: amount / 10 ** self._assets.decimals(key[1]) for key, amount in sums.items()}
            yield _family(f"croupier_{name}_total", f"Money {name} in finished rounds.", ("game", "currency"), whole)
        single = {
            "croupier_players_present": ("Players who are here.", len(present)),
            "croupier_players_loaded": ("Players held in memory.", len(self._accounts.loaded)),
            "croupier_tables": ("Open tables.", len(self._places.tables)),
            "croupier_store_up": ("1 while the database takes writes.", int(not self._committer.failure)),
            "croupier_warnings": ("Warnings about the config.", len(self._config_warnings())),
            "process_cpu_seconds_total": ("CPU time of the serving process.", time.process_time()),
            "process_start_time_seconds": ("When it started, since 1970.", self._started_s),
        } | {name: (help, value()) for name, (help, value) in self.gauges.items()}
        for name, (help, value) in single.items():
            yield _family(name, help, (), {(): value})


def _family(name: str, help: str, labels: tuple[str, ...], samples: Mapping[tuple[str, ...], float]) -> Metric:
    """A counter if its name ends in `_total`, and otherwise a gauge. `samples` are keyed by their labels' values."""
    family = (CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily)(name, help, labels=labels)
    for values, number in samples.items():
        family.add_metric(values, number)
    return family
