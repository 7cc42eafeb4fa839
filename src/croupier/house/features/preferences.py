"""`/settings`: a player's language, announcements and limits."""

from dataclasses import dataclass
from functools import partial

from croupier.core.words import Say
from croupier.house.base.screens import Entry, Screen
from croupier.house.features.chat import log
from croupier.house.features.hooks import Hooks
from croupier.house.features.language import LanguageChoice
from croupier.house.features.own_limits import OwnLimits
from croupier.house.features.stats import big_wins
from croupier.house.players.messenger import MUTED_CHANNELS
from croupier.house.players.notes import PlayerNotes
from croupier.house.players.player import TURBO, Player
from croupier.house.players.screens import Screens
from croupier.house.seating.match.opening import TABLES_CHANNEL
from croupier.house.sessions.commands import Call, Command

CHANNELS = (TABLES_CHANNEL, big_wins.CHANNEL, log.CHANNEL)


@dataclass(frozen=True)
class Preferences:
    notes: PlayerNotes
    screens: Screens
    own_limits: OwnLimits
    language: LanguageChoice

    def install(self, hooks: Hooks) -> None:
        hooks.commands.add(Command(("settings",), self._settings, complete=_complete, help=Say("own.help.settings")))
        hooks.commands.add(
            Command(("turbo",), self._turbo, complete=lambda call: ("on", "off"), help=Say("turbo.help"))
        )

    def _turbo(self, call: Call) -> None:
        typed = [word.lower() for word in call.words]
        if typed not in ([], ["on"], ["off"]):
            raise call.usage("[on|off]")
        is_on = typed == ["on"] if typed else not call.player.has_turbo_on
        self.notes.set(call.player, TURBO, is_on or None)
        call.reply(Say("turbo.is-on" if is_on else "turbo.is-off"))

    def _settings(self, call: Call) -> None:
        player = call.player
        if call.words:
            if len(call.words) != 2 or call.words[0] not in CHANNELS or call.words[1] not in ("on", "off"):
                raise call.usage(f"{'|'.join(CHANNELS)} on|off")
            channel, muted = call.words[0], set(MUTED_CHANNELS.of(player))
            muted = muted | {channel} if call.words[1] == "off" else muted - {channel}
            self.notes.set(player, MUTED_CHANNELS, tuple(sorted(muted)))
        self.screens.show(player, partial(self._screen, player))

    def _screen(self, player: Player) -> Screen:
        rows = [Entry(Say("language.title"), "/language", (self.language.chosen_words(player),), "minecraft:book")]
        for channel in CHANNELS:
            state, other = ("off", "on") if channel in MUTED_CHANNELS.of(player) else ("on", "off")
            item = "minecraft:lime_dye" if state == "on" else "minecraft:gray_dye"
            detail = (Say(f"own.switch.{state}"),)
            rows.append(Entry(Say(f"own.channel.{channel}"), f"/settings {channel} {other}", detail, item))
        state, other = ("on", "off") if player.has_turbo_on else ("off", "on")
        rows.append(Entry(Say("turbo.title"), f"/turbo {other}", (Say(f"turbo.is-{state}"),), "minecraft:sugar"))
        rows.append(Entry(Say("own.limit.title"), "/limit", (self.own_limits.limit_words(player),), "minecraft:shield"))
        time_out = self.own_limits.time_out_words(player)
        rows.append(Entry(Say("own.timeout.title"), "/timeout", (time_out,), "minecraft:clock"))
        rows.append(
            Entry(Say("profile.privacy.title"), "/privacy", (Say("profile.help.privacy"),), "minecraft:iron_door")
        )
        rows.append(Entry(Say("chat.ignore.title"), "/ignore", (Say("chat.ignore.explained"),), "minecraft:barrier"))
        return Screen("settings", "list", Say("own.settings"), entries=tuple(rows))


def _complete(call: Call) -> tuple[str, ...]:
    return (CHANNELS, ("on", "off"), ())[min(2, len(call.words))]
