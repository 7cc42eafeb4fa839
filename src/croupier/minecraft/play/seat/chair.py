"""A chair at one of the hall's tables, with the board standing over the table."""

from math import atan2, degrees, dist, floor

from croupier.house.cardtables.table import CardTable
from croupier.house.catalogue import GameEntry
from croupier.house.floor import Placement
from croupier.house.matches.match import Match
from croupier.minecraft.hall.visitor import EYE_HEIGHT, SEAT_ABOVE_FEET
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.layers import Bounds
from croupier.minecraft.play.draw.plane import Plane, beside, yaw_towards
from croupier.minecraft.play.draw.surround import BELOW
from croupier.minecraft.play.seat.venue import Venue
from croupier.minecraft.protocol.codec import Place

SEAT_HEIGHT = 0.5
UNITS_AWAY = 125  # the board's distance in its own units, which sets how large it looks
NEAREST, FARTHEST = 2.0, 4.0
OVER_A_TABLE, OVER_THE_FELT = 0.95, 1.02
BEFORE_THE_CARDS = 0.4  # the board shows the dealer's cards too, and to clear them it would have to hang overhead
TILT = 10
LEEWAY = 2.5


class Chair(Venue):
    guide_share = 0.6

    def __init__(self, attendee: Attendee, id: str, placement: Placement, number: int) -> None:
        super().__init__(attendee)
        self.id, self.placement, self.number = id, placement, number
        hall, visitor, table = attendee.hall, attendee.visitor, attendee.player.table
        chair = placement.chairs[number % len(placement.chairs)] if placement.chairs else visitor.place[:3]
        self._chair = Place(*chair, yaw_towards(chair, placement.position))
        behind = beside(self._chair, ahead=-1)
        has_room = hall.world.can_stand((floor(behind.x), floor(behind.y), floor(behind.z)))
        self._standing = behind if has_room else beside(self._chair, up=1)
        is_cards = isinstance(table, CardTable)
        self._sits = table.settings.table.seat_players if isinstance(table, CardTable) else self._house_sits()
        self._lowest = placement.position[1] + (OVER_THE_FELT if is_cards else OVER_A_TABLE)
        to_the_middle = min(max(dist(self.viewpoint[:3:2], placement.position[::2]), NEAREST), FARTHEST)
        self._away = to_the_middle - BEFORE_THE_CARDS * is_cards
        attendee.at_table = id
        self._take_place()

    @property
    def viewpoint(self) -> Place:
        if self._sits:
            return beside(self._chair, up=SEAT_HEIGHT - SEAT_ABOVE_FEET + EYE_HEIGHT)
        return beside(self._standing, up=EYE_HEIGHT)

    def plane(self, entry: GameEntry, height: float) -> tuple[Plane, Bounds | None]:
        unit = self._away / UNITS_AWAY
        place = beside(self.viewpoint, ahead=self._away)
        place = Place(place.x, self._lowest + (height / 2 + BELOW) * unit, place.z, place.yaw + 180, TILT)
        return Plane.at(place, unit, (50, height / 2)), None

    def hold(self, steers: bool) -> bool:
        attendee = self.attendee
        table, here = attendee.player.table, attendee.visitor.place[:3]
        if isinstance(table, CardTable):
            return dist(here, self.placement.position) <= table.limits.max_join_distance
        if self._sits or dist(here, self._standing[:3]) <= LEEWAY:
            return True
        if isinstance(table, Match) and table.is_waiting:
            return False
        if attendee.settings.arena.freeze:
            self._take_place()
        return True

    def close(self) -> None:
        self.attendee.hall.stand(self.attendee.visitor, self._standing)
        self.attendee.at_table = ""

    def _house_sits(self) -> bool:
        return self.attendee.house.settings.tables.sit

    def _take_place(self) -> None:
        hall, visitor = self.attendee.hall, self.attendee.visitor
        middle = self._lowest + (BELOW + 35) * self._away / UNITS_AWAY
        pitch = -degrees(atan2(middle - self.viewpoint.y, self._away))
        if self._sits:
            hall.sit(visitor, beside(self._chair, up=SEAT_HEIGHT)._replace(pitch=pitch))
        else:
            hall.teleport(visitor, self._standing._replace(pitch=pitch))
