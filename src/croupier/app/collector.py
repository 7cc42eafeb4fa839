"""Keeps Python's cycle collector out of the way of play."""

import gc

# One commit's statuses are tens of thousands of objects, and all go by themselves within moments. The default of 700
# would walk each several times, and then stop play to walk every player.
YOUNG_OBJECTS = 100_000


def collect_seldom() -> None:
    """Worth calling before the large imports too, which make next to no garbage."""
    gc.set_threshold(YOUNG_OBJECTS, 5, 5)


def tune_collector() -> None:
    """Call once everything is loaded: what exists then lives for good, so no collection needs to walk it."""
    gc.freeze()
    collect_seldom()
