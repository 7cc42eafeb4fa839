"""Players talking to each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house import sanctions
from croupier.house.commands import Call, Command, present_names
from croupier.house.player import Player

if TYPE_CHECKING:
    from croupier.house.house import House

PERMISSION = "croupier.chat"
# Each line reaches everyone, so one player may send five at once and then one a second.
LINE_MS = 1000
BURST_MS = 4 * LINE_MS


def say(house: House, player: Player, text: str) -> None:
    _take_turn(house, player)
    house.messenger.announce(Say("house.chat", name=player.name, text=text))


def _take_turn(house: House, player: Player) -> None:
    if not house.allows(player, PERMISSION):
        raise Refusal("no-permission", permission=PERMISSION)
    if sanctions.in_force(house, player, "muted"):
        raise Refusal("muted")
    now = house.clock.now()
    free_ms = max(now, player.cooldowns.get("chat", 0))
    if free_ms - now > BURST_MS:
        raise Refusal("chatting-too-fast")
    player.cooldowns["chat"] = free_ms + LINE_MS


def install(house: House) -> None:
    def whisper(call: Call, name: str, words: list[str]) -> None:
        if (other := house.accounts.present_named(name)) is None:
            raise Refusal("not-here", name=name[:32])
        _take_turn(house, call.player)
        other.last_heard = call.player.name
        house.tell(other, Say("house.whisper.from", name=call.player.name, text=" ".join(words)))
        call.reply(Say("house.whisper.to", name=other.name, text=" ".join(words)))

    def message(call: Call) -> None:
        if len(call.words) < 2:
            raise call.usage("<player> <text>")
        whisper(call, call.words[0], call.words[1:])

    def reply(call: Call) -> None:
        if not call.words:
            raise call.usage("<text>")
        if not call.player.last_heard:
            raise Refusal("nobody-to-answer")
        whisper(call, call.player.last_heard, call.words)

    house.commands.add(Command(("msg", "tell"), message, PERMISSION, complete=present_names, help=Say("help.msg")))
    house.commands.add(Command(("r",), reply, PERMISSION))
