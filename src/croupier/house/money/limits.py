"""The limits on stakes and wins. Every refusal comes before any charge."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from croupier.core.game import MAIN
from croupier.core.refusal import Refusal
from croupier.core.settings import StakeLimits
from croupier.core.words import Joined, Words
from croupier.house.base.amounts import CEILING, NOTHING_LEFT, read_amount
from croupier.house.base.assets import EVENT_CHIPS, EVENT_DECIMALS, Assets
from croupier.house.base.catalogue import GameEntry
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.permissions import CURRENCY_NODE, FEE_NODE, GAME_NODE, RANK_LIMIT_NODES, Permissions
from croupier.house.money.bank import Bank
from croupier.house.money.ledger import Ledger
from croupier.house.money.terms import Terms, terms_for
from croupier.house.players.access import Access
from croupier.house.players.player import Player

BYPASS_FEE = "exyliatabletop.bypass.fee"
FULLEST_WALLET = 1000 * CEILING
NO_TERMS = Terms(1, CEILING, CEILING)  # of a stake in things
EVENT_TERMS = Terms(10**EVENT_DECIMALS, CEILING, CEILING)  # the same for every entrant, whatever their rank


class Wager(Struct, frozen=True):
    """A stake that is about to be taken. An arcade round opens with an amount of 0."""

    player: Player
    entry: GameEntry
    asset: str
    amount: int
    opens_round: bool = True
    against: Sequence[Player] = ()
    name: str = MAIN  # of the stake that a move adds


class Shortfall(Refusal):
    """A stake that the wallet cannot cover, though a draw on the player's reserve might."""

    def __init__(self, refusal: Refusal, player: Player, asset: str, needed: int) -> None:
        super().__init__(refusal.code, refusal.words)
        self.player, self.asset, self.needed = player, asset, needed


def shortfall_of(ledger: Ledger, player: Player, asset: str, spent: int, needs: int = 0) -> Shortfall | None:
    """Refuse a player who lacks that much and has no reserve. Raise the result once all else has been checked."""
    if spent:
        ledger.require_intent(player)
    needed = max(spent, needs)
    try:
        ledger.require_balance(player, asset, needed)
    except Refusal as refusal:
        if asset not in player.reserves:
            raise
        return Shortfall(refusal, player, asset, needed)
    return None


class Limits:
    """Says what a player may stake and win, and refuses the rest."""

    def __init__(
        self, config: CurrentConfig, clock: Clock, assets: Assets, access: Access, ledger: Ledger, bank: Bank
    ) -> None:
        self._config = config
        self._clock = clock
        self._assets = assets
        self._access = access
        self._ledger = ledger
        self._bank = bank
        self._terms: dict[tuple[tuple[str, ...], str, str], Terms] = {}
        self.wager_checks: list[Callable[[Wager], None]] = []  # they refuse by raising
        self.ways_to_money: list[Callable[[Player, str], Iterable[Words]]] = []  # for one who has none of a currency
        config.on_reload(self._terms.clear)

    # What applies

    def terms(self, player: Player | None, entry: GameEntry, asset: str) -> Terms:
        """The limits for this player now, or with None for one who has no rank."""
        settings, groups = self._config.settings, self._access.groups(player) if player else ()
        if asset not in settings.currencies:
            return EVENT_TERMS if asset == EVENT_CHIPS else NO_TERMS
        if (terms := self._terms.get((groups, entry.id, asset))) is None:
            terms = self._terms[groups, entry.id, asset] = terms_for(settings, entry, asset, self._rank(groups, entry))
        if self._bank.covers(asset) and not entry.listing.seating_traits.has_pot:
            return terms.under_bank(settings, self._bank.balance(asset))
        return terms

    def fee_percent(self, player: Player) -> Fraction | None:
        """The fee of the player's rank, if it has one. The lowest counts."""
        fees = self._config.of(Permissions).numbers(self._access.groups(player), FEE_NODE)
        return min(*fees, Fraction(100)) if fees else None

    def match_fee(self, player: Player | None) -> Fraction:
        """The percentage of a pot that this player would pay on winning it."""
        if player and self._access.allows(player, BYPASS_FEE):
            return Fraction(0)
        own = self.fee_percent(player) if player else None
        return self._config.settings.wager.fee_percent if own is None else own

    def may_play(self, player: Player | None, entry: GameEntry) -> bool:
        return self._holds(player, GAME_NODE[entry.listing.family] + entry.id)

    def currencies(self, player: Player | None, entry: GameEntry | None = None) -> list[str]:
        """Those that the player may stake. The first is their default. Event chips are for certain games only."""
        own = [id for id in self._config.settings.wager_currencies if self._holds(player, CURRENCY_NODE + id)]
        return [EVENT_CHIPS, *own] if player and entry and entry.id in player.event_games else own

    def default_currency(self, player: Player, entry: GameEntry | None = None) -> str:
        if entry and entry.id in player.event_games:
            return EVENT_CHIPS
        for id in self._config.settings.wager_currencies:
            if self._holds(player, CURRENCY_NODE + id):
                return id
        return self._config.settings.default_currency

    def _holds(self, player: Player | None, node: str) -> bool:
        return self._config.of(Permissions).allows(self._access.groups(player) if player else (), node, by_default=True)

    def _rank(self, groups: tuple[str, ...], entry: GameEntry) -> StakeLimits:
        """The most generous of each kind counts. For a largest stake or win that is 0, which is none."""
        permissions, nodes = self._config.of(Permissions), RANK_LIMIT_NODES.get(entry.listing.family)
        lows, highs, wins = (permissions.numbers(groups, node) for node in nodes) if nodes else ((), (), ())
        highest = (None if not each else Fraction(0) if 0 in each else max(each) for each in (highs, wins))
        return StakeLimits.model_construct(
            minimum=min(lows, default=None), maximum=next(highest), max_win=next(highest)
        )

    # Refusals

    def check_game(self, player: Player, entry: GameEntry) -> None:
        """Refuse if the game is off, or is not for this player's rank."""
        entry.check_open()
        if not self.may_play(player, entry):
            raise Refusal("game-not-for-rank", game=entry.name)

    def check_wager(self, wager: Wager, needs: int = 0) -> None:
        """Refuse a stake that the player may not make or cannot pay, or that a feature objects to.

        `needs` is what they must hold, where that is more than the stake.
        """
        player, asset = wager.player, wager.asset
        if wager.opens_round:
            self.check_game(player, wager.entry)
            if asset == EVENT_CHIPS:
                self.check_event_chips(player, wager.entry)
        if (
            wager.amount
            and asset in self._config.settings.currencies
            and not self._holds(player, CURRENCY_NODE + asset)
        ):
            raise Refusal("currency-not-for-rank", currency=self._assets.name(asset))
        shortfall = shortfall_of(self._ledger, player, asset, wager.amount, needs)
        if wager.opens_round and player.balance(asset) > FULLEST_WALLET:
            raise Refusal("wallet-full")
        for check in self.wager_checks:
            check(wager)
        if shortfall:  # last, so that nothing is drawn for a stake that would be refused anyway
            raise shortfall

    def check_stake(self, terms: Terms, currency: str, amount: int) -> None:
        """Refuse a stake outside the range."""
        if amount < terms.low:
            raise Refusal("below-minimum", amount=self._assets.words(currency, terms.low))
        self.check_not_too_large(terms, currency, amount)

    def check_not_too_large(self, terms: Terms, currency: str, amount: int) -> None:
        if amount > terms.high <= terms.bank_high:
            raise Refusal("above-maximum", amount=self._assets.words(currency, terms.high))
        self.check_bank_maximum(terms, currency, amount)

    def check_bank_maximum(self, terms: Terms, currency: str, amount: int) -> None:
        if amount > terms.bank_high:
            raise Refusal("above-bank-maximum", amount=self._assets.words(currency, terms.bank_high))

    def check_top_win(self, terms: Terms, asset: str, stake: int, top_payout: int) -> None:
        """Refuse a stake that could win more than the house pays, unless wins are capped."""
        most, words = terms.most_win(stake), self._assets.words
        if top_payout <= most or (terms.caps_wins and stake <= most):
            return
        allowed = terms.max_win * stake // top_payout
        if (
            terms.bank_profit < CEILING
            and (by_bank := terms.bank_profit * stake // max(1, top_payout - stake)) < allowed
        ):
            raise Refusal("could-cost-bank-too-much", most=words(asset, terms.bank_profit), stake=words(asset, by_bank))
        raise Refusal("could-win-too-much", most=words(asset, terms.max_win), stake=words(asset, allowed))

    def check_cooldown(self, player: Player, kind: str, cooldown_ms: int) -> None:
        left_ms = player.cooldowns.get(kind, -cooldown_ms) + cooldown_ms - self._clock.now()
        if left_ms > 0:
            raise Refusal("cooldown", count=-(-left_ms // 1000))

    def start_cooldown(self, player: Player, kind: str) -> None:
        player.cooldowns[kind] = self._clock.now()

    def check_event_chips(self, player: Player, entry: GameEntry) -> None:
        if entry.id not in player.event_games:
            raise Refusal("no-event-chips", game=entry.name)

    def check_currency(self, currency: str) -> None:
        if currency not in self._config.settings.wager_currencies:
            raise Refusal("currency-not-offered", currency=self._assets.name(currency))

    # Typed stakes

    def read_stake(self, player: Player, entry: GameEntry, currency: str, typed: str) -> int:
        """A typed stake in minor units, if it is within the range."""
        terms = self.terms(player, entry, currency)
        amount = self.read_up_to(player, currency, typed, min(player.funds(currency), terms.largest))
        self.check_stake(terms, currency, amount)
        return amount

    def read_up_to(self, player: Player, currency: str, typed: str, everything: int) -> int:
        """A typed amount, where `all` is `everything`. One who has nothing is told where to get some."""
        marks = player.texts(self._config.languages).marks
        try:
            return read_amount(typed, self._assets.decimals(currency), everything, marks)
        except Refusal as refusal:
            if refusal.code != NOTHING_LEFT:
                raise
            ways = (way for ways_for in self.ways_to_money for way in ways_for(player, currency))
            raise Refusal(NOTHING_LEFT, Joined(refusal.words, *ways)) from None

    def split_bet(self, player: Player, entry: GameEntry, words: list[str]) -> tuple[str | None, list[str]]:
        """Like `split_currency`, for a bet against the house, which may be in event chips."""
        if EVENT_CHIPS not in map(str.lower, words):
            return self.split_currency(words)
        self.check_event_chips(player, entry)
        return EVENT_CHIPS, [word for word in words if word.lower() != EVENT_CHIPS]

    def split_currency(self, words: list[str]) -> tuple[str | None, list[str]]:
        """The currency that is named anywhere among the words, and the other words."""
        named = next(filter(self._config.settings.currencies.__contains__, map(str.lower, words)), None)
        if named is None:
            return None, words
        self.check_currency(named)
        return named, [word for word in words if word.lower() != named]
