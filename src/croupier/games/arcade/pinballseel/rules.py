from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from croupier.core.game import Ms
from croupier.core.scene import Art
from croupier.core.words import Say, Words
from croupier.games.arcade.pinballseel import art
from croupier.kit.pinball.layout import Layout, fixed, mirrored
from croupier.kit.pinball.rules import Pinball
from croupier.kit.pinball.table import GOAL, Dice, Kind, PointsTable, Progress, Target

STREAK_ENDS_AT = 9
SHORTEST_DIVE_MS, LONGEST_DIVE_MS = 1500, 3000
LANES = ((27, 18, 7600), (41, 17, 6000), (55, 22, 9200))  # y, sway and lap
ICE_SHELF = ((10, 50), (16, 56))


class SealSplash(PointsTable):
    id = "pinballseel"
    layout = Layout(corner=29, bumpers=((21, 36), (80, 36)), rails=(ICE_SHELF, mirrored(ICE_SHELF)))
    kinds: ClassVar[Mapping[str, Kind]] = {"seal": Kind(4.6, lurking="shadow")}
    coins_per_point = 4
    glow = "#8be9ff"

    def opening(self, dice: Dice) -> Progress:
        seals = (
            Target(lane, "seal", fixed(50), fixed(y), 0, 3000 + 1200 * lane, fixed(sway), lap_ms, dice.below(lap_ms))
            for lane, (y, sway, lap_ms) in enumerate(LANES)
        )
        return Progress(tuple(seals))

    def hit(self, progress: Progress, target: Target, at_ms: Ms, dice: Dice) -> Progress:
        points = min(GOAL, progress.points + progress.streak + 1)
        progress = replace(progress, points=points, streak=(progress.streak + 1) % STREAK_ENDS_AT)
        return replace(_diving(progress, target, at_ms, dice), ending="cleared" if points == GOAL else "")

    def expire(self, progress: Progress, target: Target, at_ms: Ms, dice: Dice) -> Progress:
        return _diving(replace(progress, streak=0), target, at_ms, dice)

    def task(self, progress: Progress) -> Words:
        return Say("pinballseel.hit", points=progress.streak + 1)

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self)


def _diving(progress: Progress, seal: Target, at_ms: Ms, dice: Dice) -> Progress:
    """A streak makes the seals shy."""
    from_ms = at_ms + SHORTEST_DIVE_MS + dice.below(LONGEST_DIVE_MS - SHORTEST_DIVE_MS)
    up_ms = 1000 if progress.streak >= 6 else 2000 if progress.streak >= 2 else 3000
    diver = replace(seal, from_ms=from_ms, until_ms=from_ms + up_ms)
    return replace(progress, targets=tuple(diver if other.id == seal.id else other for other in progress.targets))


class SealsPinball(Pinball):
    table = SealSplash()
