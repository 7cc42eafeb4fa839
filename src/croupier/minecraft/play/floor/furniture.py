"""Keeps the hall in step with tables.yml, and answers clicks on what stands in it."""

import logging
from collections.abc import Iterator
from functools import partial
from math import dist, inf
from typing import NamedTuple

from croupier.core.refusal import Refusal
from croupier.core.words import Joined, Styled
from croupier.house.floor import Placement
from croupier.house.house import House
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.plane import beside
from croupier.minecraft.play.draw.wardrobe import Wardrobe
from croupier.minecraft.play.floor import machines, models
from croupier.minecraft.play.floor.assembly import Assembly
from croupier.minecraft.play.floor.attract import Attraction, Lights
from croupier.minecraft.play.floor.chairs import Marking
from croupier.minecraft.play.floor.exhibits import Exhibit
from croupier.minecraft.play.floor.footing import FACINGS, Footing, block_at, card_settings
from croupier.minecraft.play.floor.holograms import Holograms
from croupier.minecraft.play.floor.tables import CardsOnTheFelt, TableFeed, WatchedBoard
from croupier.minecraft.play.livetext import LiveText
from croupier.minecraft.protocol import blocks, events
from croupier.minecraft.protocol.codec import BlockPos, Place, Vector
from croupier.minecraft.protocol.events import Event

log = logging.getLogger(__name__)

SEEN_FROM, SIGNS_FROM, DEMOS_FROM = 30, 20, 6  # in blocks
STEP_BLOCKS = 1.5  # what is in range is worked out again after a walk this long
ARMS_LENGTH = 7
HOLOGRAM_TICKS = 100
TABLE_CLICK_HEIGHT = 1.1  # below the eyes, or a player beside the table could click nothing else


class _Sight(NamedTuple):
    """What a player was last sent, and from where."""

    place: Vector
    state: object
    wardrobe: Wardrobe | None
    exhibits: set[Exhibit]


class Furniture:
    def __init__(self, house: House, hall: Hall) -> None:
        self.markings: dict[Attendee, Marking] = {}  # admins who are clicking a table's chairs
        self._house, self._hall = house, hall
        self._footing = Footing(house, hall)
        self._standing: dict[str, tuple[Placement, list[Exhibit]]] = {}
        self._clickable: dict[int, str] = {}
        self._exhibits: list[Exhibit] = []
        self._sights: dict[Attendee, _Sight] = {}
        self._ticks = self._arrangements = 0
        if hall.spots and not house.floor.furnished:
            try:
                house.floor.furnish(machines.default_floor(house, hall.spots, hall.spawn))
            except Refusal as refusal:
                log.warning("The hall stays empty: %s", house.config.texts.plain(refusal.words))
        house.floor.on_change.append(self._arrange)
        house.on_reload(partial(self._arrange, anew=True))
        self._arrange()

    def attend(self, attendee: Attendee) -> None:
        """Sends what has come into range, and takes back what has not stayed in it."""
        here, before = attendee.visitor.place[:3], self._sights.get(attendee) or _Sight((inf, 0, 0), None, None, set())
        may_see = not attendee.is_secluded and attendee not in self.markings
        state = may_see, attendee.at_table, self._arrangements
        if (state, attendee.wardrobe) == (before.state, before.wardrobe) and dist(here, before.place) < STEP_BLOCKS:
            return
        seen = {
            each
            for each in (self._exhibits if may_see else ())
            if dist(here, each.position) <= each.reach and each.hidden_at != attendee.at_table
        }
        kept = seen & before.exhibits if attendee.wardrobe is before.wardrobe else set()
        for exhibit in before.exhibits - kept:
            exhibit.remove(attendee)
        for exhibit in seen - kept:
            exhibit.add(attendee)
        self._sights[attendee] = _Sight(here, state, attendee.wardrobe, seen)

    def forget(self, attendee: Attendee) -> None:
        self.markings.pop(attendee, None)
        for exhibit in self._sights.pop(attendee).exhibits if attendee in self._sights else ():
            exhibit.remove(attendee)

    def tick(self) -> None:
        self._ticks += 1
        for exhibit in self._exhibits:
            exhibit.tick(self._ticks)

    def click(self, attendee: Attendee, event: Event) -> bool:
        """Says whether the click was on something."""
        if isinstance(event, events.Attack | events.Interact):
            return self._use(attendee, self._clickable.get(event.entity, ""), None)
        if not isinstance(event, events.UseBlock) or dist(event.at, attendee.visitor.place[:3]) > ARMS_LENGTH:
            return False
        if marking := self.markings.get(attendee):
            marking.toggle(event.at)
            return True
        return self._use(attendee, self._footing.owners.get(event.at, ""), event.at) or self._rest(attendee, event.at)

    def _use(self, attendee: Attendee, id: str, block: BlockPos | None) -> bool:
        placement = self._house.floor.placements.get(id)
        if placement is None:
            return False
        if placement.kind == "table":
            attendee.run(f"/table {id}")
        elif placement.kind == "card-table":
            chairs = [block_at(chair) for chair in placement.chairs]
            if (settings := card_settings(self._house, placement)) and settings.table.click_to_join:
                attendee.run(f"/bj join {id} {chairs.index(block) + 1}" if block in chairs else f"/bj join {id}")
        elif dist(placement.position, attendee.visitor.place[:3]) <= ARMS_LENGTH:
            attendee.run("/" + machines.machine_of(self._house, placement).command.removeprefix("/"))
        return True

    def _rest(self, attendee: Attendee, at: BlockPos) -> bool:
        """Any stair with room above it is a seat."""
        (x, y, z), hall = at, self._hall
        name, properties = blocks.split(hall.world.block(at))
        if not name.endswith("_stairs") or properties.get("half") == "top":
            return False
        if any(blocks.is_solid(hall.world.block((x, y + up, z))) for up in (1, 2)):
            return False
        facing = properties.get("facing", "north")
        seat = Place(x + 0.5, y + 0.5, z + 0.5, 180 + 90 * FACINGS.index(facing if facing in FACINGS else "north"))
        if all(other.seat is None or dist(other.place[:3], seat[:3]) > 0.7 for other in hall.visitors.values()):
            hall.sit(attendee.visitor, seat)
        return True

    def _arrange(self, anew: bool = False) -> None:
        placements = self._house.floor.placements
        self._footing.lay(placements)
        for id, (placement, exhibits) in list(self._standing.items()):
            if anew or placements.get(id) != placement:
                del self._standing[id]
                for exhibit in exhibits:
                    exhibit.close()
        self._clickable = {entity: id for entity, id in self._clickable.items() if id in self._standing}
        makers = {"machine": self._machine, "table": self._table, "card-table": self._cards, "hologram": _hologram}
        for id in placements.keys() - self._standing.keys():
            self._standing[id] = placements[id], list(makers[placements[id].kind](id, placements[id]))
        self._exhibits = [exhibit for _, exhibits in self._standing.values() for exhibit in exhibits]
        self._arrangements += 1

    def _machine(self, id: str, placement: Placement) -> Iterator[Exhibit]:
        house, place = self._house, Place(*placement.position, placement.yaw)
        machine, entity = machines.machine_of(house, placement), self._clickable_entity(id)
        design = models.DESIGNS[machine.model]

        def build(parts: Assembly) -> None:
            design.build(parts, machine)
            parts.clickable(entity, design.width, design.height)

        yield Exhibit(placement.position, SEEN_FROM, partial(Assembly, place=place, build=build))
        in_front = beside(place, ahead=2)[:3]
        if design.screen:
            cabinets = (each.game for each in machines.machines(house).values() if each.model == "cabinet")
            entries = [house.catalogue[game] for game in ([machine.game] if machine.game else cabinets) if game]
            entries = [entry for entry in entries if entry.config.enabled]
            yield Exhibit(in_front, DEMOS_FROM, partial(Attraction, place=place, screen=design.screen, entries=entries))
        if design.marquee:
            yield Exhibit(in_front, 2 * DEMOS_FROM, partial(Lights, place=place, marquee=design.marquee))

    def _table(self, id: str, placement: Placement) -> Iterator[Exhibit]:
        house, middle = self._house, placement.position
        if placement.game not in house.catalogue:
            return
        machine, entity = machines.machine_of(house, placement), self._clickable_entity(id)
        spans = [max(abs(x - middle[0]), abs(z - middle[2])) for x, _, z in placement.chairs] or [1.5]
        is_built = self._footing.is_built_on(block_at(middle))

        def build(parts: Assembly) -> None:
            if not is_built:
                models.match_table(parts, machine, min(max(2 * min(spans) - 1.7, 0.9), 3))
            parts.clickable(entity, 2 * (max(spans) + float(house.settings.tables.reach)), TABLE_CLICK_HEIGHT)

        yield Exhibit(middle, SEEN_FROM, partial(Assembly, place=Place(*middle, placement.yaw), build=build))
        yield from self._for_watchers(TableFeed(house, id, placement))

    def _cards(self, id: str, placement: Placement) -> Iterator[Exhibit]:
        feed = TableFeed(self._house, id, placement)
        if settings := card_settings(self._house, placement):
            yield from self._for_watchers(feed)
            if settings.display.card.enabled:
                yield Exhibit(placement.position, SIGNS_FROM, partial(CardsOnTheFelt, feed, settings))

    def _for_watchers(self, feed: TableFeed) -> Iterator[Exhibit]:
        middle, radius = feed.placement.position, float(self._house.settings.tables.watch_radius)
        yield Exhibit(middle, SIGNS_FROM, feed.signs, hidden_at=feed.id)
        if radius:
            yield Exhibit(middle, radius, partial(WatchedBoard, feed), hidden_at=feed.id)

    def _clickable_entity(self, id: str) -> int:
        entity = self._hall.new_entity()
        self._clickable[entity] = id
        return entity


def _hologram(id: str, placement: Placement) -> Iterator[Exhibit]:
    words = Joined(*map(Styled, placement.lines), by="\n")

    def make(viewer: Attendee) -> Holograms:
        text = LiveText(viewer, words)
        return Holograms(viewer, [(placement.position, 1, lambda: (text.read(), 0))], HOLOGRAM_TICKS)

    yield Exhibit(placement.position, SIGNS_FROM, make, is_personal=True)
