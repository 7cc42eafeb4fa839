"""What passers-by see of a table: its hologram, its free chairs, the spectator's board and the cards on the felt."""

from functools import partial

from croupier.core.cardtable import CardTableSettings, Report
from croupier.core.scene import Sprite
from croupier.core.words import Joined, Say, Words
from croupier.house.cardtables.table import CardTable
from croupier.house.floor import Placement
from croupier.house.house import House
from croupier.house.matches import placed
from croupier.house.presenter import spectator_status
from croupier.house.status import RoundStatus
from croupier.house.table import Table
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.board import Board
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.figures import Sculptor
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.draw.painter import Painter
from croupier.minecraft.play.draw.palette import BLACK, Palette
from croupier.minecraft.play.draw.plane import Plane, beside, yaw_towards
from croupier.minecraft.play.draw.stage import Stage
from croupier.minecraft.play.draw.surround import BELOW
from croupier.minecraft.play.floor.exhibits import Painted
from croupier.minecraft.play.floor.holograms import Holograms, Read
from croupier.minecraft.play.settings import PlaySettings
from croupier.minecraft.protocol.codec import Place

LOOK_TICKS = 4
BOARD_HEIGHT, WIDEST_UNIT = 2.2, 0.02
HOLOGRAM_HEIGHT, CHAIR_MARK_HEIGHT = 1.7, 1.15
HANDS_FROM_THE_MIDDLE = 1.05
CARD = 20  # a card's height on its plane


class TableFeed:
    """The spectator's view of one table. Like a player's status, it is handed on only once it has been stored."""

    def __init__(self, house: House, id: str, placement: Placement) -> None:
        self.house, self.id, self.placement = house, id, placement
        self.round: RoundStatus | None = None
        self.report: Report | None = None
        self.sent_ms = 0
        self._looked_tick = -LOOK_TICKS
        self._state: object = None

    @property
    def table(self) -> Table | None:
        table = self.house.tables.get(self.id if self.placement.kind == "table" else f"blackjack-{self.id}")
        return table if table and table.placement == self.id else None

    def look(self, tick: int) -> None:
        if tick - self._looked_tick < LOOK_TICKS:
            return
        self._looked_tick, table = tick, self.table
        round = table.shown() if table else None
        state = (round.play.state, round.is_over) if round and round.play else None
        if state != self._state:
            self._state = state
            status = spectator_status(round) if round and state else None
            report = table.report() if isinstance(table, CardTable) else None
            self.house.outbox.after_commit(partial(self._hand_on, status, report, self.house.clock.now()))

    def signs(self, viewer: Attendee) -> Holograms:
        x, y, z = self.placement.position
        signs: list[tuple[tuple[float, float, float], float, Read]] = [((x, y + HOLOGRAM_HEIGHT, z), 1, self._heading)]
        for number, (x, y, z) in enumerate(self.placement.chairs):
            signs.append(((x, y + CHAIR_MARK_HEIGHT, z), 0.6, partial(self._mark, number)))
        return Holograms(viewer, signs, 2 * LOOK_TICKS)

    def _hand_on(self, round: RoundStatus | None, report: Report | None, sent_ms: int) -> None:
        self.round, self.report, self.sent_ms = round, report, sent_ms

    def _heading(self) -> tuple[Spans, float]:
        house, table = self.house, self.table
        lines: tuple[Words, ...] = ()
        if isinstance(table, CardTable):
            seats = Say("bj.seats", taken=len(table.sitters), seats=table.limits.max_players)
            lines = house.catalogue[table.game].name, table.limits_words(), seats
        elif self.placement.kind == "table":
            lines = placed.hologram(house, self.id)
        words = Joined(Say("play.table.name", name=lines[0]), *lines[1:], by="\n") if lines else ""
        is_busy = table and (round := table.shown()) and round.play
        return house.config.texts.spans(words), float(house.settings.tables.busy_lift) if is_busy else 0

    def _mark(self, chair: int) -> tuple[Spans, float]:
        if isinstance(table := self.table, CardTable):
            is_free = chair in table.free_chairs()
        elif match := placed.match_at(self.house, self.id):
            is_free = match.is_waiting and len(match.players) <= chair < match.size
        else:
            is_free = table is None and chair < max(self.house.catalogue[self.placement.game].game.seat_counts())
        return self.house.config.texts.spans(Say("play.table.free-chair") if is_free else ""), 0


class WatchedBoard(Painted):
    """It turns to face each watcher."""

    def __init__(self, feed: TableFeed, viewer: Attendee) -> None:
        self._feed, self._wire, self._wardrobe, self._hall = feed, viewer.wire, viewer.wardrobe, viewer.hall
        self._board: Board | None = None
        self._shown: RoundStatus | None = None

    def advance(self, tick: int) -> bytes:
        feed, gone = self._feed, b""
        feed.look(tick)
        round = feed.round
        if self._board and (round is None or round.scene.height != self._board.height):
            gone, self._board, self.canvases = self.removal(), None, ()
        if round is None:
            return gone
        if self._board is None:
            self._board, self._shown = self._set_up(round), None
        if round is not self._shown:
            self._shown = round
            self._board.show(round, (), is_player=False)
        self._board.paint(round.now_ms + feed.house.clock.now() - feed.sent_ms)
        return gone + self.changes()

    def _set_up(self, round: RoundStatus) -> Board:
        house, placement, height = self._feed.house, self._feed.placement, round.scene.height
        unit = min(BOARD_HEIGHT / (height + BELOW), WIDEST_UNIT)
        lowest = 1.4 if placement.kind == "card-table" else 0.95
        place = beside(Place(*placement.position), up=lowest + (height / 2 + BELOW * 0.7) * unit)
        plane = Plane.at(place, unit, (50, height / 2))
        self.canvases = [canvas := Canvas(self._wire, plane, self._hall.new_entity, faces_viewer=True)]
        theme = house.config.of(PlaySettings).theme
        return Board(canvas, house.catalogue[round.game], height, house.config.texts, self._wardrobe, theme)


class CardsOnTheFelt(Painted):
    """Each hand lies in front of its chair. The dealer's stands in the middle, and faces everyone."""

    def __init__(self, feed: TableFeed, settings: CardTableSettings, viewer: Attendee) -> None:
        self._feed, self._card = feed, settings.display.card
        self._shown: Report | None = None
        self._shape = viewer.wardrobe.shape
        middle, texts, unit = feed.placement.position, viewer.house.config.texts, self._card.scale / CARD
        places = [beside(Place(*middle), up=self._card.dealer.height)]
        for chair in feed.placement.chairs:
            outwards = Place(*middle, yaw_towards(middle, chair), -90)
            places.append(beside(outwards, up=self._card.player.height, ahead=HANDS_FROM_THE_MIDDLE))
        self.canvases = [
            Canvas(viewer.wire, Plane.at(place, unit), viewer.hall.new_entity, faces_viewer=not place.pitch)
            for place in places
        ]
        edges = (-1000, -1000, 1000, 1000)
        sculptors = (Sculptor(Palette(BLACK, BLACK), viewer.wardrobe, texts.spans, place.pitch) for place in places)
        self._stages = [
            Stage(canvas, sculptor, Painter(edges, 0, 0, texts.number))
            for canvas, sculptor in zip(self.canvases, sculptors, strict=True)
        ]

    def advance(self, tick: int) -> bytes:
        self._feed.look(tick)
        if (report := self._feed.report) == self._shown:
            return b""
        self._shown = report
        hands = {0: report.dealer.arts, **{hand.chair + 1: hand.arts for hand in report.hands}} if report else {}
        pitch = self._card.spacing / self._card.scale * CARD
        for index, stage in enumerate(self._stages):
            arts = hands.get(index, ())
            middle = (len(arts) - 1) / 2
            stage.set(
                [
                    Sprite(str(n), (n - middle) * pitch, 0, art, CARD * self._shape(art), CARD)
                    for n, art in enumerate(arts)
                ]
            )
            stage.paint(0)
        return self.changes()
