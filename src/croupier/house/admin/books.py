"""What was staked and paid, each game's real return, and the money supply. All from running sums."""

import math
from typing import Literal, TypeAlias

from msgspec import Struct

from croupier.core.durations import HOUR_MS, MINUTE_MS
from croupier.core.figures import Figures
from croupier.core.refusal import Refusal
from croupier.core.words import Percent, Say, Words
from croupier.house.admin.office import Admin
from croupier.house.house import House
from croupier.store import admin as store
from croupier.store.records import Totals

Verdict: TypeAlias = Literal["none", "few", "within", "above", "below"]

PERIODS = {"day": (1, 24), "week": (6, 28), "month": (24, 30), "all": (24, 60)}  # hours in a step, and steps
ERRORS = 3  # standard errors in half a band: an honest game is inside it 99.7% of the time
FEWEST_ROUNDS = 100  # with fewer, the bell curve says little
FIRST_UPKEEP_MS = 5 * MINUTE_MS


class Band(Struct, frozen=True):
    """Returns are shares of 1. The expected one is a range where it depends on the bet."""

    expected_low: float
    expected_high: float
    low: float
    high: float


class GameBooks(Struct, frozen=True):
    id: str
    name: Words
    rounds: int
    staked: str
    paid: str
    real: float | None
    band: Band | None
    verdict: Verdict


class Step(Struct, frozen=True):
    at_ms: int
    staked: str
    paid: str


class Sample(Struct, frozen=True):
    at_ms: int
    amount: str


class Overview(Struct, frozen=True):
    currency: str
    rounds: int
    staked: str
    paid: str
    kept: str
    step_ms: int
    steps: list[Step]
    supply: list[Sample]  # the last is now
    games: list[GameBooks]
    present: int
    warnings: list[Words]


def band_of(totals: Totals, figures: Figures | None) -> Band | None:
    """Where the real return should lie. The spread is the larger of the rules' own and the one seen."""
    if figures is None or figures.rtp is None or not totals.staked:
        return None
    rtp, returns = figures.rtp, (figures.rtp, *figures.options.values())
    seen = totals.paid_squared - 2 * rtp * totals.staked_by_paid + rtp * rtp * totals.staked_squared
    variance = max(seen, (figures.deviation or 0) ** 2 * totals.staked_squared)
    half = ERRORS * math.sqrt(variance) / totals.staked
    return Band(min(returns), max(returns), max(0.0, min(returns) - half), max(returns) + half)


def verdict_of(totals: Totals, band: Band | None) -> Verdict:
    if band is None:
        return "none"
    if totals.rounds < FEWEST_ROUNDS:
        return "few"
    real = totals.paid / totals.staked
    return "above" if real > band.high else "below" if real < band.low else "within"


async def games(admin: Admin, currency: str) -> list[GameBooks]:
    """Since the first round."""
    admin.require("overview")
    return _games(admin.house, currency, await store.totals_by_game(admin.house.database, currency, 0, True))


async def overview(admin: Admin, currency: str, period: str) -> Overview:
    admin.require("overview")
    house, database = admin.house, admin.house.database
    currency = read_currency(house, currency)
    first, step, count = await span_of(house, period)
    totals = await store.totals_by_game(database, currency, first, step >= 24)
    by_time = await store.totals_by_time(database, currency, first, step)
    samples = [(hour * HOUR_MS, amount) for hour, amount in await store.supply_since(database, currency, first, step)]
    samples.append((house.clock.now(), await store.supply_now(database, currency)))

    def text(amount: float) -> str:
        return house.bank.text(currency, round(amount))

    staked, paid = sum(each.staked for each in totals.values()), sum(each.paid for each in totals.values())
    books = _games(house, currency, totals)
    return Overview(
        currency=currency,
        rounds=sum(each.rounds for each in totals.values()),
        staked=text(staked),
        paid=text(paid),
        kept=text(staked - paid),
        step_ms=step * HOUR_MS,
        steps=[Step((first + n * step) * HOUR_MS, *map(text, by_time.get(n, (0, 0)))) for n in range(count)],
        supply=[Sample(at_ms, text(amount)) for at_ms, amount in samples],
        games=books,
        present=len(house.accounts.present()),
        warnings=await _warnings(admin, books),
    )


def read_currency(house: House, typed: str) -> str:
    currency = typed.lower() or house.settings.default_currency
    if currency not in house.settings.currencies:
        raise Refusal("bad-choice", option="currency", typed=typed[:32], allowed=", ".join(house.settings.currencies))
    return currency


async def span_of(house: House, period: str) -> tuple[int, int, int]:
    """The period's first hour, the hours in a step, and the number of steps. Days are UTC's."""
    if period not in PERIODS:
        raise Refusal("bad-choice", option="period", typed=period[:32], allowed=", ".join(PERIODS))
    (step, count), now = PERIODS[period], house.clock.now() // HOUR_MS
    last = now - now % step
    if period == "all":
        first = min(await store.first_hour(house.database) or now, now)
        days = max(7, now // 24 - first // 24 + 1)
        step *= math.ceil(days / count)
        count = math.ceil(days * 24 / step)
        last -= step - 24
    return last - (count - 1) * step, step, count


def keep_up(house: House, wait_ms: int = FIRST_UPKEEP_MS) -> None:
    """Each hour, samples the money supply and sums the days that have ended."""

    def run() -> None:
        if house.is_closing:
            return
        hour, past_ms = divmod(house.clock.now(), HOUR_MS)
        if not house.outbox.failure:
            store.sum_days(house.outbox.batch, (hour - 1) // 24)  # an hour late, so that every commit has landed
            for currency in house.settings.currencies:
                store.sample_supply(house.outbox.batch, currency, hour)
        keep_up(house, HOUR_MS - past_ms)

    house.clock.call_later(wait_ms, run)


def _games(house: House, currency: str, by_game: dict[str, Totals]) -> list[GameBooks]:
    books = []
    for id, totals in sorted(by_game.items(), key=lambda pair: -pair[1].staked):
        entry = house.catalogue.get(id)
        band = band_of(totals, entry.figures if entry else None)
        staked, paid = (house.bank.text(currency, round(amount)) for amount in (totals.staked, totals.paid))
        real = totals.paid / totals.staked if totals.staked else None
        name = entry.name if entry else id
        books.append(GameBooks(id, name, totals.rounds, staked, paid, real, band, verdict_of(totals, band)))
    return books


async def _warnings(admin: Admin, books: list[GameBooks]) -> list[Words]:
    house = admin.house
    warnings: list[Words] = [Say("refusal.store-down")] if house.outbox.failure else []
    for id, section in house.office.sections.items():
        if admin.may(id):
            warnings += (await section.read()).warnings
    above = (game for game in books if game.verdict == "above")
    warnings += (Say("admin.pays-too-much", game=game.name, real=Percent(game.real or 0)) for game in above)
    return [*warnings, *house.warnings()]
