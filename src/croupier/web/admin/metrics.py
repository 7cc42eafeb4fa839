"""`/metrics`, in Prometheus's text format. It reads only memory, and names no player."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import version
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

from croupier.house.admin.office import Admin
from croupier.house.results import Settled
from croupier.web.desk import Desk

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP")


class Metrics:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._house = desk.house
        self._started_s = desk.house.clock.now() / 1000
        self._results: Counter[tuple[str, ...]] = Counter()
        self._staked: Counter[tuple[str, ...]] = Counter()
        self._paid: Counter[tuple[str, ...]] = Counter()
        self.gauges: dict[str, tuple[str, Callable[[], float]]] = {}  # others' own, by name: the help and the value
        desk.house.results.on_settled.append(self._count)

    async def serve(self, request: web.Request) -> web.Response:
        if not self._is_from_monitor(request):
            Admin(self._house, await self._desk.player(request)).require("metrics")
        return web.Response(body="".join(self._families()).encode(), headers={"Content-Type": CONTENT_TYPE})

    def _is_from_monitor(self, request: web.Request) -> bool:
        """A proxy on the same machine would otherwise open this to everyone."""
        if not request.remote or any(header in request.headers for header in PROXY_HEADERS):
            return False
        peer = ip_address(request.remote)
        peer = (peer.ipv4_mapped if isinstance(peer, IPv6Address) else None) or peer
        return any(peer in ip_network(network) for network in self._desk.settings.metrics_from)

    def _count(self, settled: Settled) -> None:
        record = settled.round.record
        self._results[record.game, settled.result] += 1
        if settled.result != "void" and record.asset in self._house.settings.currencies:
            self._staked[record.game, record.asset] += settled.seat.staked
            self._paid[record.game, record.asset] += settled.seat.paid

    def _families(self) -> Iterator[str]:
        house, present = self._house, self._house.accounts.present()
        fronts: Counter[tuple[str, ...]] = Counter({("web",): 0, ("minecraft",): 0})
        fronts.update((visit.front,) for player in present for visit in player.visits)
        open_rounds: Counter[tuple[str, ...]] = Counter({(id,): 0 for id in house.catalogue})
        open_rounds.update((round.record.game,) for round in house.rounds.values() if round.players)
        yield _family("croupier_info", "The release.", ("version",), {(version("croupier"),): 1})
        yield _family("croupier_connections", "Open connections of players.", ("front",), fronts)
        yield _family("croupier_open_rounds", "Rounds with a player seated.", ("game",), open_rounds)
        yield _family("croupier_results_total", "Finished rounds, once per seat.", ("game", "result"), self._results)
        for name, sums in (("staked", self._staked), ("paid", self._paid)):
            whole = {key: amount / 10 ** house.bank.decimals(key[1]) for key, amount in sums.items()}
            yield _family(f"croupier_{name}_total", f"Money {name} in finished rounds.", ("game", "currency"), whole)
        single = {
            "croupier_players_present": ("Players who are here.", len(present)),
            "croupier_players_loaded": ("Players held in memory.", len(house.accounts.loaded)),
            "croupier_tables": ("Open tables.", len(house.tables)),
            "croupier_store_up": ("1 while the database takes writes.", int(not house.outbox.failure)),
            "croupier_warnings": ("Warnings about the config.", len(house.warnings())),
            "process_cpu_seconds_total": ("CPU time of the serving process.", time.process_time()),
            "process_start_time_seconds": ("When it started, since 1970.", self._started_s),
        } | {name: (help, value()) for name, (help, value) in self.gauges.items()}
        for name, (help, value) in single.items():
            yield _family(name, help, (), {(): value})


def _family(name: str, help: str, labels: tuple[str, ...], samples: Mapping[tuple[str, ...], float]) -> str:
    lines = [f"# HELP {name} {help}", f"# TYPE {name} {'counter' if name.endswith('_total') else 'gauge'}"]
    for values, number in samples.items():
        pairs = ",".join(f'{label}="{_escaped(value)}"' for label, value in zip(labels, values, strict=True))
        lines.append(f"{name}{{{pairs}}} {number}" if pairs else f"{name} {number}")
    return "\n".join(lines) + "\n"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
