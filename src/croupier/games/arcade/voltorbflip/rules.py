from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from croupier.core.chance import Chance
from croupier.core.game import Game, Move, Ms, Offer, Payout, Prize, Seat, Setup, Traits
from croupier.core.memo import remembered
from croupier.core.scene import Art, Fact, Scene
from croupier.games.arcade.voltorbflip import art, board
from croupier.games.arcade.voltorbflip.run import CELLS, LEVELS, REVEAL_MS, ZAPPER, Flip, Progress, Run, clues_of, deal
from croupier.games.arcade.voltorbflip.settings import ThunderFlipSettings
from croupier.kit import arcade
from croupier.kit.arcade import Seen


class ThunderFlip(Game[ThunderFlipSettings, Run, Seen[Progress]]):
    state_type = Run
    traits = Traits(facts=("best",))

    def top_payout(self, setup: Setup, stakes: Mapping[str, int], coin: int) -> int:
        return coin * sum(max(mix.worth for mix in level) for level in LEVELS)

    def pays(self) -> Sequence[Fact]:
        return board.PAYS

    def art(self) -> Mapping[str, Art]:
        return art.pictures()

    def start(self, setup: Setup, chance: Chance) -> Run:
        return Run(Progress(best=arcade.best_score(setup)))

    def play(self, state: Run, seat: Seat, move: Move, now: Ms, chance: Chance) -> Run:
        progress = state.progress
        if move.verb in (arcade.START, "continue"):
            level = progress.level + 1
            cards = deal(level, chance)
            return Run(
                Progress("playing", level, progress.bank, best=progress.best, clues=clues_of(cards), dealt_ms=now),
                cards,
            )
        if move.verb == "flip":
            progress = _flipped(state, move.number, now)
        elif move.verb == "pencil":
            progress = replace(progress, pencil=move.number if move.arg else None)
        elif move.verb == "note":
            notes = list(progress.notes)
            notes[move.number] ^= 1 << (progress.pencil or 0)
            progress = replace(progress, notes=tuple(notes))
        else:
            return _ended(state, now)
        return replace(state, progress=progress)

    def wake_at(self, state: Run) -> Ms | None:
        return state.progress.changed_ms + REVEAL_MS if state.progress.phase in ("zapped", "topped") else None

    def wake(self, state: Run, now: Ms, chance: Chance) -> Run:
        return _ended(state, now)

    def can_pause(self, state: Run) -> bool:
        return state.progress.phase in ("playing", "cleared")

    def leave(self, state: Run, seat: Seat, now: Ms, chance: Chance) -> Run:
        """A run pauses when its player leaves, so this is only reached where it cannot be kept."""
        return state if self.over(state) else _ended(state, now)

    def over(self, state: Run) -> bool:
        return state.progress.phase == "over"

    def payouts(self, state: Run) -> Sequence[Payout]:
        return arcade.coins_won(state.progress.prize)

    def banked(self, state: Run) -> Sequence[Prize]:
        return arcade.coins_won(state.progress.bank)

    def score(self, state: Run) -> int | None:
        return state.progress.prize if state.progress.level else None

    def view(self, state: Run, seat: Seat | None) -> Seen[Progress]:
        return Seen(state.progress, seat is not None)

    def secrets(self, state: Run, seat: Seat | None) -> Sequence[str]:
        return ("cards",)

    def offers(self, view: Seen[Progress]) -> Sequence[Offer]:
        progress = view.state
        if not view.playing or progress.phase in ("zapped", "topped", "over"):
            return ()
        if progress.phase == "title":
            return (arcade.start_offer(self.config.coin_to_play),)
        if progress.phase == "cleared":
            return (Offer("continue"), Offer("cashout"))
        presses, tools = _presses(progress.pencil), _tools(progress.pencil)
        return [*(presses[cell] for cell in progress.hidden()), *tools]

    def draw(self, view: Seen[Progress]) -> Scene:
        return board.draw(view.state, self.config)


@remembered
def _presses(pencil: int | None) -> tuple[Offer, ...]:
    return tuple(Offer(board.press(pencil, cell)) for cell in CELLS)


@remembered
def _tools(pencil: int | None) -> tuple[Offer, ...]:
    return tuple(Offer(board.tool(kind)) for kind in board.TOOLS if kind != pencil)


def _flipped(run: Run, cell: int, now: Ms) -> Progress:
    progress = replace(run.progress, flips=(*run.progress.flips, Flip(cell, run.cards[cell], now)), changed_ms=now)
    if run.cards[cell] == ZAPPER:
        return replace(progress, phase="zapped", bank=0, shown=run.cards)
    if any(run.cards[other] > 1 for other in progress.hidden()):
        return progress
    progress = replace(progress, bank=progress.bank + progress.worth, shown=run.cards)
    return replace(progress, phase="topped" if progress.level == len(LEVELS) else "cleared")


def _ended(run: Run, now: Ms) -> Run:
    """The bank is paid only between boards."""
    prize = 0 if run.progress.phase == "playing" else run.progress.bank
    return replace(run, progress=replace(run.progress, phase="over", bank=0, prize=prize, changed_ms=now))
