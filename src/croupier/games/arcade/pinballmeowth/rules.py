from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from croupier.core.game import Ms
from croupier.core.scene import Art
from croupier.core.words import Say, Words
from croupier.games.arcade.pinballmeowth import art
from croupier.kit.pinball.layout import Layout, fixed
from croupier.kit.pinball.rules import Pinball
from croupier.kit.pinball.table import GOAL, Dice, Kind, PointsTable, Progress, Target

MAX_JEWELS = 6
JEWELS_PER_HIT = 3
JEWEL_LANDS_MS, JEWEL_LASTS_MS = 300, 10_000
SPOTS = tuple((fixed(x), fixed(y)) for x, y in art.SPOTS)


class Bandit(PointsTable):
    id = "pinballmeowth"
    layout = Layout(corner=20, bumpers=((22, 42), (78, 42)))
    kinds: ClassVar[Mapping[str, Kind]] = {"bandit": Kind(6.2), "jewel": Kind(3.2, solid=False, blinks=True)}
    coins_per_point = 3
    glow = "#ffd23f"

    def opening(self, dice: Dice) -> Progress:
        bandit = Target(0, "bandit", fixed(50), fixed(29), sway=fixed(19), lap_ms=7000, head_start_ms=1750)
        return Progress((bandit,))

    def hit(self, progress: Progress, target: Target, at_ms: Ms, dice: Dice) -> Progress:
        if target.kind == "bandit":
            return _dropping(progress, target, at_ms, dice)
        streak = min(progress.streak + 1, MAX_JEWELS)
        points = min(GOAL, progress.points + streak)
        progress = replace(progress, targets=progress.without(target), streak=streak, points=points)
        return replace(progress, ending="cleared") if points == GOAL else progress

    def expire(self, progress: Progress, target: Target, at_ms: Ms, dice: Dice) -> Progress:
        return replace(progress, targets=progress.without(target))

    def task(self, progress: Progress) -> Words:
        if len(progress.targets) == 1:
            return Say("pinballmeowth.hit")
        return Say("pinballmeowth.collect", points=min(progress.streak + 1, MAX_JEWELS))

    def art(self) -> Mapping[str, Art]:
        return art.pictures(self)


def _dropping(progress: Progress, bandit: Target, at_ms: Ms, dice: Dice) -> Progress:
    taken = {(target.x, target.y) for target in progress.targets if target.kind == "jewel"}
    spots = dice.sample((spot for spot in SPOTS if spot not in taken), min(JEWELS_PER_HIT, MAX_JEWELS - len(taken)))
    lands_ms, sack = at_ms + JEWEL_LANDS_MS, (bandit.x_at(at_ms), bandit.y)
    jewels = tuple(
        Target(1 + SPOTS.index(spot), "jewel", *spot, lands_ms, lands_ms + JEWEL_LASTS_MS, thrown_from=sack)
        for spot in spots
    )
    return replace(progress, targets=progress.targets + jewels, streak=0) if jewels else progress


class BanditPinball(Pinball):
    table = Bandit()
