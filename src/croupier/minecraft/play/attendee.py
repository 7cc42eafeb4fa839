"""A player in the hall, and the ways to reach them and to act for them."""

from collections.abc import Sequence
from functools import partial

from croupier.core.markup import Span
from croupier.core.sound import Sound
from croupier.core.texts import Message
from croupier.core.words import Words
from croupier.house.client_settings import ClientSettings
from croupier.house.house import House
from croupier.house.player import Player
from croupier.house.status import Request
from croupier.house.visits import Visit
from croupier.minecraft.hall.hall import Hall
from croupier.minecraft.hall.visitor import Visitor
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.draw.wardrobe import Wardrobe
from croupier.minecraft.play.settings import PlaySettings
from croupier.minecraft.protocol import effects, screen

CHAT_PIXELS = 320
MAX_UNHANDLED = 64


class Attendee:
    visit: Visit

    def __init__(self, house: House, hall: Hall, visitor: Visitor, player: Player, wardrobe: Wardrobe) -> None:
        self.house, self.hall, self.visitor, self.player = house, hall, visitor, player
        self.wire, self.send = visitor.wire, visitor.send
        self.wardrobe = wardrobe
        self.is_secluded = False  # in a room, where the hall's things are not shown
        self.at_table = ""  # the placement whose chair they have
        self._unhandled = 0

    @property
    def settings(self) -> PlaySettings:
        return self.house.config.of(PlaySettings)

    def spans(self, words: Words) -> Spans:
        return self.house.config.texts.spans(words, placeholder=partial(self.house.placeholders.value, self.player))

    def run(self, line: str) -> None:
        self.request(Request(line=line))

    def request(self, request: Request) -> None:
        if self._unhandled < MAX_UNHANDLED and not self.house.is_closing:
            self._unhandled += 1
            self.house.spawn(self._handle(request))

    def tell(self, words: Words) -> None:
        """In Minecraft only, and at once."""
        placeholder = partial(self.house.placeholders.value, self.player)
        self.show_message(self.house.config.texts.message(words, placeholder=placeholder))

    def show_message(self, message: Message) -> None:
        if message.spans:
            self.send(screen.chat(self.wire, _centred(message.spans) if message.centred else message.spans))
        if message.sound:
            self.play(message.sound)

    def play(self, sound: Sound) -> None:
        client = self.house.config.of(ClientSettings)
        if sound.name and (volume := sound.volume * client.volume):
            self.send(effects.sound(self.wire, sound.name, self.visitor.eye, volume, sound.pitch, client.channel))

    async def _handle(self, request: Request) -> None:
        try:
            await self.visit.send(request)
        finally:
            self._unhandled -= 1


def _centred(spans: Sequence[Span]) -> Spans:
    lines = font.wrap(spans, CHAT_PIXELS - 10)
    space = font.advance(" ")
    return font.joined([(Span(" " * ((CHAT_PIXELS - font.width(line)) // 2 // space)), *line) for line in lines])
