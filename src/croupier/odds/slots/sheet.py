"""An analysis as tables, which the terminal, the PAR sheet and the CSV files all show."""

import csv
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from pathlib import Path

from croupier.kit.machine.model import figure
from croupier.odds.slots.analysis import Analysis
from croupier.odds.slots.simulation import Z_95

KINDS = {
    "line": "Line pays",
    "multiplier": "Multipliers",
    "scatter": "Scatter pays",
    "minigame": "Minigames",
    "freespins": "Free spins",
}

Cell = str | int | float | Fraction | None


def percent(share: Fraction | float) -> str:
    return f"{float(share):.4%}"


def one_in(times: Fraction | float) -> str:
    return f"{float(times):,.0f}" if times >= 100 else f"{float(times):.2f}"


def odds(chance: Fraction | float) -> str:
    return f"1 in {one_in(1 / chance)}"


@dataclass(frozen=True)
class Column:
    heading: str
    show: Callable[[Fraction | float], str] | None = None
    """How its numbers are written for people. A column of text has none."""


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    columns: tuple[Column, ...]
    rows: list[tuple[Cell, ...]]

    def shown(self) -> list[list[str]]:
        return [[_shown(cell, column) for cell, column in zip(row, self.columns, strict=True)] for row in self.rows]


def _shown(cell: Cell, column: Column) -> str:
    if cell is None:
        return ""
    return cell if isinstance(cell, str) else (column.show or figure)(cell)


def basis(analysis: Analysis, name: str) -> str:
    return f"simulated, {analysis.simulated_spins:,} spins" if name in analysis.simulated else "exact"


def summary(analysis: Analysis) -> Table:
    rtp, machine, hits = analysis.rtp, analysis.cabinet.main, analysis.hit_rate
    margin = Z_95 * sqrt(hits * (1 - hits) / max(1, analysis.simulated_spins))
    hit_rate = f"{hits:.2%} ± {margin:.2%}" if "hit_rate" in analysis.simulated else percent(hits)
    largest = "Largest win seen in a spin" if "largest_win" in analysis.simulated else "Largest win in a spin"
    rows: list[tuple[Cell, ...]] = [
        ("Return", f"{percent(rtp)} = {rtp.numerator}/{rtp.denominator}", "exact"),
        ("Hit rate", f"{hit_rate}, {odds(hits)}" if hits else hit_rate, basis(analysis, "hit_rate")),
        ("Hit rate of one line", percent(analysis.line_hit_rate), "exact"),
        ("Variance", figure(analysis.variance), basis(analysis, "variance")),
        ("Standard deviation", figure(analysis.deviation), basis(analysis, "variance")),
        (
            largest,
            f"{figure(analysis.largest_win)}x the stake, {odds(analysis.largest_win_chance)}",
            basis(analysis, "largest_win"),
        ),
        ("Top line win", f"{figure(analysis.top_line_win)} line stakes, {odds(analysis.top_line_chance)}", "exact"),
        ("Cycle", f"{analysis.cycle:,} = {' x '.join(str(len(strip)) for strip in machine.reels)}", "exact"),
    ]
    return Table("summary", "Summary", (Column("Figure"), Column("Value"), Column("Basis")), rows)


def tables(analysis: Analysis) -> dict[str, Table]:
    """Every table that has rows, by name."""
    rtp, chance, every = Column("Return", percent), Column("Chance", percent), Column("1 in", one_in)
    machine = analysis.cabinet.main

    def split(name: str, heading: str, totals: dict[str, Fraction]) -> Table:
        rows: list[tuple[Cell, ...]] = [(key, part, part / (analysis.rtp or 1)) for key, part in totals.items()]
        columns = (Column(heading), rtp, Column("Share", lambda share: f"{float(share):.1%}"))
        return Table(name, f"Return by {heading.lower()}", columns, rows)

    def parts(name: str, title: str, *kinds: str) -> Table:
        columns = (Column("Kind"), Column("Rule"), Column("Count", figure), Column("Pays", figure), every, rtp)
        chosen = [part for part in analysis.parts if part.kind in kinds]
        return Table(name, title, columns, [(p.kind, p.rule, p.count, p.pays, 1 / p.rate, p.rtp) for p in chosen])

    reels = tuple(Column(f"Reel {reel}", figure) for reel in range(1, len(machine.reels) + 1))
    found = [
        summary(analysis),
        split("by-feature", "Feature", {KINDS[kind]: part for kind, part in analysis.by_feature().items()}),
        split("by-symbol", "Symbol", analysis.by_symbol()),
        split("by-run", "Run length", analysis.by_run()),
        parts("pays", "Pays", "line", "scatter"),
        parts("features", "Features", "multiplier", "minigame", "freespins"),
        Table(
            "free-spins",
            "Free-spin machines",
            (Column("Machine"), *(Column(h, figure) for h in ("Spins per paid spin", "Spins each wins", "Worth"))),
            [(free.id, free.spins, free.retriggers, free.worth) for free in analysis.free_machines],
        ),
        Table(
            "distribution",
            f"Wins per round ({basis(analysis, 'distribution')})",
            (Column("Win"), chance, every, rtp),
            [(band.name, band.chance, 1 / band.chance, band.rtp) for band in analysis.distribution if band.chance],
        ),
        Table(
            "wins",
            "Every win of a paid spin (exact)",
            (Column("Stakes won", figure), chance, every),
            [(won, share, 1 / share) for won, share in analysis.wins.items()],
        ),
        Table(
            "reels",
            "Stops per reel",
            (Column("Symbol"), *reels),
            [(symbol, *(strip.count(symbol) for strip in machine.reels)) for symbol in machine.symbols],
        ),
    ]
    return {table.name: table for table in found if table.rows}


def write_csv(analysis: Analysis, folder: Path) -> list[Path]:
    """One file for each table, with numbers unrounded and shares as fractions of 1."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for table in tables(analysis).values():
        written.append(folder / f"{table.name}.csv")
        with written[-1].open("w", newline="", encoding="utf-8-sig") as file:  # The mark tells Excel it is UTF-8.
            writer = csv.writer(file)
            heading = [column.heading for column in table.columns]
            if table.name == "distribution":
                writer.writerow([*heading, "Basis"])
                writer.writerows([*map(_csv_cell, row), basis(analysis, table.name)] for row in table.rows)
            else:
                writer.writerow(heading)
                writer.writerows(map(_csv_cell, row) for row in table.rows)
    return written


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, Fraction):
        return cell.numerator if cell.denominator == 1 else float(cell)
    # A spreadsheet would run a symbol that starts like a formula.
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
