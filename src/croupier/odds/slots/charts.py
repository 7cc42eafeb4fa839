"""The PAR sheet's charts, as inline SVG. The sheet's style gives them their colours."""

from collections.abc import Sequence
from html import escape
from math import ceil, floor, log10

from croupier.kit.machine.model import Machine
from croupier.odds.slots.bankroll import STARTING_STAKES, Bankroll

WIDTH = 480
BAR_PITCH = 22


def _svg(width: float, height: float, label: str, parts: Sequence[str], kind: str = "chart") -> str:
    box = f'viewBox="0 0 {width} {height}"'
    return f'<svg class="{kind}" {box} role="img" aria-label="{escape(label)}">{"".join(parts)}</svg>'


def _text(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'


def bars(label: str, shares: Sequence[tuple[str, float]]) -> str:
    left, room = 135, WIDTH - 135 - 62
    longest = max((share for _, share in shares), default=0) or 1
    parts = []
    for row, (name, share) in enumerate(shares):
        y, length = row * BAR_PITCH, max(0, share) / longest * room
        parts += [
            _text(left - 8, y + 14, name if len(name) <= 20 else f"{name[:19]}…", "end"),
            f'<rect class="bar" x="{left}" y="{y + 3}" width="{length:.1f}" height="15" rx="2"/>',
            _text(left + length + 6, y + 14, f"{share:.2%}"),
        ]
    return _svg(WIDTH, len(shares) * BAR_PITCH, label, parts)


def fan(session: Bankroll) -> str:
    """The median balance, inside the bands that hold half and nine tenths of the players."""
    left, right, top, bottom = 48, WIDTH - 18, 10, 220
    highest = max(*session.percentiles[-1], STARTING_STAKES * 1.1)
    power = 10 ** floor(log10(highest / 6))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * 6 >= highest)
    ceiling = ceil(highest / step) * step

    def y(balance: float) -> float:
        return float(bottom - balance / ceiling * (bottom - top))

    def x(spin: float) -> float:
        return left + spin / session.spins * (right - left)

    def points(balances: list[float]) -> list[str]:
        return [f"{x(spin):.1f},{y(balance):.1f}" for spin, balance in zip(session.checkpoints, balances, strict=True)]

    parts = []
    for level in range(0, ceiling + 1, step):
        parts += [f'<path class="grid" d="M{left} {y(level):.1f}H{right}"/>']
        parts += [_text(left - 6, y(level) + 4, f"{level:,}", "end")]
    for spin in range(0, session.spins + 1, session.spins // 5):
        parts.append(_text(x(spin), bottom + 16, f"{spin:,}", "middle"))
    low, lower, median, upper, high = map(points, session.percentiles)
    parts += [
        f'<polygon class="band" points="{" ".join([*low, *reversed(high)])}"/>',
        f'<polygon class="band" points="{" ".join([*lower, *reversed(upper)])}"/>',
        f'<path class="start" d="M{left} {y(STARTING_STAKES):.1f}H{right}"/>',
        f'<polyline class="median" points="{" ".join(median)}"/>',
        _text((left + right) / 2, bottom + 33, "spins", "middle"),
    ]
    return _svg(WIDTH, bottom + 38, f"Balance in stakes over {session.spins:,} spins", parts)


def payline(machine: Machine, line: int) -> str:
    cells = [
        f'<rect class="{"bar" if row == taken else "cell"}" x="{reel * 10}" y="{row * 10}" width="9" height="9"/>'
        for reel, taken in enumerate(machine.lines[line])
        for row in range(machine.rows)
    ]
    return _svg(len(machine.reels) * 10, machine.rows * 10, f"Payline {line + 1}", cells, "payline")
