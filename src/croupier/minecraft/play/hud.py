"""The sidebar, and the texts around the list of players."""

from collections.abc import Sequence

from croupier.core.text.texts import Texts
from croupier.core.words import Joined, Say, Styled
from croupier.minecraft.play.context import ClientContext
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.livetext import LiveText
from croupier.minecraft.play.settings import PlaySettings
from croupier.minecraft.protocol import screen


class Hud:
    """One client's sidebar and tab list texts. Only changes are sent."""

    def __init__(self, context: ClientContext) -> None:
        self._context = context
        self._sidebar = screen.Sidebar(context.wire)
        self._made_from: tuple[PlaySettings | None, Texts | None] = None, None
        self._texts: list[LiveText] = []
        self._in_sidebar: tuple[Spans, Spans] | None = None
        self._around_tab_list: tuple[Spans, Spans] | None = None

    def show(self, at_board: bool) -> None:
        context, settings = self._context, self._context.settings
        if settings is not self._made_from[0] or context.texts is not self._made_from[1]:
            sidebar, tab, self._made_from = settings.sidebar, settings.tab_list, (settings, context.texts)
            self._texts = [
                self._text([sidebar.title] if sidebar.title else (), "play.sidebar.title"),
                self._text(sidebar.lines, "play.sidebar.lines"),
                self._text(tab.header, "play.tab.header"),
                self._text(tab.footer, "play.tab.footer"),
            ]
        title, lines, header, footer = (text.read() for text in self._texts)
        wanted = (title, lines) if settings.sidebar.enabled and not at_board else None
        if wanted != self._in_sidebar:
            self._in_sidebar = wanted
            context.send(self._sidebar.show(title, font.split(lines)) if wanted else self._sidebar.hide())
        if (header, footer) != self._around_tab_list:
            self._around_tab_list = header, footer
            context.send(screen.tab_frame(context.wire, header, footer))

    def _text(self, lines: Sequence[str], key: str) -> LiveText:
        commands = self._context.config.settings.menu_commands
        return LiveText(self._context, Joined(*map(Styled, lines), by="\n") if lines else Say(key, **commands))
