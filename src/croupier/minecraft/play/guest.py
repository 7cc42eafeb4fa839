"""One player's visit: what the house tells them goes to the client, and what they do goes to the house."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.assets import read_thing
from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.status import Status
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.bag import LEAVE_SLOT, Bag
from croupier.minecraft.play.hud import Hud
from croupier.minecraft.play.menus.screens import Screens
from croupier.minecraft.play.pack.offer import Offer
from croupier.minecraft.play.seat.sitting import Sitting
from croupier.minecraft.protocol import commands, events, screen, windows
from croupier.minecraft.protocol.events import Event

if TYPE_CHECKING:
    from croupier.minecraft.play.games import Games

HUD_TICKS, FURNITURE_TICKS = 40, 10
REPEAT_TICKS = 5  # a right button that is held down clicks every four
TITLE_TICKS = (2, 22, 6)
# A key that is pressed a moment too early or too late is no news to the player.
UNSAID = ("not-on-offer", "not-in-that-round", "nothing-to-leave")


class HallGuest:
    def __init__(self, games: Games, attendee: Attendee) -> None:
        self.attendee = attendee
        self.sitting = Sitting(attendee)
        self._games = games
        self._bag = Bag(attendee)
        self._screens = Screens(attendee, self._bag)
        self._hud = Hud(attendee)
        self._offer = Offer(attendee)
        self._ticks = attendee.visitor.entity  # so that guests' chores fall on different ticks
        self._clicked_tick = self._opened_tick = -REPEAT_TICKS - 1
        self._is_sneaking = False
        self._is_hud_stale = True
        self._command_names: list[str] = []
        self._rights: object = None
        attendee.player.hand = self._bag.held
        attendee.visit = attendee.house.enter(attendee.player, self, "minecraft")
        self._list_commands()

    # From the house

    def update(self, status: Status, key: str | None) -> None:
        attendee, before = self.attendee, self.sitting.status
        self.sitting.status = status
        self._is_hud_stale |= before is None or before.balances != status.balances
        for message in status.messages:
            attendee.show_message(message)
        if title := status.title:
            heading, subtitle = attendee.spans(title.text), attendee.spans(title.subtitle)
            attendee.send(screen.title(attendee.wire, heading, subtitle, TITLE_TICKS))
        self._bag.show(status.things)
        self._screens.show(status.screen, status.screen_serial)

    def refused(self, refusal: Refusal, key: str) -> None:
        if refusal.code not in UNSAID or not self.sitting.board:
            self._complain(refusal.words)
        self._screens.refused(refusal.words)

    def dismissed(self, reason: Words) -> None:
        self.attendee.visitor.kick(self.attendee.spans(reason))

    # From the hall

    def on_tick(self) -> None:
        self._ticks += 1
        attendee, games, venue = self.attendee, self._games, self.sitting.venue
        # Loading a pack covers the screen for seconds, so the offer waits for the end of a round.
        if games.pack and (venue is None or attendee.settings.resource_pack.required):
            self._offer.make(games.pack, games.web_url(attendee.visitor))
        if (wardrobe := games.wardrobe(self._offer.loaded)) is not attendee.wardrobe:
            attendee.wardrobe = wardrobe
            self.sitting.redraw()
            self._bag.redraw()
        self.sitting.tick()
        has_moved = self.sitting.venue is not venue
        self._bag.put_away(self.sitting.venue is not None)
        if has_moved or self._ticks % FURNITURE_TICKS == 0:
            games.furniture.attend(attendee)
        if has_moved or self._is_hud_stale or self._ticks % HUD_TICKS == 0:
            self._is_hud_stale = False
            self._hud.show(self.sitting.venue is not None)
            self._list_commands()

    def on_event(self, event: Event) -> None:
        attendee = self.attendee
        match event:
            case events.Move():
                pass  # by far the most frequent
            case events.Keys():
                self._press(event)
            case events.Swing() | events.Attack() | events.Interact() | events.UseItem() | events.UseBlock():
                self._click(event)
            case events.Chat(text):
                attendee.run(text)
            case events.Command(line):
                if objection := self.sitting.objection(line):
                    self._complain(objection)
                else:
                    attendee.run(line)
            case events.Suggest(_, line):
                words = attendee.house.commands.complete(attendee.player, line)
                attendee.send(commands.suggestions(attendee.wire, event, words))
            case events.WindowClick(window) if window == windows.INVENTORY:
                self._bag.click(event)
            case events.WindowClick():
                self._screens.click(event)
            case events.WindowClose(window):
                self._screens.closed(window)
            case events.DialogAction():
                self._screens.answer(event)
            case events.Drop() | events.SwapHands():
                self._clicked_tick = attendee.hall.ticks  # the swing that follows is no click
                self._bag.resend()
            case events.PackStatus():
                self._offer.hear(event)

    def on_leave(self) -> None:
        attendee = self.attendee
        self._games.dismiss(self)
        attendee.player.hand = None
        attendee.visit.close()

    def _press(self, keys: events.Keys) -> None:
        attendee, starts_sneaking = self.attendee, keys.sneak and not self._is_sneaking
        self._is_sneaking = keys.sneak
        self.sitting.press(keys)
        if starts_sneaking and self.sitting.venue:
            self.sitting.sneak()
        elif starts_sneaking:
            attendee.hall.stand(attendee.visitor)

    def _click(self, event: events.Swing | events.Attack | events.Interact | events.UseItem | events.UseBlock) -> None:
        """One press of a button comes as several events, of which the first counts."""
        attendee, is_left = self.attendee, isinstance(event, events.Swing | events.Attack)
        if isinstance(event, events.UseItem | events.UseBlock):
            self._bag.resend()  # the client may have eaten, thrown or put on what it held
        tick = attendee.hall.ticks
        if self._clicked_tick == tick or getattr(event, "off_hand", False):
            return
        self._clicked_tick = tick
        if not is_left and tick - self._opened_tick <= REPEAT_TICKS:
            self._opened_tick = tick  # still the press that opened a machine, which must not also pay for a play
        elif self.sitting.venue and not is_left and attendee.visitor.hotbar_slot == LEAVE_SLOT:
            self.sitting.ask_to_leave()
        elif self.sitting.venue:
            self.sitting.click(is_left)
        elif self._games.furniture.click(attendee, event):
            self._opened_tick = tick if isinstance(event, events.Interact) else self._opened_tick
        elif not is_left:
            self._use_held()

    def _use_held(self) -> None:
        held = self._bag.held()
        if held and (thing := read_thing(held[0])) and self.attendee.house.commands.find("use"):
            self.attendee.run(f"/use {thing.id}")

    def _complain(self, words: Words) -> None:
        self.attendee.tell(Say("play.refused", reason=words))
        self.attendee.play(self.attendee.settings.theme.refusal_sound)

    def _list_commands(self) -> None:
        house, player = self.attendee.house, self.attendee.player
        rights = id(house.config), tuple(player.notes.get("groups", ()))
        if rights != self._rights:
            self._rights = rights
            names = [name for command in house.commands.available(player) for name in command.names]
            if names != self._command_names:
                self._command_names = names
                self.attendee.send(commands.tree(self.attendee.wire, names))
