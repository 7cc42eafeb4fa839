"""The sidebar, and the texts around the list of players."""

from collections.abc import Sequence

from croupier.core.words import Joined, Say, Styled, Words
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.draw.pieces import NEVER_WRAP
from croupier.minecraft.protocol import screen


class Hud:
    def __init__(self, attendee: Attendee) -> None:
        self._attendee = attendee
        self._sidebar = screen.Sidebar(attendee.wire)
        self._frame: tuple[Spans, Spans] | None = None

    def show(self, at_board: bool) -> None:
        attendee, settings = self._attendee, self._attendee.settings
        if settings.sidebar.enabled and not at_board:
            title = self._text([settings.sidebar.title] if settings.sidebar.title else (), "play.sidebar.title")
            lines = font.wrap(self._text(settings.sidebar.lines, "play.sidebar.lines"), NEVER_WRAP)
            attendee.send(self._sidebar.show(title, lines))
        else:
            attendee.send(self._sidebar.hide())
        tab = settings.tab_list
        frame = self._text(tab.header, "play.tab.header"), self._text(tab.footer, "play.tab.footer")
        if frame != self._frame:
            self._frame = frame
            attendee.send(screen.tab_frame(attendee.wire, *frame))

    def _text(self, lines: Sequence[str], key: str) -> Spans:
        words: Words = Joined(*map(Styled, lines), by="\n") if lines else Say(key)
        return self._attendee.spans(words)
