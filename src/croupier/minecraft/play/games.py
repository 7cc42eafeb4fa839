"""Joins the hall to the house."""

from __future__ import annotations

from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from msgspec.structs import replace

from croupier.core.words import Say
from croupier.house.commands import Call, Command
from croupier.house.floor import Position
from croupier.house.player import Player
from croupier.minecraft.door.identity import turn_away
from croupier.minecraft.hall.visitor import Visitor
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw.wardrobe import Wardrobe
from croupier.minecraft.play.floor import building, chairs
from croupier.minecraft.play.floor.furniture import Furniture
from croupier.minecraft.play.guest import HallGuest
from croupier.minecraft.play.pack.contents import Pack
from croupier.minecraft.play.pack.shelf import PackShelf
from croupier.minecraft.play.settings import PlaySettings
from croupier.minecraft.protocol import screen

if TYPE_CHECKING:
    from croupier.minecraft.front import MinecraftFront

OWN_MACHINE = ("127.0.0.1", "::1", "localhost")


class Games:
    """Without a `shelf` there is no resource pack."""

    def __init__(self, front: MinecraftFront, shelf: PackShelf | None = None) -> None:
        self.guests: dict[Player, HallGuest] = {}
        self.pack: Pack | None = None
        self._front, self._house, self._shelf = front, front.house, shelf
        self._wardrobes: dict[Pack | None, Wardrobe] = {}
        house = front.house
        house.floor.locate = self._locate
        self.furniture = Furniture(house, front.hall)
        house.commands.add(Command(("web",), self._link_to_web, help=Say("play.web.help")))
        building.add_commands(house, front.hall)
        chairs.add_commands(house, self.furniture.markings, self._attendee)
        house.on_reload(self._wardrobes.clear)

    def welcome(self, visitor: Visitor, player: Player) -> HallGuest:
        attendee = Attendee(self._house, self._front.hall, visitor, player, self.wardrobe(None))
        guest = self.guests[player] = HallGuest(self, attendee)
        self.furniture.attend(attendee)
        return guest

    def dismiss(self, guest: HallGuest) -> None:
        self.furniture.forget(guest.attendee)
        del self.guests[guest.attendee.player]

    def on_tick(self) -> None:
        self.pack = None
        if self._shelf and self.guests and self._house.config.of(PlaySettings).resource_pack.enabled:
            self._shelf.refresh()
            self.pack = self._shelf.pack
        self.furniture.tick()

    def wardrobe(self, pack: Pack | None) -> Wardrobe:
        if pack not in self._wardrobes:
            self._wardrobes[pack] = Wardrobe(self._house.art, pack)
        return self._wardrobes[pack]

    def web_url(self, visitor: Visitor) -> str:
        """A server that does not know its public address is taken to be where this client found it."""
        url = self._front.web_url
        if self._front.host in ("0.0.0.0", "::") and visitor.dialled and urlsplit(url).hostname in OWN_MACHINE:
            host = f"[{visitor.dialled}]" if ":" in visitor.dialled else visitor.dialled
            return f"http://{host}:{urlsplit(url).port}"
        return url

    def _locate(self, player: Player) -> tuple[Position, float] | None:
        if (guest := self.guests.get(player)) is None:
            return None
        x, y, z, yaw, _ = guest.attendee.visitor.place
        return (x, y, z), yaw

    def _attendee(self, call: Call) -> Attendee:
        if call.front != "minecraft" or call.player not in self.guests:
            raise turn_away("minecraft-only")
        return self.guests[call.player].attendee

    def _link_to_web(self, call: Call) -> None:
        """The link goes to this client alone, and is never kept as a message."""
        attendee = self._attendee(call)
        url = f"{self.web_url(attendee.visitor)}/#link={self._house.accounts.link_code(call.player)}"
        link = [replace(span, url=url) for span in attendee.spans(Say("play.web.link"))]
        attendee.send(screen.chat(attendee.wire, link))
        attendee.tell(Say("play.web.warning"))
