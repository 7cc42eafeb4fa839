"""Challenging players by name, answering a challenge, and asking for a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass

from croupier.core.refusal import Refusal
from croupier.core.words import Say
from croupier.house.base.amounts import AMOUNT
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.screens import Entry, Field, Screen
from croupier.house.players.accounts import Accounts
from croupier.house.players.ignoring import require_listening
from croupier.house.players.player import Player
from croupier.house.players.ratings import rated_name
from croupier.house.players.sanctions import Sanctions
from croupier.house.players.screens import Screens
from croupier.house.rounds.places import Places
from croupier.house.seating.match.hall_tables import HallTables
from croupier.house.seating.match.match import Match
from croupier.house.seating.match.opening import MatchOpening
from croupier.house.seating.match.options import SEATS, check_seat_count
from croupier.house.seating.match.questions import ASK
from croupier.house.seating.match.seating import MatchSeating
from croupier.house.seating.match.terms import FREE, TermsReader
from croupier.house.sessions.commands import Call

MAX_RIVALS_LISTED = 18
NAMES_END = "="  # so that the answer to the question for a stake is never read as one more name
DUEL = "exyliatabletop.duel"


@dataclass(frozen=True)
class Challenges:
    config: CurrentConfig
    clock: Clock
    accounts: Accounts
    sanctions: Sanctions
    screens: Screens
    places: Places
    matches: MatchSeating
    terms: TermsReader
    opening: MatchOpening
    hall_tables: HallTables

    def duel(self, call: Call, entry: GameEntry) -> None:
        """The names come first, and then the terms. With no name, or a `?` among them, the players are listed."""
        self._check_may_challenge(call.player, entry)
        names, words = self._split_names(call.words)
        rivals = list(dict.fromkeys(self._present(name) for name in names if name != ASK))
        if not rivals or ASK in names:
            self.screens.show(call.player, self._rival_question(call.player, entry, rivals, words))
        else:
            self._challenge(call.player, entry, rivals, words)

    def accept(self, call: Call, entry: GameEntry) -> None:
        entry.check_open()
        match = self._invitation(call, entry)
        self.opening.check_terms(call.player, match, call.words[1:])
        self.opening.sit_down(call.player, match)

    def deny(self, call: Call, entry: GameEntry) -> None:
        """The host may not ask this player again for a while. A first request for a rematch may be repeated once."""
        if len(call.words) > 1:
            raise call.usage("[player]")
        match = self._invitation(call, entry)
        if not match.is_first_rematch:
            match.host.cooldowns[_pause_of(call.player)] = self.clock.now()
        match.decline(call.player)
        call.reply(Say("match.you-declined", name=match.host.name))

    def rematch(self, call: Call, entry: GameEntry) -> None:
        last = self.matches.of_round(self.places.of(call.player).last)
        if last is None or last.game != entry.id or not last.round.is_over or last.is_arranged:
            raise Refusal("nothing-to-repeat")
        self.opening.check_terms(call.player, last, call.words)
        self._play_again(call, entry, last)
        if table := self.places.of(call.player).table:
            last.hand_watchers_to(table)

    def _play_again(self, call: Call, entry: GameEntry, last: Match) -> None:
        """The first to ask invites the others on the same terms; for them, asking accepts. A hall's table is reused."""
        player, was_played = call.player, last.round.record.setup is not None
        if last.round.record.practice:
            self.opening.open_practice(player, entry, last.size, last.terms.options)
            return
        typed = [word for word in last.terms_line().split() if not word.startswith(f"{SEATS}:")]
        if last.placement in self.hall_tables.placements():
            self.hall_tables.use(player, last.placement, typed)
            return
        everyone = dict.fromkeys([*last.players, *(() if was_played else last.challenged)])
        wish = self.terms.wish(player, entry, typed)
        for match in self.matches.all(entry.id):
            if player in match.invited and match.host in everyone and self.terms.fits(wish, match.terms):
                self.opening.sit_down(player, match)
                return
        if not (rivals := [self._present(other.name) for other in everyone if other is not player]):
            raise Refusal("nothing-to-repeat")
        call.require(DUEL)
        self._check_may_challenge(player, entry)
        if invitation := self._challenge(player, entry, rivals, typed):
            invitation.is_first_rematch = was_played

    def _check_may_challenge(self, player: Player, entry: GameEntry) -> None:
        self.opening.check_may_open(player, entry)
        if self.sanctions.in_force(player, "muted"):
            raise Refusal("muted", Say("match.muted"))

    def _challenge(self, host: Player, entry: GameEntry, rivals: list[Player], words: Sequence[str]) -> Match | None:
        if host in rivals:
            raise Refusal("own-table")
        check_seat_count(entry, len(rivals) + 1)
        for rival in rivals:
            require_listening(rival, host)
            if self.places.of(rival).table:
                raise Refusal("rival-busy", name=rival.name)
            if (declined_ms := host.cooldowns.get(_pause_of(rival))) is not None:
                left_ms = declined_ms + self.config.settings.matches.decline_pause - self.clock.now()
                if left_ms > 0:
                    raise Refusal("just-declined", name=rival.name, seconds=-(-left_ms // 1000))
        command = " ".join([entry.command, "duel", *(rival.name for rival in rivals), NAMES_END])
        terms = self.opening.read_or_ask(host, entry, command, words, len(rivals) + 1)
        return self.opening.open_table(host, entry, terms, rivals) if terms else None

    def _split_names(self, words: Sequence[str]) -> tuple[list[str], list[str]]:
        """The names, which commas may part, and the words of the terms.

        A word that could be either is the stake, unless it comes first, follows a comma, or a stake comes after it.
        """
        if NAMES_END in words:
            end = words.index(NAMES_END)
            return " ".join(words[:end]).replace(",", " ").split(), list(words[end + 1 :])
        options, words = [word for word in words if ":" in word], [word for word in words if ":" not in word]
        end = 1
        while end < len(words) and self._is_name(words[end - 1], words[end], words[end + 1 :]):
            end += 1
        return " ".join(words[:end]).replace(",", " ").split(), [*words[end:], *options]

    def _is_name(self, before: str, word: str, later: Sequence[str]) -> bool:
        is_here = all(name == ASK or self.accounts.present_named(name) for name in word.replace(",", " ").split())
        if word.lower() in self.config.settings.currencies:
            return False
        if _is_amount(word):
            return is_here and (before.endswith(",") or any(map(_is_amount, later)))
        return is_here or word[0].isalpha()

    def _present(self, name: str) -> Player:
        if (player := self.accounts.present_named(name)) is None:
            raise Refusal("not-here", name=name[:32])
        return player

    def _rival_question(self, player: Player, entry: GameEntry, chosen: list[Player], words: list[str]) -> Screen:
        """Lists those who are free. While the table has room for more, picking one lists the others again."""

        def line(*more: str) -> str:
            return " ".join([entry.command, "duel", *(each.name for each in chosen), *more, NAMES_END, *words])

        counts, taken = entry.game.seat_counts(), (player, *chosen)
        free = [other for other in self.accounts.present() if other not in taken and not self.places.of(other).table]
        again = [ASK] * (len(taken) + 1 < max(counts) and len(free) > 1)
        names = tuple(
            Entry(rated_name(other, entry.id), line(other.name, *again), item="minecraft:player_head")
            for other in free[:MAX_RIVALS_LISTED]
        )
        done = Say("match.ask.challenge", names=", ".join(each.name for each in chosen))
        actions = (Entry(done, line(), item="minecraft:iron_sword", look="accent"),) if len(taken) in counts else ()
        body = (Say("match.ask.more-rivals" if chosen else "match.ask.rival" if free else "match.ask.nobody"),)
        field = Field("text", Say("match.ask.names"), line("{}"))
        return Screen("rival", "dialog", entry.name, body, names, actions, field=field, game=entry.id)

    def _invitation(self, call: Call, entry: GameEntry) -> Match:
        """The named host's invitation, or else the newest."""
        for match in self.matches.inviting(call.player, entry.id):
            if not call.words or match.host.name.lower() == call.words[0].lower():
                return match
        raise Refusal("no-invitation", game=entry.name)


def _pause_of(rival: Player) -> str:
    return f"declined {rival.id}"


def _is_amount(word: str) -> bool:
    return word.lower() in (FREE, "all", "nan", "inf") or bool(AMOUNT.fullmatch(word.lower()))
