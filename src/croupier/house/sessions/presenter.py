"""Builds the status that a player is shown. It changes no round."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from croupier.core.assets import is_thing
from croupier.core.game import MAIN, Offer, Range, Setup
from croupier.core.playthrough import Playthrough
from croupier.core.scene import Button, Scene
from croupier.core.words import Joined, Say, Words
from croupier.house.base.amounts import write_amount
from croupier.house.base.assets import EVENT_CHIPS, EVENT_DECIMALS, Assets
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.screens import Screen
from croupier.house.base.status import LaterScene, RoundStatus, RunPanel, Status, Wallet
from croupier.house.money.record import SeatRecord, stake_amount
from croupier.house.players.player import Player
from croupier.house.rounds.places import NOWHERE, Place, Places
from croupier.house.rounds.round import Round, SeatCopies, Table
from croupier.house.rounds.seating import Seatings
from croupier.house.sessions.called_off import CALLED_OFF, called_off_scene
from croupier.house.sessions.drawn_scenes import VIEWS_OF_A_TABLE, scene_of, scene_of_step

log = logging.getLogger(__name__)

RUN_SHOWN_MS = 60_000  # the hall leaves the board up between the rounds of a run
PLAYED_FOR = Say("notice.played-for")
LEAVE_BUTTON = Button(Say("house.leave"), command="/leave")
AGAIN_BUTTON = Button(Say("house.again"), command="/again", look="accent")
CHANGE_BUTTON = Button(Say("house.change-bet"), command="/changebet")
ONLY_LEAVE = (LEAVE_BUTTON,)
AGAIN_OR_LEAVE = (AGAIN_BUTTON, LEAVE_BUTTON)
AGAIN_CHANGE_OR_LEAVE = (AGAIN_BUTTON, CHANGE_BUTTON, LEAVE_BUTTON)


class CannotDraw(Exception):
    """A game threw while its open round was being shown. The cause is what it threw."""

    def __init__(self, round: Round) -> None:
        self.round = round


class SeatWording(Struct, frozen=True, gc=False):
    """The stakes and names of a round as they stood when its status was built. Equal ones word a scene alike."""

    assets: Assets
    asset: str
    seats: SeatCopies
    seat: int

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        seat = self.seat if seat is None else seat
        _, stakes, max_win = self.seats[seat] if seat < len(self.seats) else ("", {}, 0)
        amount = stakes.get(stake, 0) * numerator // denominator
        return self.assets.number(self.asset, min(amount, max_win) if max_win else amount)

    def seat_name(self, seat: int) -> Words:
        return self.seats[seat][0] if seat < len(self.seats) else ""


class Presenter:
    def __init__(self, config: CurrentConfig, clock: Clock, assets: Assets, places: Places, seatings: Seatings) -> None:
        self._config = config
        self._clock = clock
        self._assets = assets
        self._places = places
        self._seatings = seatings
        # In the bag, though no asset of the ledger. They are asked again when a balance or a note has changed.
        self.more_things: list[Callable[[Player], Mapping[str, int]]] = []

    def draw_ahead(self, players: Iterable[Player]) -> Iterable[Player]:
        """Draw the players' own boards for the statuses that follow. Returns the players in the order drawn.

        Boards of one game and stage go together, since the interpreter is quicker at what it has just done.
        """
        ordered = []
        boards: defaultdict[object, list[tuple[Player, Round, Playthrough]]] = defaultdict(list)
        for player in players:
            place = self._places.of(player)
            round = place.round or place.last
            if round and (play := round.play) and len(round.players) < VIEWS_OF_A_TABLE:
                boards[round.entry, play.over, not play.now, play.wake_at() is None].append((player, round, play))
            else:
                ordered.append(player)
        for player, round, play in chain.from_iterable(boards.values()):
            ordered.append(player)
            try:
                for step in round.steps:
                    scene_of_step(play.game, step)
                scene_of(round, play, round.seats.get(player.id))
            except Exception:  # the status meets the same fault, and has the round refunded
                pass
        return ordered

    def status_of(self, player: Player) -> Status:
        """The player's whole status. It takes their waiting messages and title with it."""
        place = self._places.of(player)
        own = place.round or place.last
        round_status = self._round_status(own, player, place) if own else None
        if (wallet := player.wallet) is None or wallet.edition != self._config.edition:
            wallet = player.wallet = self._wallet(player)
        watching = self._watched_status(place.watching, place) if place.watching else None
        messages, title, player.title = tuple(player.messages) if player.messages else (), player.title, None
        if messages:
            player.messages.clear()
        return Status(
            self._clock.now(),
            wallet.balances,
            wallet.things,
            messages,
            round_status,
            watching,
            _screen(player, player.screen) if player.screen else None,
            player.screen_serial,
            player.next_seed_hash,
            title,
            seat=place.table.seat_status(player) if place.table else None,
            turbo=player.has_turbo_on,
            run=player.run_panel or player.ended_run,
        )

    def spectator_status(self, round: Round) -> RoundStatus:
        return self._round_status(round, None, NOWHERE)

    def _wallet(self, player: Player) -> Wallet:
        decimals = self._config.settings.decimals
        if player.event_games:
            decimals = decimals | {EVENT_CHIPS: EVENT_DECIMALS}
        balances, things = {}, {}
        for id, places in decimals.items():
            balances[id] = write_amount(player.funds(id), places)
        for asset, count in player.balances.items():
            if count and asset not in decimals and is_thing(asset):
                things[asset] = count
        for more in self.more_things:
            things.update(more(player))
        return Wallet(self._config.edition, balances, things)

    def _watched_status(self, table: Table, place: Place) -> RoundStatus | None:
        """None while the table shows the player's own round."""
        round = table.shown()
        is_own = round is (place.round or place.last) and (place.round is not None or place.shows_last)
        return self.spectator_status(round) if round and not is_own else None

    def _round_status(self, round: Round, player: Player | None, place: Place) -> RoundStatus:
        """A round as one of its players sees it, or with None as a watcher does."""
        record, table, seating = round.record, round.table, self._seatings.of(round)
        seat = round.seats.get(player.id) if player else None
        mover = player if place.round is round else None
        drawn = (table and table.stands_in_for(round)) or round
        has_left = seat is not None and record.seats[seat].left and not round.is_over
        drawn_seat = seat if drawn is round and not has_left else None
        scene, offers, ranges = self._draw(drawn, drawn_seat, mover)
        status = replace(
            self._outline(round, seat, player or round),
            offers=offers,
            scene=scene,
            now_ms=drawn.now(),
            paused=record.paused,
            shown=mover is not None or player is None or place.shows_last,
            pausable=mover is not None and round.can_pause() and seating.owner(round) is mover,
            ranges=ranges,
            leave_warning=seating.leave_warning(round, mover) if mover else "",
            rush_ms=round.rush_ms,
            betting_hash=table.betting_hash() if table else "",
            has_moves=bool(record.journal),
            step_ms=drawn.play.now if drawn.play else 0,
        )
        if drawn_seat != seat or drawn is not round:
            status = replace(status, seating=SeatWording(self._assets, drawn.record.asset, drawn.seat_copies(), 0))
        if table and drawn is not round:
            status = replace(status, scene=table.as_stand_in(scene), scene_id=_waiting_id(drawn) or drawn.id)
        if round.steps and mover:
            status = _with_steps(status, round)
        if player and player.run_panel:
            return _with_run(status, player.run_panel)
        if not round.is_over:
            return status
        after = self._after(round, player) if player else ()
        after_ms = record.clock_ms + seating.again_delay_ms(round)
        return replace(status, after=after, after_ms=after_ms, leave_ms=record.clock_ms + seating.result_shown_ms())

    def _outline(self, round: Round, seat: int | None, keeper: Player | Round) -> RoundStatus:
        """The part of a seat's status that lasts until money moves, the bet changes, or the round starts or ends."""
        record, seats = round.record, round.seat_copies()
        entry = round.entry
        bet = _bet_of(round, seat) if entry.has_board_bets else None
        basis = (
            record.id, seat, record.transfers, seats, record.setup, record.ending, bet, entry, entry.figures,
            self._config.edition,
        )  # fmt: skip
        if (known := keeper.outline) and known[0] == basis:
            return known[1]
        mine = None if seat is None else record.seats[seat]
        outline = RoundStatus(
            round.id,
            record.game,
            over=round.is_over,
            offers=(),
            staked=write_amount(mine.staked if mine else 0, record.decimals),
            paid=write_amount(mine.paid if mine else 0, record.decimals),
            scene=CALLED_OFF,
            seating=SeatWording(self._assets, record.asset, seats, seat or 0),
            now_ms=0,
            seed_hash=round.seed_hash,
            currency="" if is_thing(record.asset) else record.asset,
            heading=self._heading(round, mine),
            seat=seat,
            waiting=record.setup is None and not round.is_over,
            table=round.table.placement if round.table else "",
            scene_id=_waiting_id(round),
            rtp=None if mine and mine.max_win else _return_of(round, mine, bet),
            entry=entry,
        )
        keeper.outline = basis, outline
        return outline

    def _heading(self, round: Round, seat: SeatRecord | None) -> Words:
        """Where a win is capped, it names the cap. Such a round shows no return, since the cap lowers it."""
        if not (seat and seat.max_win):
            return self._seatings.of(round).heading(round, seat)
        stake, cap = (self._assets.words(round.record.asset, amount) for amount in (seat.staked, seat.max_win))
        return Say("limits.heading", stake=stake, cap=cap)

    def _draw(
        self, round: Round, seat: int | None, mover: Player | None
    ) -> tuple[Scene, tuple[str, ...], tuple[Range, ...]]:
        """The scene, and what the mover can play and afford."""
        play = round.play
        try:
            if round.record.ending == "void" or (play is None and round.is_over):
                return called_off_scene(self._assets, round, seat), (), ()
            if play is None:
                return round.table.waiting_scene(round, seat) if round.table else CALLED_OFF, (), ()
            scene = scene_of(round, play, seat)
            if seat in play.played_for:
                scene = replace(scene, panel=replace(scene.panel, status=Joined(PLAYED_FOR, scene.panel.status)))
            if mover is None or seat is None or play.over:
                return scene, (), ()
            offers = [
                offer.move
                for offer in play.offers(seat)
                if (offer.stake is None and not offer.needs) or _can_afford(round, seat, mover, offer)
            ]
            return scene, tuple(offers), tuple(play.ranges(seat)) if round.entry.has_ranges else ()
        except Exception as error:
            _give_up(round, error)
            return CALLED_OFF, (), ()

    def _after(self, round: Round, player: Player) -> tuple[Button, ...]:
        if round.table and (buttons := round.table.after(round, player)):
            return (*buttons, LEAVE_BUTTON)
        seat = round.seats.get(player.id)
        if seat is None or not round.record.seats[seat].can_repeat or not self._config.settings.again.enabled:
            return ONLY_LEAVE
        return AGAIN_CHANGE_OR_LEAVE if round.entry.asks_options else AGAIN_OR_LEAVE


def _waiting_id(round: Round) -> str:
    """A round's clock goes back to 0 at its start, so the wait before it is a scene of its own."""
    return f"{round.id}-waiting" if round.record.setup is None else ""


def _with_steps(status: RoundStatus, round: Round) -> RoundStatus:
    """A reveal that has been played ahead shows the step that is due, and brings those that follow."""
    try:
        steps = [LaterScene(step.at_ms, scene_of_step(round.entry.game, step)) for step in round.steps]
    except Exception as error:
        raise CannotDraw(round) from error
    while len(steps) > 1 and steps[1].at_ms <= status.now_ms:
        del steps[0]
    return replace(status, scene=steps[0].scene, step_ms=steps[0].at_ms, later=tuple(steps[1:]))


def _with_run(status: RoundStatus, run: RunPanel) -> RoundStatus:
    """A round of an automatic run shows the run's result, and has one button: to stop it."""
    buttons, after = ((), (run.stop,)) if status.over else ((run.stop,), ())

    def with_panel(scene: Scene) -> Scene:
        return replace(scene, panel=replace(scene.panel, buttons=buttons, facts=(*run.facts, *scene.panel.facts)))

    later = tuple(LaterScene(step.at_ms, with_panel(step.scene)) for step in status.later)
    scene, leave_ms = with_panel(status.scene), status.now_ms + RUN_SHOWN_MS
    return replace(status, scene=scene, later=later, after=after, leave_ms=leave_ms)


def _screen(player: Player, draw: Callable[[], Screen]) -> Screen | None:
    try:
        return draw()
    except Exception:
        log.exception("A screen could not be drawn")
        player.screen = None
        return None


def _bet_of(round: Round, seat: int | None) -> str | None:
    """The bet that has been made on the board, in a game that has such."""
    try:
        return round.entry.game.bet(round.play.state_for(seat)) if round.play else None
    except Exception as error:
        _give_up(round, error)
        return ""


def _return_of(round: Round, mine: SeatRecord | None, bet: str | None) -> float | None:
    try:
        slip, setup = mine.slip if mine else None, round.record.setup
        if slip and round.entry.felt:
            return round.entry.slip_return(slip.options, slip.stakes, bet)
        if slip and round.table:  # at a live table each seat has options of its own
            setup = Setup(slip.options)
        return round.entry.round_return(setup, bet, mine.stakes.get(MAIN, 0) if mine else 0)
    except Exception as error:
        _give_up(round, error)
        return None


def _give_up(round: Round, error: Exception) -> None:
    """An open round that cannot be shown has to be refunded. A finished one has been paid, and stays so."""
    if not round.is_over:
        raise CannotDraw(round) from error
    log.error("Round %s of %s cannot be shown", round.id, round.entry.id, exc_info=error)


def _can_afford(round: Round, seat: int, player: Player, offer: Offer) -> bool:
    record = round.record
    amount = stake_amount(record, seat, offer.stake) if offer.stake else 0
    return player.may_afford(record.asset, max(amount, offer.needs * 10**record.decimals))
