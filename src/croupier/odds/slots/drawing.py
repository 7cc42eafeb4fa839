"""Drawing rounds: a paid spin and every free spin that follows from it."""

import numpy as np

from croupier.odds.slots.tables import Compiled, Ints, Tables

WORD = 1 << 16


def generator(seed: int, *stream: int) -> np.random.Generator:
    """One of a seed's independent streams."""
    return np.random.Generator(np.random.SFC64(np.random.SeedSequence(seed, spawn_key=stream)))


def draw_stops(tables: Tables, spins: int, rng: np.random.Generator) -> list[Ints]:
    return [rng.integers(group.stops, size=spins) for group in tables.groups]


def count_cells(tables: Tables, spins: int, rng: np.random.Generator) -> Ints:
    """Spin a machine of one line, and count how often it lands on each cell of `line_awards`.

    This is the fast path: 16 raw bits stop a group. Its stops are repeated to fill those bits as often as they fit
    whole. What is left over voids the spin, which is drawn again, so that no stop is favoured.
    """
    void = max(len(group.step) for group in tables.groups)
    narrow = np.min_scalar_type(2 * void)
    codes = np.full((len(tables.groups), WORD), void, narrow)
    for filled, group in zip(codes, tables.groups, strict=True):
        filled[: WORD - WORD % group.stops] = np.tile(group.codes.ravel(), WORD // group.stops)
    steps = [np.append(group.step, void).astype(narrow) for group in tables.groups]
    landed = np.zeros(len(tables.groups[-1].step), np.int64)
    while spins:
        size = min(spins, tables.batch)
        bits = rng.bit_generator.random_raw(-(-size * len(codes) // 4)).astype("<u8", copy=False)
        words = bits.view("<u2")[: size * len(codes)].reshape(len(codes), size)
        cells = codes[0].take(words[0], mode="clip")
        for place in range(1, len(codes)):
            if place > 1:
                cells = steps[place - 1].take(cells, mode="clip")
            cells += codes[place].take(words[place], mode="clip")
        counts = np.bincount(cells, minlength=len(landed))[: len(landed)]
        landed += counts
        spins -= int(counts.sum())
    return landed


def play(compiled: Compiled, rounds: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """What each round's paid spin won, by column and round, and the units that the whole round won."""
    main = compiled.machines[0]
    sizes = [min(main.batch, rounds - done) for done in range(0, rounds, main.batch)]
    first = np.concatenate([main.score(draw_stops(main, size, rng)) for size in sizes], axis=1)
    totals = first[0].copy()
    if main.targets:
        lucky = np.flatnonzero(first[1:].any(axis=0))
        owed = np.zeros((len(compiled.machines), len(lucky)), np.int64)
        owed[list(main.targets)] = first[1:, lucky]
        totals[lucky] += _play_free_spins(compiled, owed, rng)
    return first, totals


def _play_free_spins(compiled: Compiled, owed: Ints, rng: np.random.Generator) -> Ints:
    """Play what each round is owed on each machine, a batch at a time, until nothing is."""
    totals = np.zeros(owed.shape[1], np.int64)
    while owed.any():
        for place, tables in enumerate(compiled.machines):
            rounds = np.flatnonzero(owed[place])[: tables.batch]
            if not len(rounds):
                continue
            taken = np.minimum(owed[place, rounds], tables.batch // len(rounds))
            owed[place, rounds] -= taken
            won = np.add.reduceat(tables.score(draw_stops(tables, int(taken.sum()), rng)), taken.cumsum() - taken, 1)
            totals[rounds] += won[0]
            for column, target in enumerate(tables.targets, 1):
                owed[target, rounds] += won[column]
    return totals
