"""Keeps what a client has open in step with the player's screen."""

from typing import Literal

from croupier.core.markup import Span
from croupier.core.words import Joined, Link, Say, Words
from croupier.house.screens import Entry, Screen
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.bag import Bag
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.draw.palette import LOSE
from croupier.minecraft.play.menus import chest
from croupier.minecraft.play.menus.actions import command_for
from croupier.minecraft.protocol import dialogs, events, windows

LAST_WINDOW = 100
ROW_PIXELS = 310
LONGEST_ANSWER = 64


class Screens:
    def __init__(self, attendee: Attendee, bag: Bag) -> None:
        self._attendee, self._bag = attendee, bag
        self._screen: Screen | None = None
        self._serial = -1
        self._form: Literal["", "chest", "dialog", "chat"] = ""
        self._window = 0
        self._page: chest.Page | None = None
        self._commands: list[str] = []  # of the dialog's buttons
        self._is_answered = False  # the client closes a dialog by itself when a button is pressed

    def show(self, screen: Screen | None, serial: int) -> None:
        is_new = serial != self._serial
        if screen == self._screen and not is_new:
            return
        form = self._form_for(screen) if screen else ""
        if form != self._form:
            self._close()
        self._screen, self._serial, self._form = screen, serial, form
        if screen is None:
            return
        if form == "chest":
            self._show_chest(screen, self._page.number if self._page and not is_new else 0, is_new)
        elif form == "dialog" and (is_new or not (screen.field or self._is_answered)):
            self._show_dialog(screen)
        elif form == "chat" and is_new:
            self._ask_in_chat(screen)

    def refused(self, reason: Words) -> None:
        """The question is asked again, with what was wrong with the answer."""
        if self._is_answered and self._screen and self._form == "dialog" and self._attendee.player.screen:
            self._show_dialog(self._screen, font.inked(self._attendee.spans(reason), LOSE))

    def click(self, click: events.WindowClick) -> None:
        page, screen = self._page, self._screen
        if page is None or screen is None or click.window != self._window:
            return
        action = page.actions.get(click.slot, "") if click.mode in (0, 1) else ""
        if action in (chest.PREVIOUS, chest.NEXT):
            self._show_chest(screen, page.number + (1 if action == chest.NEXT else -1), False)
        elif action:
            self._attendee.run(command_for(self._attendee.house, action))
        if action:
            self._attendee.play(self._attendee.settings.theme.press_sound)
        self._fill()
        self._bag.resend()

    def closed(self, window: int) -> None:
        if self._page and window == self._window:
            self._page, self._form = None, ""
            self._attendee.run("/close")

    def answer(self, action: events.DialogAction) -> None:
        screen, values = self._screen, action.values
        if screen is None or self._form != "dialog" or values.get("screen") != str(self._serial):
            return
        commands = {str(index): command for index, command in enumerate(self._commands)}
        if (command := commands.get(values.get("button", ""))) is None:
            return
        self._is_answered = True
        if screen.field and command == screen.field.command:
            if not (typed := values.get("answer", "").strip()):
                self._show_dialog(screen)
                return
            command = command.replace("{}", typed[:LONGEST_ANSWER])
        self._attendee.run(command)

    def _form_for(self, screen: Screen) -> Literal["chest", "dialog", "chat"]:
        if self._attendee.wire.has_dialogs and (screen.kind != "menu" or screen.field):
            return "dialog"
        return "chat" if screen.field else "chest"

    def _close(self) -> None:
        attendee = self._attendee
        if self._page:
            attendee.send(windows.close(attendee.wire, self._window))
        elif self._form == "dialog":
            attendee.send(dialogs.close(attendee.wire))
        self._page = None

    def _show_chest(self, screen: Screen, number: int, is_new: bool) -> None:
        attendee, before = self._attendee, self._page
        page = self._page = chest.lay_out(attendee, screen, number)
        if is_new or before is None or (before.title, before.rows) != (page.title, page.rows):
            self._window = self._window % LAST_WINDOW + 1
            attendee.send(windows.open_chest(attendee.wire, self._window, page.rows, page.title))
        self._fill()
        for line in screen.body if is_new and screen.kind == "dialog" else ():
            attendee.tell(line)  # in a chest, the question itself is only a tooltip

    def _fill(self) -> None:
        if self._page:
            slots = [*self._page.items, *self._bag.shown[windows.FIRST_BAG_SLOT : windows.OFF_HAND_SLOT]]
            self._attendee.send(windows.contents(self._attendee.wire, self._window, slots))

    def _show_dialog(self, screen: Screen, complaint: Spans = ()) -> None:
        attendee, field = self._attendee, screen.field
        self._commands, self._is_answered = [], False
        entries = (*screen.entries, *screen.actions)
        pressed = [entry for entry in entries if entry.command]
        if field:
            pressed.insert(0, Entry(Say("play.menu.confirm"), field.command, look="accent"))
        body = [attendee.spans(line) for line in screen.body]
        body += [self._row(entry) for entry in entries if not entry.command]
        widest = max((font.width(attendee.spans(entry.label)) + 16 for entry in pressed), default=ROW_PIXELS)
        columns = max(min(ROW_PIXELS // max(widest, 70), len(pressed)), 1)
        buttons = [self._button(entry, min(ROW_PIXELS // columns, max(widest, 150))) for entry in pressed]
        inputs = (
            [dialogs.TextInput("answer", attendee.spans(field.label), field.suggested, LONGEST_ANSWER)] if field else []
        )
        close = self._button(Entry(Say("play.menu.close"), "/close"), 150)
        body = [line for line in (*body, complaint) if line]
        dialog = dialogs.Dialog(attendee.spans(screen.title), buttons, body, inputs, columns, close)
        attendee.send(dialogs.show(attendee.wire, dialog))

    def _button(self, entry: Entry, width: int) -> dialogs.Button:
        values = {"screen": str(self._serial), "button": str(len(self._commands))}
        self._commands.append(entry.command)
        tooltip = self._attendee.spans(Joined(*entry.detail, by="\n")) or None
        return dialogs.Button(chest.label_of(self._attendee, entry), "press", values, tooltip, width)

    def _row(self, entry: Entry) -> Spans:
        label = chest.label_of(self._attendee, entry)
        detail = font.inked(self._attendee.spans(Joined(*entry.detail, by="\n")), "#aaaaaa")
        return (*label, Span("\n"), *detail) if detail else label

    def _ask_in_chat(self, screen: Screen) -> None:
        attendee, field = self._attendee, screen.field
        attendee.tell(Say("play.ask.title", title=screen.title))
        for line in screen.body:
            attendee.tell(line)
        answers = (*screen.entries, *screen.actions, Entry(Say("house.cancel"), "/close"))
        links = (Link(Say("play.ask.button", label=each.label), each.command) for each in answers if each.command)
        attendee.tell(Say("play.ask.type", label=field.label if field else "", buttons=Joined(*links)))
