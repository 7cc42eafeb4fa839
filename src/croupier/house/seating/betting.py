"""The one way to place a slip, whoever wrote it: a typed line, a form or AGAIN."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from croupier.core.assets import is_thing, read_thing
from croupier.core.game import Setup
from croupier.core.listing import SeatingKind
from croupier.core.refusal import Refusal
from croupier.core.settings import write_exact
from croupier.core.words import Say
from croupier.house.base.amounts import CEILING
from croupier.house.base.assets import EVENT_CHIPS
from croupier.house.base.catalogue import Catalogue, GameEntry
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import memory_note
from croupier.house.base.settings import WorthSettings
from croupier.house.money.limits import Limits, Shortfall, Wager
from croupier.house.money.slip import Slip
from croupier.house.money.terms import Terms
from croupier.house.players.player import Player
from croupier.house.rounds.cover import Cover
from croupier.house.rounds.places import Places
from croupier.house.rounds.round import Round
from croupier.house.rounds.runner import Runner
from croupier.house.rounds.seating import Seatings
from croupier.house.seating import choices
from croupier.house.seating.bet_seating import BetSeating

MINECRAFT_DAY_MS = 20 * 60_000
SETUPS_KEPT = 1024


class Betting:
    """Checks a slip whole, and then hands it to its game's kind of seating."""

    def __init__(
        self,
        config: CurrentConfig,
        clock: Clock,
        catalogue: Catalogue,
        limits: Limits,
        cover: Cover,
        places: Places,
        runner: Runner,
        seatings: Seatings,
        bet_seatings: Mapping[SeatingKind, BetSeating],
    ) -> None:
        self._config = config
        self._catalogue = catalogue
        self._limits = limits
        self._cover = cover
        self._places = places
        self._runner = runner
        self._seatings = seatings
        self._bet_seatings = bet_seatings
        self._setups: dict[tuple[object, ...], Setup] = {}
        # What a game may ask for in `Traits.facts`.
        self.facts: dict[str, Callable[[Player, GameEntry], Any]] = {
            "day": lambda player, entry: clock.wall() // MINECRAFT_DAY_MS,
            "best": lambda player, entry: player.records[entry.id].high_score if entry.id in player.records else 0,
        }
        limits.wager_checks.append(self._check_first_coin)

    def games(self) -> list[GameEntry]:
        """The games that are entered by a slip."""
        return [entry for entry in self._catalogue.values() if entry.listing.seating in self._bet_seatings]

    def place(self, player: Player, slip: Slip, may_draw: bool = False) -> None:
        """Start a round with the slip, or refuse it and change nothing.

        `may_draw` is for a bet that the player has just asked for: only then can the refusal be a `Shortfall`.
        """
        entry = self._catalogue[slip.game]
        self.check_may_bet(player, entry)
        self.place_when_free(player, entry, slip, may_draw)

    def place_when_free(self, player: Player, entry: GameEntry, slip: Slip, may_draw: bool) -> None:
        """The rest of `place`, for a player who has just passed `check_may_bet`."""
        terms = self._limits.terms(player, entry, slip.asset)
        shortfall = self._check_stakes(player, entry, slip, terms)
        if slip.stakes:
            self._limits.check_cooldown(player, "wager", self._config.settings.wager.cooldown)
        setup = self._setup(player, entry, slip, terms)
        if shortfall:
            raise shortfall if may_draw else Refusal(shortfall.code, Say("cashier.auto.wallet-only"))
        self._make_way(player, entry)
        self._bet_seatings[entry.listing.seating].take_bet(player, entry, slip, setup)
        if slip.stakes:
            self._limits.start_cooldown(player, "wager")

    def resume(self, player: Player, round: Round) -> None:
        """Go on with a paused round. It has been paid for, so it can be finished though its game is switched off."""
        if not self._in_the_way(player, round.entry):
            self._places.check_free(player)
        self._make_way(player, round.entry)
        self._places.stop_watching(player)
        self._runner.resume(round, player)

    def check_may_bet(self, player: Player, entry: GameEntry) -> None:
        """Refuse if the game is off or not for this player, or the player is busy."""
        self._limits.check_game(player, entry)
        if not self._in_the_way(player, entry):
            self._bet_seatings[entry.listing.seating].check_may_bet(player, entry)

    def check_stakes(self, player: Player, entry: GameEntry, slip: Slip) -> Shortfall | None:
        """Refuse stakes that are outside the limits, or beyond the player. Returns what a draw would have to cover."""
        return self._check_stakes(player, entry, slip, self._limits.terms(player, entry, slip.asset))

    def _check_stakes(self, player: Player, entry: GameEntry, slip: Slip, terms: Terms) -> Shortfall | None:
        total = slip.total
        if slip.stakes and not is_thing(slip.asset):
            if slip.asset != EVENT_CHIPS:
                self._limits.check_currency(slip.asset)
            self._limits.check_stake(terms, slip.asset, total)
        try:
            self._limits.check_wager(Wager(player, entry, slip.asset, total))
        except Shortfall as shortfall:
            return shortfall
        return None

    def _in_the_way(self, player: Player, entry: GameEntry) -> Round | None:
        """The player's arcade screen, if it makes way for another: it has not been paid for, or it can wait."""
        current = self._places.of(player).round if entry.listing.stake == "offered" else None
        if current and current.entry.listing.stake == "offered":
            return current if current.can_pause() or not current.record.transfers else None
        return None

    def _make_way(self, player: Player, entry: GameEntry) -> None:
        if current := self._in_the_way(player, entry):
            self._seatings.of(current).leave(current, player)

    def _setup(self, player: Player, entry: GameEntry, slip: Slip, terms: Terms) -> Setup:
        """Checked setups are shared, as long as they depend on nothing but the slip and its terms."""
        facts = self._facts(player, entry, slip) if entry.game.traits.facts else {}
        memory = None if slip.asset == EVENT_CHIPS else memory_note(entry.id).of(player)
        if facts or memory is not None or self._cover.draws_on_bank(slip.asset):
            return self._checked_setup(entry, slip, terms, memory, facts)
        key = entry, terms, slip.asset, *slip.stakes.items(), *slip.options.items()
        if (setup := self._setups.get(key)) is None:
            if len(self._setups) >= SETUPS_KEPT:
                self._setups.clear()
            setup = self._setups[key] = self._checked_setup(entry, slip, terms, None, facts)
        return setup

    def _checked_setup(self, entry: GameEntry, slip: Slip, terms: Terms, memory: Any, facts: dict[str, Any]) -> Setup:
        choices.check_chosen(entry, slip.options)
        game, total = entry.game, slip.total
        cap = Fraction(self._cover.most_win(entry, slip.asset, terms, total), total) if total else None
        setup = Setup(slip.options, 1, cap, memory, facts)
        if (reason := game.unavailable(setup)) is not None:
            raise Refusal("unavailable", reason)
        if total:
            self._cover.check_opening(entry, slip.asset, terms, slip.stakes, setup)
            if terms.caps_wins:
                return self._for_capped_win(setup, entry, slip)
        return setup

    def _for_capped_win(self, setup: Setup, entry: GameEntry, slip: Slip) -> Setup:
        """A game that cannot keep within its cap plays in full, and the house caps what it pays."""
        if setup.cap is None or entry.game.top_multiple(setup) <= setup.cap:
            return setup
        return replace(setup, cap=Fraction(CEILING, slip.total))

    def _facts(self, player: Player, entry: GameEntry, slip: Slip) -> dict[str, Any]:
        names = entry.game.traits.facts
        return {name: self._held(slip) if name == "held" else self.facts[name](player, entry) for name in names}

    def _held(self, slip: Slip) -> dict[str, Any] | None:
        """The fact that describes an item stake."""
        if (thing := read_thing(slip.asset)) is None:
            return None
        price = self._config.of(WorthSettings).price_of(thing.id)
        worth = None if price is None else write_exact(price * slip.total)
        return {"asset": slip.asset, "id": thing.id, "count": slip.total, "custom": bool(thing.data), "worth": worth}

    def _check_first_coin(self, wager: Wager) -> None:
        """A screen that was open when its game was switched off takes no coin."""
        round = self._places.of(wager.player).round
        if round and not wager.opens_round and not round.record.transfers:
            self._catalogue[round.entry.id].check_open()
