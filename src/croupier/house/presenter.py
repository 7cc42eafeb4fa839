"""Builds the status that a player is shown."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from msgspec.structs import replace

from croupier.core.game import Offer
from croupier.core.scene import Button, Panel, Scene, Text
from croupier.core.things import COIN_ASSET, LOOSE_COINS
from croupier.core.words import Say, Words
from croupier.house.amounts import write_amount
from croupier.house.player import Player
from croupier.house.record import stake_amount
from croupier.house.screens import Screen
from croupier.house.status import RoundStatus, Status
from croupier.house.table import VERDICT_MS

if TYPE_CHECKING:
    from croupier.house.house import House
    from croupier.house.round import Round

log = logging.getLogger(__name__)

CALLED_OFF = Scene(60, (Text("void", 50, 30, Say("house.called-off"), 6, "muted"),), Panel(Say("house.called-off")))
LEAVE_BUTTON = Button(Say("house.leave"), command="/leave")
AGAIN_BUTTON = Button(Say("house.again"), command="/again", look="accent")
CHANGE_BUTTON = Button(Say("house.change-bet"), command="/changebet")
# The same objects every time, so that a front encodes each once.
ONLY_LEAVE = (LEAVE_BUTTON,)
AGAIN_OR_LEAVE = (AGAIN_BUTTON, LEAVE_BUTTON)
AGAIN_CHANGE_OR_LEAVE = (AGAIN_BUTTON, CHANGE_BUTTON, LEAVE_BUTTON)
PRACTICE = Say("house.heading.practice")


class SeatWording:
    """The stakes and names of a round as they stood when its status was built."""

    __slots__ = ("_round", "_seat", "_stakes")

    def __init__(self, round: Round, seat: int | None) -> None:
        self._round = round
        self._seat = seat or 0
        self._stakes = round.record.seats[self._seat].stakes if round.record.seats else {}

    def worth(self, numerator: int, denominator: int, stake: str, seat: int | None) -> Words:
        record = self._round.record
        stakes = self._stakes if seat is None or seat == self._seat else record.seats[seat].stakes
        return self._round.house.bank.number(record.asset, stakes.get(stake, 0) * numerator // denominator)

    def seat_name(self, seat: int) -> Words:
        return self._round.seat_name(seat) if seat < len(self._round.record.seats) else ""


def status_of(house: House, player: Player) -> Status:
    """Takes the player's waiting messages and title with it."""
    own = player.round or player.last
    watched = player.watching.shown() if player.watching else None
    round_status = _round_status(own, player) if own else None
    is_own = watched is own and (player.round is not None or player.shows_last)
    watching = _round_status(watched, None) if watched and not is_own else None
    decimals, balances = house.settings.decimals, player.balances
    messages, title, player.title = tuple(player.messages) if player.messages else (), player.title, None
    if messages:
        player.messages.clear()
    return Status(
        sent_ms=house.clock.now(),
        balances={id: write_amount(balances.get(id, 0), places) for id, places in decimals.items()},
        things=_things(player),
        messages=messages,
        round=round_status,
        watching=watching,
        screen=_screen(player),
        screen_serial=player.screen_serial,
        next_seed_hash=player.next_seed_hash,
        title=title,
    )


def spectator_status(round: Round) -> RoundStatus:
    return _round_status(round, None)


def _things(player: Player) -> dict[str, int]:
    things = {asset: count for asset, count in player.balances.items() if count and " " in asset}
    if loose := player.notes.get(LOOSE_COINS):
        things[COIN_ASSET] = loose
    return things


def _screen(player: Player) -> Screen | None:
    try:
        return player.screen() if player.screen else None
    except Exception:
        log.exception("A screen could not be drawn")
        player.screen = None
        return None


def _round_status(round: Round, player: Player | None) -> RoundStatus:
    record, table = round.record, round.table
    seat = round.seats.get(player.id) if player else None
    mine = None if seat is None else record.seats[seat]
    is_active = player is not None and player.round is round
    drawn = (table and table.stands_in_for(round)) or round
    drawn_seat = seat if drawn is round and mine and (round.is_over or not mine.left) else None
    scene, offers = _draw(drawn, drawn_seat, player if is_active else None)
    if drawn is not round and round.entry.listing.seating == "live":  # the bet is placed, for the spin after this one
        scene = replace(scene, panel=replace(scene.panel, status=Say("house.next-spin"), buttons=()))
    is_match = round.entry.listing.seating == "match"
    is_over = round.is_over or bool(is_match and mine and mine.left)
    staked, paid = (mine.staked, mine.paid) if mine else (0, 0)
    status = RoundStatus(  # these by position, as Python would pass so many keywords through a dict
        round.id,
        record.game,
        is_over,
        offers,
        write_amount(staked, record.decimals),
        write_amount(paid, record.decimals),
        scene,
        SeatWording(drawn, drawn_seat),
        drawn.now(),
        round.seed_hash,
        "" if " " in record.asset else record.asset,
        _heading(round, staked),
        seat,
        paused=record.paused,
        waiting=record.setup is None and not is_over,
        shown=player is None or is_active or player.shows_last,
        table=table.placement if table else "",
        # A round's clock goes back to 0 at its start, so the wait before it is a scene of its own.
        scene_id=f"{drawn.id}-waiting" if drawn.record.setup is None else "" if drawn is round else drawn.id,
        pausable=is_active and not table and round.can_pause(),
        rtp=_return_of(round),
    )
    return _with_ending(status, round, player) if is_over else status


def _with_ending(status: RoundStatus, round: Round, player: Player | None) -> RoundStatus:
    again, ended_ms = round.house.settings.again, round.record.clock_ms
    shown_ms = VERDICT_MS if round.entry.listing.seating == "match" else again.delay + again.timeout
    after = _after(round, player) if player and round.is_over else ()
    return replace(status, after=after, after_ms=ended_ms + again.delay, leave_ms=ended_ms + shown_ms)


def _draw(round: Round, seat: int | None, mover: Player | None) -> tuple[Scene, tuple[str, ...]]:
    game, play = round.entry.game, round.play
    try:
        if round.record.ending == "void" or (play is None and round.is_over):
            return CALLED_OFF, ()
        if play is None:
            return round.table.waiting_scene(round, seat) if round.table else CALLED_OFF, ()
        view = play.view(seat)
        scene = round.scenes.draw(game, play.state, view) if round.scenes else game.draw(view)
        if mover is None or seat is None or play.over:
            return scene, ()
        offers = [
            offer.move
            for offer in play.offers(seat)
            if (offer.stake is None and not offer.needs) or _can_afford(round, seat, mover, offer)
        ]
        return scene, tuple(offers)
    except Exception:
        round.fail()
        return CALLED_OFF, ()


def _return_of(round: Round) -> float | None:
    try:
        return round.entry.round_return(round.record.setup, round.play.state if round.play else None)
    except Exception:
        round.fail()
        return None


def _can_afford(round: Round, seat: int, player: Player, offer: Offer) -> bool:
    record = round.record
    amount = stake_amount(record, seat, offer.stake) if offer.stake else 0
    return bool(player.balance(record.asset) >= max(amount, offer.needs * 10**record.decimals))


def _heading(round: Round, staked: int) -> Words:
    record, bank = round.record, round.house.bank
    if record.practice:
        return PRACTICE
    if round.entry.listing.seating == "match":
        return bank.say("house.heading.pot", record.asset, sum(seat.staked for seat in record.seats))
    return bank.say("house.heading.stake", record.asset, staked) if staked else ""


def _after(round: Round, player: Player) -> tuple[Button, ...]:
    if round.table and (buttons := round.table.after(round, player)):
        return (*buttons, LEAVE_BUTTON)
    seat = round.seats.get(player.id)
    if seat is None or not round.record.seats[seat].again or not round.house.settings.again.enabled:
        return ONLY_LEAVE
    return AGAIN_CHANGE_OR_LEAVE if round.entry.asks_options else AGAIN_OR_LEAVE
