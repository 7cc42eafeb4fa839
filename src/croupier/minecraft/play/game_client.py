"""One player's link between Minecraft and the house."""

from __future__ import annotations

import re
from collections.abc import Callable

from croupier.core.assets import read_thing
from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.base.status import Status
from croupier.house.features.gifts import Gifts
from croupier.house.players.access import Access
from croupier.house.seating.felts import FELT_SCREEN
from croupier.house.sessions.commands import Commands
from croupier.house.sessions.session import Sessions
from croupier.minecraft.play.context import ClientContext
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.font import Spans
from croupier.minecraft.play.floor.furniture import Furniture
from croupier.minecraft.play.hall_art import HallArt
from croupier.minecraft.play.hud import Hud
from croupier.minecraft.play.inventory import LEAVE_SLOT, Inventory
from croupier.minecraft.play.menus.screens import Screens
from croupier.minecraft.play.pack.offer import PackOffer
from croupier.minecraft.play.presses import PressPoint
from croupier.minecraft.play.seat.board_controller import BoardController
from croupier.minecraft.protocol import commands, events, screen, windows
from croupier.minecraft.protocol.events import Event

HUD_TICKS, FURNITURE_TICKS = 40, 10
REPEAT_TICKS = 5  # a right button that is held down clicks every four
TITLE_TICKS = (2, 22, 6)
# A key that is pressed a moment too early or too late is no news to the player.
SILENT_REFUSALS = ("not-on-offer", "not-in-that-round", "nothing-to-leave")
DAILY = re.compile(r"/daily\b")


class GameClient:
    """Shows the house's statuses to one client, and turns its clicks, keys and chat into requests."""

    def __init__(
        self,
        context: ClientContext,
        controller: BoardController,
        furniture: Furniture,
        art: HallArt,
        sessions: Sessions,
        registry: Commands,
        access: Access,
        gifts: Gifts,
        join_command: Callable[[str], str],
        web_url: Callable[[], str],
        on_left: Callable[[GameClient], None],
    ) -> None:
        self.context = context
        self.controller = controller
        self._commands, self._access, self._gifts = registry, access, gifts
        self._furniture, self._art, self._web_url, self._on_left = furniture, art, web_url, on_left
        self._inventory = Inventory(context)
        self._screens = Screens(context, self._inventory, join_command)
        self._hud = Hud(context)
        self._offer = PackOffer(context)
        self._ticks = context.avatar.entity  # so that clients' chores fall on different ticks
        self._clicked_tick = self._opened_tick = -REPEAT_TICKS - 1
        self._is_sneaking = False
        self._is_hud_stale = True
        self._command_names: list[str] = []
        self._rights: object = None
        context.player.hand = self._inventory.held
        context.visit = sessions.enter(context.player, self, "minecraft", context.client_language)
        self._show_signs()
        self._list_commands()

    # From the house

    def update(self, status: Status, key: str | None) -> None:
        context, before = self.context, self.controller.status
        self._follow_language()
        self.controller.status = status
        self._is_hud_stale |= before is None or before.balances != status.balances
        for message in status.messages:
            context.show_message(message)
        if title := status.title:
            heading, subtitle = context.spans(title.text), context.spans(title.subtitle)
            context.send(screen.title(context.wire, heading, subtitle, TITLE_TICKS))
        self._inventory.show(status.things)
        is_felt = status.screen is not None and status.screen.id == FELT_SCREEN  # the board shows that one
        self._screens.show(None if is_felt else status.screen, status.screen_serial)

    def refused(self, refusal: Refusal, key: str) -> None:
        if refusal.code not in SILENT_REFUSALS or not self.controller.board:
            self.context.complain(refusal.words)
        self._screens.refused(refusal.words)

    def dismissed(self, reason: Words) -> None:
        self.context.avatar.kick(self.context.spans(reason))

    # From the hall

    def on_tick(self) -> None:
        self._ticks += 1
        context, art, area = self.context, self._art, self.controller.area
        # Loading a pack covers the screen for seconds, so the offer waits for the end of a round.
        if art.pack and (area is None or context.settings.resource_pack.required):
            self._offer.make(art.pack, self._web_url())
        if (art_resolver := art.resolver(self._offer.loaded)) is not context.art_resolver:
            context.art_resolver = art_resolver
            self.controller.redraw()
            self._inventory.redraw()
        self._follow_language()
        self.controller.tick()
        has_moved = self.controller.area is not area
        self._inventory.put_away(self.controller.area is not None)
        if has_moved or self._ticks % FURNITURE_TICKS == 0:
            self._furniture.update_view(context)
        if has_moved or self._is_hud_stale or self._ticks % HUD_TICKS == 0:
            self._is_hud_stale = False
            self._hud.show(self.controller.area is not None)
            self._list_commands()

    def on_event(self, event: Event) -> None:
        context = self.context
        match event:
            case events.Move():
                pass  # by far the most frequent
            case events.Keys():
                self._press(event)
            case events.Swing() | events.Attack() | events.Interact() | events.UseItem() | events.UseBlock():
                self._click(event)
            case events.Chat(text):
                context.run(text)
            case events.Command(line):
                if why_blocked := self.controller.why_blocked(line):
                    context.complain(why_blocked)
                else:
                    context.run(line)
            case events.Suggest(_, line):
                words = self._commands.complete(context.player, line)
                context.send(commands.suggestions(context.wire, event, words))
            case events.WindowClick(window) if window == windows.INVENTORY:
                self._inventory.click(event)
            case events.WindowClick():
                self._screens.click(event)
            case events.WindowClose(window):
                self._screens.closed(window)
            case events.DialogAction():
                self._screens.answer(event)
            case events.Drop() | events.SwapHands():
                self._clicked_tick = context.hall.ticks  # the swing that follows is no click
                self._inventory.resend()
            case events.PackStatus():
                self._offer.hear(event)

    def on_depart(self) -> None:
        self._offer.withdraw()

    def on_leave(self) -> None:
        context = self.context
        self._on_left(self)
        context.player.hand = None
        context.visit.close()

    def _follow_language(self) -> None:
        """Draws everything anew when the player's texts have changed, as they also do with each reload."""
        if self.context.follow_language():
            self.controller.redraw()
            self._inventory.redraw()
            self._is_hud_stale = True
            self._show_signs()

    def _show_signs(self) -> None:
        context = self.context
        context.daily_currencies = self._gifts.daily_gifts(context.player)
        context.hall.word_signs(context.avatar, self._sign_text)

    def _sign_text(self, key: str) -> Spans:
        """A sign in the player's language, less any line about /daily if that gives them no chips."""
        context = self.context
        spans = context.texts.spans(Say(key, **context.config.settings.menu_commands))
        if context.config.settings.default_currency in context.daily_currencies:
            return spans
        return font.joined([line for line in font.split(spans) if not any(DAILY.search(span.text) for span in line)])

    def _press(self, keys: events.Keys) -> None:
        context, starts_sneaking = self.context, keys.sneak and not self._is_sneaking
        self._is_sneaking = keys.sneak
        self.controller.press(keys)
        if starts_sneaking and self.controller.area:
            self.controller.sneak()
        elif starts_sneaking:
            context.hall.stand(context.avatar)

    def _click(self, event: events.Swing | events.Attack | events.Interact | events.UseItem | events.UseBlock) -> None:
        """Sends a click to the board, the furniture or the held item. One press is several events; the first counts."""
        context, is_left = self.context, isinstance(event, events.Swing | events.Attack)
        if isinstance(event, events.UseItem | events.UseBlock):
            self._inventory.resend()  # the client may have eaten, thrown or put on what it held
        tick = context.hall.ticks
        if self._clicked_tick == tick or getattr(event, "off_hand", False):
            return
        self._clicked_tick = tick
        if not is_left and tick - self._opened_tick <= REPEAT_TICKS:
            self._opened_tick = tick  # still the press that opened a machine, which must not also pay for a play
        elif self.controller.area and not is_left and context.avatar.hotbar_slot == LEAVE_SLOT:
            self.controller.ask_to_leave()
        elif self.controller.area:
            self.controller.click(is_left)
        elif self._furniture.click(context, event):
            context.presses.judge(PressPoint("dialog"), "")  # the player is about to be turned to face a board
            self._opened_tick = tick if isinstance(event, events.Interact) else self._opened_tick
        elif not is_left:
            self._use_held()

    def _use_held(self) -> None:
        held = self._inventory.held()
        if held and (thing := read_thing(held[0])) and self._commands.find("use"):
            self.context.run(f"/use {thing.id}")

    def _list_commands(self) -> None:
        """Sends the command tree and the rank again if the player's rights have changed them."""
        player = self.context.player
        rights = self.context.config.edition, self._access.groups(player)
        if rights != self._rights:
            self._rights = rights
            listed_as = self.context.spans(self._access.ranked_name(player)) if self._access.rank(player) else ""
            self.context.hall.list_as(self.context.avatar, listed_as)
            names = [name for command in self._commands.available(player) for name in command.names]
            if names != self._command_names:
                self._command_names = names
                self.context.send(commands.tree(self.context.wire, names))
