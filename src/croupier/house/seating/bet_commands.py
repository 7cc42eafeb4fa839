"""The commands that write a slip: `/<game> <stake> [option]`, pairs of stake and bet, `/again` and `/changebet`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from croupier.core.assets import read_thing
from croupier.core.game import BETS, MAIN
from croupier.core.memo import remembered
from croupier.core.refusal import Refusal
from croupier.core.text.texts import Texts
from croupier.core.words import Say
from croupier.families.things import can_be_staked
from croupier.house.base.amounts import read_amount, write_short
from croupier.house.base.assets import EVENT_CHIPS, Assets
from croupier.house.base.catalogue import Catalogue, GameEntry
from croupier.house.base.config import CurrentConfig
from croupier.house.base.permissions import PLAY
from croupier.house.base.settings import COINS
from croupier.house.money.limits import Limits
from croupier.house.money.record import SeatRecord
from croupier.house.money.slip import Slip
from croupier.house.players.player import Player
from croupier.house.players.screens import Screens
from croupier.house.rounds.places import Places
from croupier.house.seating import choices, felts
from croupier.house.seating.betting import Betting
from croupier.house.seating.leaving import Leaving
from croupier.house.seating.live import LiveSeating
from croupier.house.seating.stake_question import StakeQuestion
from croupier.house.sessions.commands import Call, Command, Commands

STACK = 64
LONGEST_SLIP = 4000  # letters: enough for the most chips that `max-chips` allows
ASKING_FRONT = "minecraft"  # it has no form, so it asks for an option that has a default too


@dataclass(frozen=True)
class BetCommands:
    config: CurrentConfig
    catalogue: Catalogue
    assets: Assets
    screens: Screens
    limits: Limits
    places: Places
    betting: Betting
    stake_question: StakeQuestion
    leaving: Leaving
    live: LiveSeating

    def install(self, commands: Commands) -> None:
        games = []
        for entry in self.betting.games():
            run, complete = partial(self._play, entry.id), partial(self._complete, entry.id)
            subcommands = [self.leaving.command, *self._watching_commands(entry), *self._cabinet_commands(entry)]
            permission, longest = PLAY[entry.listing.family], LONGEST_SLIP if entry.felt else 0
            commands.add(
                Command(entry.command_names, run, permission, subcommands, complete, game=entry.id, longest=longest)
            )
            games.append(Command((entry.id,), run, permission, subcommands, complete, game=entry.id, longest=longest))
        commands.add(Command(("play",), subcommands=games))
        commands.add(Command(("again",), self._again, help=Say("help.again"), takes=""))
        commands.add(Command(("changebet",), self._change_bet, takes=""))

    def open_game(self, player: Player, entry: GameEntry, words: list[str], front: str = "") -> None:
        """Start or resume a round, or ask for whatever the words leave out."""
        place = self.places.of(player)
        if paused := place.paused.get(entry.id):
            self.betting.resume(player, paused)
        elif entry.listing.stake == "offered" and place.round and place.round.entry.id == entry.id:
            self._reopen(player, entry, words)
        else:
            self.betting.check_may_bet(player, entry)
            if slip := self._read_slip(player, entry, words, front):
                self._place_or_ask(player, entry, slip)

    def _reopen(self, player: Player, entry: GameEntry, words: list[str]) -> None:
        """Open the arcade screen that is open already. Only one that has not been paid for takes other options."""
        entry.check_open()
        if words and (current := self.places.of(player).round) and not current.can_pause():
            slip = self._cabinet_slip(player, entry, words)
            self.betting.check_may_bet(player, entry)
            self._place_or_ask(player, entry, slip)

    def _play(self, id: str, call: Call) -> None:
        self.open_game(call.player, self.catalogue[id], call.words, call.front)

    def _cabinet_commands(self, entry: GameEntry) -> list[Command]:
        """For a page, which opens and covers a cabinet as its player comes and goes."""
        handlers = {"show": self._show, "pause": self._pause} if entry.listing.stake == "offered" else {}
        permission = PLAY[entry.listing.family]
        return [Command((name,), partial(run, entry.id), permission, takes="") for name, run in handlers.items()]

    def _pause(self, id: str, call: Call) -> None:
        """Unlike `/leave`, it ends no round and closes no screen."""
        player, round = call.player, self.places.of(call.player).round
        if round and round.entry.id == id and round.can_pause():
            self.leaving.leave(player)
        if player.screen:
            player.screen_serial += 1

    def _show(self, id: str, call: Call) -> None:
        """Open a cabinet, but leave paused a round that would run on by itself."""
        entry, place = self.catalogue[id], self.places.of(call.player)
        if (paused := place.paused.get(id)) and entry.game.traits.real_time:
            self.places.check_free(call.player)
            self.places.show_paused(call.player, paused)
        else:
            self.open_game(call.player, entry, [], call.front)

    def _complete(self, id: str, call: Call) -> Iterable[str]:
        entry = self.catalogue[id]
        place = len(call.words) - (entry.listing.stake == "typed")
        if entry.felt and place > 0:
            place = -(place % 2)  # stakes and bets take turns
        if place < 0:
            return ("100", "1k", "all")
        return choices.suggestions(entry.options[place]) if place < len(entry.options) else ()

    # Live tables

    def _watching_commands(self, entry: GameEntry) -> list[Command]:
        """Unlike `/watch` and `/leave`, these say nothing and leave a round of another game alone."""
        if not entry.listing.seating_traits.starts_empty:
            return []
        return [
            Command(("watch",), partial(self._watch, entry.id), PLAY[entry.listing.family]),
            Command(("unwatch",), partial(self._unwatch, entry.id), PLAY[entry.listing.family]),
        ]

    def _watch(self, id: str, call: Call) -> None:
        currency, words = self.limits.split_bet(call.player, self.catalogue[id], call.words)
        if not currency and id in call.player.event_games:
            currency = EVENT_CHIPS
        if words:
            raise call.usage("")
        if self.places.of(call.player).table:  # a seat at another table is seen through that one
            self.places.check_free(call.player)
        self.places.watch(call.player, self.live.table_to_watch(self.catalogue[id], currency or ""))

    def _unwatch(self, id: str, call: Call) -> None:
        if call.words:
            raise call.usage("")
        if (table := self.places.of(call.player).watching) and table.game == id:
            self.places.stop_watching(call.player)

    # From words to a slip

    def _read_slip(self, player: Player, entry: GameEntry, words: list[str], front: str) -> Slip | None:
        """None once the player has been asked for a stake. Options may still be missing."""
        if entry.listing.stake == "offered":
            return self._cabinet_slip(player, entry, words)
        if entry.listing.stake == "item":
            return _item_slip(player, entry, words, front)
        named, words = self.limits.split_bet(player, entry, words)
        has_felt = not words and entry.felt and front == ASKING_FRONT
        if has_felt and (named or len(self.limits.currencies(player, entry)) == 1):
            self._open_felt(player, entry, named or self.limits.default_currency(player, entry))
            return None
        if not words or choices.names_a_variant(entry.options, words):
            self.stake_question.ask(player, entry, named, " ".join([entry.command, "{}", *words]))
            return None
        currency = named or self.limits.default_currency(player, entry)
        languages = self._languages(player)
        if felts.is_slip(languages, entry, words):
            return self._felt_slip(player, entry, currency, words)
        amount = self.limits.read_stake(player, entry, currency, words[0])
        return _typed_slip(languages, entry, currency, amount, tuple(words[1:]), front == ASKING_FRONT)

    def _open_felt(self, player: Player, entry: GameEntry, currency: str) -> None:
        if entry.listing.seating_traits.starts_empty:
            self.places.watch(player, self.live.table_to_watch(entry, currency))
        self.screens.show(player, felts.felt_screen(entry, currency))

    def _felt_slip(self, player: Player, entry: GameEntry, currency: str, words: list[str]) -> Slip:
        """The limits apply to the total, so each stake is only read here. `all` is for a slip of one bet."""

        def read_stake(typed: str) -> int:
            if len(words) == 2:
                return self.limits.read_stake(player, entry, currency, typed)
            return read_amount(typed, self.assets.decimals(currency), marks=self._languages(player)[0].marks)

        return felts.read_slip(self._languages(player), entry, currency, words, read_stake)

    def _languages(self, player: Player) -> tuple[Texts, Texts]:
        return player.texts(self.config.languages), self.config.texts

    def _cabinet_slip(self, player: Player, entry: GameEntry, words: list[str]) -> Slip:
        return Slip(entry.id, COINS, {}, choices.read_options(self._languages(player), entry.options, words))

    def _place_or_ask(self, player: Player, entry: GameEntry, slip: Slip) -> None:
        """For a player who has passed `Betting.check_may_bet`."""
        if BETS not in slip.options and (missing := choices.first_missing(entry.options, slip.options)):
            self.betting.check_stakes(player, entry, slip)
            line = f"{self._line(player, entry, slip)} {{}}"
            self.screens.show(player, choices.option_question(entry, missing, line))
        else:
            self.betting.place_when_free(player, entry, slip, may_draw=True)

    def _line(self, player: Player, entry: GameEntry, slip: Slip) -> str:
        """The slip as a player would type it."""
        words = [entry.command]
        if slip.stakes:
            is_named = slip.asset != self.config.settings.default_currency or player.event_games
            words += [slip.asset] if is_named else []
            words.append(write_short(slip.total, self.assets.decimals(slip.asset)))
        return " ".join([*words, *slip.options.values()])

    # Repeating a bet

    def last_slip(self, call: Call) -> tuple[GameEntry, Slip]:
        """The bet of the caller's last round, if they may place it again."""
        player = call.player
        if not self.config.settings.again.enabled:
            raise Refusal("again-off")
        self.places.check_free(player)
        last = self.places.of(player).last
        seat = last.record.seats[last.seats[player.id]] if last and player.id in last.seats else None
        entry = self.catalogue.get(last.record.game) if last else None
        if entry is None or seat is None or (slip := seat.slip or self._slip_of_format_1(player, entry, seat)) is None:
            raise Refusal("nothing-to-repeat")
        call.require(PLAY[entry.listing.family])
        return entry, slip

    def named_slip(self, call: Call, words: list[str]) -> tuple[GameEntry, Slip]:
        """The bet that a game's id and the words of its command describe. It asks for nothing."""
        player, (id, *bet) = call.player, words
        entry = next((entry for entry in self.betting.games() if entry.id == id.lower()), None)
        if entry is None or entry.listing.stake != "typed":
            raise Refusal("auto-no-such-game", typed=id[:40])
        call.require(PLAY[entry.listing.family])
        self.betting.check_may_bet(player, entry)
        stake = self.limits.split_currency(bet)[1]
        is_whole = stake and not choices.names_a_variant(entry.options, stake)
        if not is_whole or (slip := self._read_slip(player, entry, bet, "")) is None:
            raise Refusal("auto-bet-unfinished", game=entry.name)
        if BETS not in slip.options and choices.first_missing(entry.options, slip.options):
            raise Refusal("auto-bet-unfinished", game=entry.name)
        return entry, slip

    def _slip_of_format_1(self, player: Player, entry: GameEntry, seat: SeatRecord) -> Slip | None:
        words = seat.again.split()[len(entry.command.split()) :]
        return self._read_slip(player, entry, words, "") if seat.again else None

    def _again(self, call: Call) -> None:
        entry, slip = self.last_slip(call)
        if paused := self.places.of(call.player).paused.get(entry.id):
            self.betting.resume(call.player, paused)
        else:
            self.betting.place(call.player, slip, may_draw=True)

    def _change_bet(self, call: Call) -> None:
        """The same stake, with the option asked anew. A game that has none, or a slip, asks for the stake."""
        entry, slip = self.last_slip(call)
        if entry.asks_options and BETS not in slip.options and entry.id not in self.places.of(call.player).paused:
            self.betting.check_may_bet(call.player, entry)
            self._place_or_ask(call.player, entry, Slip(slip.game, slip.asset, slip.stakes, {}))
        else:
            self.open_game(call.player, entry, [], call.front)


@remembered
def _typed_slip(
    languages: tuple[Texts, Texts], entry: GameEntry, currency: str, amount: int, words: tuple[str, ...], asks: bool
) -> Slip:
    """People make the same few bets again and again."""
    chosen = choices.read_options(languages, entry.options, words)
    if not asks:
        chosen |= choices.defaults(entry.options, chosen)
    return Slip(entry.id, currency, {MAIN: amount}, chosen)


def _item_slip(player: Player, entry: GameEntry, words: list[str], front: str) -> Slip:
    held = player.hand() if player.hand and front == "minecraft" and not words else _named_stack(player, words)
    if held is None or (thing := read_thing(held[0])) is None or thing.kind != "item":
        raise Refusal("empty-hand")
    if not can_be_staked(thing):
        raise Refusal("not-a-stake")
    return Slip(entry.id, held[0], {MAIN: held[1]}, {})


def _named_stack(player: Player, words: list[str]) -> tuple[str, int] | None:
    """The item named, or else the first in the bag, and its count. Outside the hall there is no hand."""
    items = {
        asset: thing.id
        for asset, count in player.balances.items()
        if count and (thing := read_thing(asset)) and thing.kind == "item" and (words or can_be_staked(thing))
    }
    wanted = words[0].lower() if words else None
    asset = next((asset for asset, id in items.items() if wanted in (None, id, id.partition(":")[2])), None)
    if asset is None:
        if wanted:
            raise Refusal("no-such-item", typed=wanted[:40])
        return None
    most = min(player.balance(asset), STACK)
    count = read_amount(words[1], 0, most) if len(words) > 1 else most
    if count > STACK:
        raise Refusal("above-maximum", amount=STACK)
    return asset, count
