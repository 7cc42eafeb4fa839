"""A right click on thin air sends nothing, so a player at a board has their head inside an invisible entity."""

from math import dist

from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.protocol import entities
from croupier.minecraft.protocol.codec import Place

SIZE = 5.0


class Catcher:
    def __init__(self, attendee: Attendee) -> None:
        self._attendee = attendee
        self._entity = attendee.hall.new_entity()
        self._place = self._wanted()
        look: entities.Look = {"width": SIZE, "height": SIZE}
        attendee.send(entities.spawn(attendee.wire, self._entity, "interaction", self._place, look))

    def follow(self) -> None:
        if dist((wanted := self._wanted())[:3], self._place[:3]) > SIZE / 5:
            self._place = wanted
            self._attendee.send(entities.teleport(self._attendee.wire, self._entity, wanted))

    def close(self) -> None:
        self._attendee.send(entities.remove(self._attendee.wire, [self._entity]))

    def _wanted(self) -> Place:
        x, y, z = self._attendee.visitor.place[:3]
        return Place(x, y - 0.9, z)
