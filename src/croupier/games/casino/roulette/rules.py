from collections.abc import Mapping, Sequence
from fractions import Fraction

from croupier.core.chance import Chance
from croupier.core.game import Ms, Setup
from croupier.core.options import Option
from croupier.core.scene import Art, Fact, Panel, Scene
from croupier.core.words import Say, Words
from croupier.games.casino.roulette.settings import RouletteSettings
from croupier.kit.art import cover, placed
from croupier.kit.oneshot import OneShot, ShotView
from croupier.kit.roulette import art, bets, table
from croupier.kit.showing import result_cue


class Roulette(OneShot[RouletteSettings]):
    def options(self) -> Sequence[Option]:
        return (table.bet_option(self.config.board),)

    def top_multiple(self, setup: Setup) -> Fraction:
        return bets.price(setup.options["bet"])

    def pays(self) -> Sequence[Fact]:
        return bets.pay_table()

    def art(self) -> Mapping[str, Art]:
        rotor = art.rotor(self.config.board).svg
        wheel = (placed(art.BOWL, 215, 190, 345), placed(rotor, 215, 190, 288, -20), placed(art.BALL, 198, 92, 18))
        lobby = cover("#1fae6f", "#073a29", *wheel, placed(art.chip("#f5a50b"), 50, 245, 84))
        return {**art.pictures(self.config.board), "roulette/cover": lobby}

    def roll(self, pick: str, chance: Chance) -> tuple[int, int]:
        return bets.spin(chance, self.config.near_miss)

    def multiple(self, pick: str, result: int) -> Fraction:
        return bets.multiple(pick, result)

    def motion_ms(self, pick: str) -> Ms:
        return self.config.spin

    def draw(self, view: ShotView) -> Scene:
        shot, look = view.shot, self.config.board
        last = int(shot.recent[0]) if shot.recent else 0
        nodes, cues = table.wheel(last, table.Spin(shot.result, shot.flourish, shot.began_ms), self.config)
        nodes += table.cloth(shot.pick, [int(mark) for mark in self.marks(shot)], look)
        status: Words = Say("roulette-table.spinning")
        if view.multiple is not None:
            nodes += table.verdict(shot.result, view.multiple, shot.ends_ms, look)
            cues.append(result_cue(view.multiple, shot.ends_ms, self.config.sounds))
            status = table.verdict_words(shot.result, view.multiple)
        nodes.append(table.chip(shot.pick, mine=True))
        return Scene(table.HEIGHT, tuple(nodes), Panel(status, facts=bets.bet_facts(shot.pick)), tuple(cues))
