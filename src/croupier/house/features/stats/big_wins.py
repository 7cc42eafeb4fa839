"""Tells everyone of a big win, and a Discord channel too if the owner has named one."""

from dataclasses import dataclass, field
from fractions import Fraction

from croupier.core.settings import Exact, Settings, setting
from croupier.core.words import Multiple, Say
from croupier.house.base.assets import Assets
from croupier.house.base.clock import Clock
from croupier.house.base.committer import Committer
from croupier.house.base.config import CurrentConfig
from croupier.house.base.webhook import URL_PATTERN, Webhook, discord_message
from croupier.house.features.hooks import Hooks
from croupier.house.players.messenger import Messenger
from croupier.house.players.naming import marked, pressable
from croupier.house.rounds.statistics import Settled

CHANNEL = "big-wins"
# A live spin can make many big winners at once, and each announcement goes to everyone.
GAP_MS = 1000


class BigWinSettings(Settings):
    """Announcements of big wins in the casino. Each player can mute them in /settings."""

    enabled: bool = setting(True, "Whether big wins are announced.")
    multiple: Exact = setting(25, "A big win pays at least this many times its stake...", ge=1)
    amount: Exact = setting(1000, "...and at least this much.", ge=0)
    discord_webhook: str = setting(
        "", "The URL of a Discord webhook to post them to. Empty posts nothing.", pattern=URL_PATTERN
    )


@dataclass
class BigWins:
    """Announces the casino's big wins, at most one a second."""

    config: CurrentConfig
    clock: Clock
    committer: Committer
    assets: Assets
    messenger: Messenger
    webhook: Webhook
    _quiet_until_ms: int = field(default=0, init=False)

    def install(self, hooks: Hooks) -> None:
        hooks.on_counted.append(self._announce)

    def _announce(self, settled: Settled) -> None:
        round, player, seat, _ = settled
        if seat.paid <= seat.staked or round.entry.listing.family != "casino":
            return
        settings, house, asset = self.config.of(BigWinSettings), self.config.settings, round.record.asset
        if not settings.enabled or asset not in house.currencies or seat.paid < house.minor(asset, settings.amount):
            return
        if seat.paid < settings.multiple * seat.staked or self.clock.now() < self._quiet_until_ms:
            return
        self._quiet_until_ms = self.clock.now() + GAP_MS
        amount, multiple = self.assets.words(asset, seat.paid), Multiple(Fraction(seat.paid, seat.staked or 1))
        news = Say(
            "stats.big-win",
            name=marked(player, pressable(player.name)),
            amount=amount,
            multiple=multiple,
            game=round.entry.name,
        )
        self.messenger.announce(news, CHANNEL)
        if settings.discord_webhook:
            message = discord_message(self.config.texts.plain(news))
            self.committer.after_commit(lambda: self.webhook.post(settings.discord_webhook, message))
