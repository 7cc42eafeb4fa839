"""Puts a board in front of a player whenever their status has one, and turns what they do at it into moves."""

from croupier.core.playthrough import LEAVE
from croupier.core.scene import Button, Control
from croupier.core.words import Say, Words
from croupier.house.arcade.showing import few_coins
from croupier.house.cardtables.table import CardTable
from croupier.house.catalogue import GameEntry
from croupier.house.matches.match import Match
from croupier.house.screens import Entry, Screen
from croupier.house.settings import COINS
from croupier.house.status import Request, RoundStatus, Status
from croupier.minecraft.hall.crowd import THRONG
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.board import Board
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.plane import direction
from croupier.minecraft.play.seat import guide
from croupier.minecraft.play.seat.catcher import Catcher
from croupier.minecraft.play.seat.chair import Chair
from croupier.minecraft.play.seat.choosing import on_the_board
from croupier.minecraft.play.seat.room import Room
from croupier.minecraft.play.seat.signals import Countdown, Cues
from croupier.minecraft.play.seat.steering import Steering
from croupier.minecraft.play.seat.venue import Venue
from croupier.minecraft.protocol.events import Keys

CLIENT_TICK_MS = 50  # a picture waits half of one to be drawn, and a key half of one to be sent
SECOND_SNEAK_MS = 3000
ALWAYS_ALLOWED = frozenset(("leave", "close", "hint", "fair", "seed", "help", "table", "play", "again", "changebet"))


class Sitting:
    def __init__(self, attendee: Attendee) -> None:
        self.status: Status | None = None
        self.round: RoundStatus | None = None
        self.venue: Venue | None = None
        self.board: Board | None = None
        self._attendee = attendee
        self._buttons: tuple[Button, ...] | None = None
        self._guides: list[Canvas] = []
        self._catcher: Catcher | None = None
        self._countdown, self._cues, self._steering = Countdown(attendee), Cues(attendee), Steering()
        self._seen_status: Status | None = None
        self._steers = False
        self._ticks = attendee.visitor.entity  # so that not everyone paints on the same tick
        self._warned_ms: int | None = None
        self._has_walked_off = False

    @property
    def is_playing(self) -> bool:
        """In a round of their own that has begun, other than at a card table."""
        round, table = self.round, self._attendee.player.table
        is_free = isinstance(table, CardTable) or (isinstance(table, Match) and table.is_waiting)
        return bool(self.board and round and round.seat is not None and not round.over and not is_free)

    def tick(self) -> None:
        if self.status is None or (self.round is None and self.status is self._seen_status):
            return
        self._seen_status = self.status
        passed_ms = self._attendee.house.clock.now() - self.status.sent_ms
        round, buttons = on_the_board(self.status, passed_ms, self._attendee.player.table is not None) or (None, ())
        now_ms = round.now_ms + passed_ms if round else 0
        self._countdown.show(round, now_ms)
        self._find_venue(round)
        visitor = self._attendee.visitor
        if round is None or self.venue is None:
            self.round, visitor.is_steering = round, False
            return
        board = self._board_for(round, self.venue)
        if is_new := round is not self.round or buttons != self._buttons:
            self.round, self._buttons = round, buttons
            board.show(round, buttons, self._balance(self.status, round), is_player=not self._only_watches(round))
            self._steers |= any(control.pad for control in round.scene.panel.controls) and round.seat is not None
        self._hold(self.venue)
        own = self._attendee.player.round
        visitor.is_steering = self._steers and own is not None and bool(own.record.journal)  # past the title screen
        if self.board:
            self._cues.play(round, now_ms, board)
            self._ticks += 1
            # In a throng, each picture is left to glide for its whole time. Those who steer get every one.
            if is_new or visitor.is_steering or len(self._attendee.hall.visitors) <= THRONG or self._ticks % 2:
                board.paint(now_ms)
            if board.aim(visitor.eye, direction(*visitor.place[3:])):
                self._attendee.play(self._attendee.settings.theme.hover_sound)
            visitor.send(board.canvas.take())

    def click(self, is_left: bool) -> None:
        attendee, round = self._attendee, self.round
        if self.board is None or round is None:
            return
        spot, _ = self.board.spot_at(attendee.visitor.eye, direction(*attendee.visitor.place[3:]))
        table = attendee.player.table
        if spot:
            attendee.play(attendee.settings.theme.press_sound)
            self._send(spot.move, round)
        elif move := self._steering.move_for_click(is_left, round.scene.panel.controls):
            self._send(move, round)
        elif isinstance(table, Match) and table.is_waiting and table.host is attendee.player and not is_left:
            attendee.run(f"/table {table.placement}")
        elif isinstance(table, CardTable) and not table.in_play and not is_left:
            attendee.run("/bj bet")

    def press(self, keys: Keys) -> None:
        round = self.round if self.board else None
        controls = round.scene.panel.controls if round else ()
        if round and round.over and self._steers:  # the hand is on the keys already
            again = (button for button in self._buttons or () if button.look == "accent")
            controls = tuple(Control("", button.label, button.command, ("jump",)) for button in again)
        for move in self._steering.moves_for_keys(keys, controls):
            if round:
                self._send(move, round)

    def sneak(self) -> None:
        attendee, table = self._attendee, self._attendee.player.table
        if isinstance(table, CardTable) and isinstance(self.venue, Chair):
            now_ms, warning = attendee.house.clock.now(), table.leave_warning(attendee.player)
            if warning and (self._warned_ms is None or now_ms - self._warned_ms > SECOND_SNEAK_MS):
                self._warned_ms = now_ms
                attendee.tell(Say("play.sneak-again", warning=warning))
            else:
                attendee.run("/leave")
        elif isinstance(self.venue, Chair):
            if not self.is_playing:
                attendee.run("/leave")
        elif attendee.visitor.seat is not None:
            self.ask_to_leave()

    def ask_to_leave(self) -> None:
        """Only if that could cost something."""
        attendee, round, table = self._attendee, self.round, self._attendee.player.table
        warning: Words | None = None
        if isinstance(table, CardTable):
            warning = table.leave_warning(attendee.player)
        elif isinstance(table, Match):
            warning = None if table.is_waiting else Say("play.leave.match")
        elif (own := attendee.player.round) and own.record.transfers:
            warning = Say("play.leave.pause" if own.is_solo and own.can_pause() else "play.leave.round")
        if warning is None or round is None:
            attendee.run("/leave")
            return
        answers = (
            Entry(Say("house.leave"), "/leave", item="minecraft:red_dye", look="lose"),
            Entry(Say("play.leave.stay"), "/close", item="minecraft:lime_dye", look="accent"),
        )
        attendee.house.show(attendee.player, Screen("leave", "dialog", Say("play.leave.title"), (warning,), answers))

    def objection(self, line: str) -> Words | None:
        """Why a typed command is blocked."""
        attendee, round = self._attendee, self.round
        name = line[1:].strip().partition(" ")[0].lower()
        if round is None or not self.is_playing or name in (*ALWAYS_ALLOWED, *attendee.settings.arena.allowed_commands):
            return None
        entry = attendee.house.catalogue[round.game]
        first = entry.command.split()[0]
        command, own = attendee.house.commands.find(name), attendee.house.commands.find(first[1:])
        if name in entry.command_names or (command and own and name in own.names):
            return None
        return Say("play.blocked", command=f"{first} leave" if entry.command_names else "/leave")

    def redraw(self) -> None:
        """The next tick draws the board anew."""
        for canvas in (*self._guides, *([self.board.canvas] if self.board else [])):
            self._attendee.send(canvas.take() + canvas.removal())
        self.board, self._guides, self._buttons = None, [], None

    def _find_venue(self, round: RoundStatus | None) -> None:
        attendee, table = self._attendee, self._attendee.player.table
        if round is None or (isinstance(table, Match) and table.is_waiting and not table.placement):
            self._leave_venue()
            return
        venue, placement = self.venue, attendee.house.floor.placements.get(round.table)
        chair = round.seat if placement and placement.kind == "table" else None
        if isinstance(table, CardTable) and attendee.player in table.sitters:
            chair = table.chair_of(attendee.player)
        elif placement and placement.kind == "card-table" and isinstance(venue, Chair) and venue.id == round.table:
            return  # the status that says that they have left is on its way
        if placement is None or chair is None:
            if not isinstance(venue, Room):
                self._leave_venue()
                self.venue, self._catcher = Room(attendee), Catcher(attendee)
        elif not (isinstance(venue, Chair) and (venue.id, venue.number) == (round.table, chair)):
            self._leave_venue()
            self.venue, self._catcher = Chair(attendee, round.table, placement, chair), Catcher(attendee)

    def _hold(self, venue: Venue) -> None:
        if self._catcher:
            self._catcher.follow()
        if venue.hold(self._steers):
            self._has_walked_off = False
        elif isinstance(venue, Room):
            self._leave_venue()
        elif not self._has_walked_off:
            self._has_walked_off = True
            self._attendee.run("/leave")

    def _leave_venue(self) -> None:
        if self.venue and self._catcher:
            self.redraw()
            self._catcher.close()
            self.venue.close()
            self.venue, self._catcher, self._steers = None, None, False

    def _board_for(self, round: RoundStatus, venue: Venue) -> Board:
        attendee, height = self._attendee, round.scene.height
        entry = self._entry(round)
        if self.board and self.board.entry is entry and self.board.height == height:
            return self.board
        self._steers &= self.board is None or self.board.entry.id == entry.id
        self.redraw()
        plane, wall = venue.plane(entry, height)
        canvas = Canvas(attendee.wire, plane, attendee.hall.new_entity)
        texts, theme = attendee.house.config.texts, attendee.settings.theme
        self.board = Board(canvas, entry, height, texts, attendee.wardrobe, theme, wall)
        self._guides = guide.panels(attendee, venue, entry)
        attendee.send(b"".join(panel.take() for panel in self._guides))
        return self.board

    def _entry(self, round: RoundStatus) -> GameEntry:
        """A round keeps its rules through a reload, and the side panels must tell those."""
        player = self._attendee.player
        own = player.round or player.last
        return own.entry if own and own.id == round.id else self._attendee.house.catalogue[round.game]

    def _only_watches(self, round: RoundStatus) -> bool:
        return round.seat is None and self._attendee.player.table is None

    def _balance(self, status: Status, round: RoundStatus) -> Words:
        if round.currency not in status.balances:
            return ""
        if round.currency == COINS:
            coins = int(status.balances[COINS].partition(".")[0])
            return Say("play.balance", amount=few_coins(self._attendee.house, coins))
        minor = int(status.balances[round.currency].replace(".", ""))
        return Say("play.balance", amount=self._attendee.house.bank.words(round.currency, minor))

    def _send(self, move: str, round: RoundStatus) -> None:
        attendee = self._attendee
        if move == LEAVE or move.startswith("/"):
            attendee.run("/leave" if move == LEAVE else move)
        elif self.status and round.seat is not None and not round.over:
            now_ms = round.now_ms + attendee.house.clock.now() - self.status.sent_ms
            seen_ms = now_ms - attendee.visitor.latency_ms - CLIENT_TICK_MS
            attendee.request(Request(round=round.id, move=move, seen_ms=seen_ms))
