"""Offers the pack to one client, once for each version of it."""

from uuid import UUID

from croupier.core.words import Say
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.pack.contents import Pack
from croupier.minecraft.play.pack.shelf import PACK_ROUTE
from croupier.minecraft.protocol import events, session

UNDER_WAY = ("accepted", "downloaded")


class Offer:
    def __init__(self, attendee: Attendee) -> None:
        self.loaded: Pack | None = None
        self._attendee = attendee
        self._offered: Pack | None = None
        self._is_declined = False

    def make(self, pack: Pack, web_url: str) -> None:
        attendee, required = self._attendee, self._attendee.settings.resource_pack.required
        if pack is self._offered or (self._is_declined and not required):
            return
        if self._offered:
            attendee.send(session.withdraw_pack(attendee.wire, _id_of(self._offered)))
        self._offered, self.loaded, self._is_declined = pack, None, False
        url, prompt = web_url + PACK_ROUTE.format(sha1=pack.sha1), attendee.spans(Say("play.pack.prompt"))
        attendee.send(session.offer_pack(attendee.wire, _id_of(pack), url, pack.sha1, required, prompt))

    def hear(self, status: events.PackStatus) -> None:
        attendee = self._attendee
        if self._offered is None or status.pack != _id_of(self._offered) or status.result in UNDER_WAY:
            return
        self.loaded = self._offered if status.result == "loaded" else None
        self._is_declined = status.result == "declined"
        if self.loaded is None and attendee.settings.resource_pack.required:
            attendee.visitor.kick(attendee.spans(Say("play.pack.required")))
        elif self.loaded is None:
            attendee.tell(Say("play.pack.declined" if self._is_declined else "play.pack.failed"))


def _id_of(pack: Pack) -> UUID:
    return UUID(pack.sha1[:32])
