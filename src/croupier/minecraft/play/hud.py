"""The sidebar, and the texts around the list of players."""

from collections.abc import Sequence

from croupier.core.words import Joined, Say, Styled
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.livetext import LiveText
from croupier.minecraft.play.settings import PlaySettings
from croupier.minecraft.protocol import screen


class Hud:
    def __init__(self, attendee: Attendee) -> None:
        self._attendee = attendee
        self._sidebar = screen.Sidebar(attendee.wire)
        self._settings: PlaySettings | None = None
        self._texts: list[LiveText] = []
        self._listed: tuple[Spans, Spans] | None = None
        self._frame: tuple[Spans, Spans] | None = None

    def show(self, at_board: bool) -> None:
        attendee, settings = self._attendee, self._attendee.settings
        if settings is not self._settings:
            sidebar, tab, self._settings = settings.sidebar, settings.tab_list, settings
            self._texts = [
                self._text([sidebar.title] if sidebar.title else (), "play.sidebar.title"),
                self._text(sidebar.lines, "play.sidebar.lines"),
                self._text(tab.header, "play.tab.header"),
                self._text(tab.footer, "play.tab.footer"),
            ]
        title, lines, header, footer = (text.read() for text in self._texts)
        if (listed := (title, lines) if settings.sidebar.enabled and not at_board else None) != self._listed:
            self._listed = listed
            attendee.send(self._sidebar.show(title, font.split(lines)) if listed else self._sidebar.hide())
        if (header, footer) != self._frame:
            self._frame = header, footer
            attendee.send(screen.tab_frame(attendee.wire, header, footer))

    def _text(self, lines: Sequence[str], key: str) -> LiveText:
        return LiveText(self._attendee, Joined(*map(Styled, lines), by="\n") if lines else Say(key))
