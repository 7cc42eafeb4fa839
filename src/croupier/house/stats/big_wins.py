"""Tells everyone of a big win, and a Discord channel too if the owner has named one."""

from __future__ import annotations

import logging
import re
from collections import deque
from fractions import Fraction
from typing import TYPE_CHECKING

from croupier.core.settings import Exact, Settings, setting
from croupier.core.words import Multiple, Say

if TYPE_CHECKING:
    from croupier.house.house import House
    from croupier.house.results import Settled

log = logging.getLogger(__name__)

CHANNEL = "big-wins"
# A live spin can make many big winners at once, and each announcement goes to everyone.
GAP_MS = 1000
MAX_WAITING = 20
WEBHOOK_TIMEOUT_S = 10


class BigWinSettings(Settings):
    """Announcements of big wins in the casino. Each player can mute them in /settings."""

    enabled: bool = setting(True, "Whether big wins are announced.")
    multiple: Exact = setting(25, "A big win pays at least this many times its stake...", ge=1)
    amount: Exact = setting(1000, "...and at least this much.", ge=0)
    discord_webhook: str = setting(
        "", "The URL of a Discord webhook to post them to. Empty posts nothing.", pattern=r"^(https?://\S+)?$"
    )


class BigWins:
    def __init__(self, house: House) -> None:
        self._house = house
        self._quiet_until_ms = 0
        self._posts: deque[str] = deque(maxlen=MAX_WAITING)
        self._is_posting = False

    def settled(self, settled: Settled) -> None:
        house, (round, player, seat, _) = self._house, settled
        settings, asset = house.config.of(BigWinSettings), round.record.asset
        if seat.paid <= seat.staked or not settings.enabled or round.entry.listing.family != "casino":
            return
        if asset not in house.settings.currencies or seat.paid < house.settings.minor(asset, settings.amount):
            return
        if seat.paid < settings.multiple * seat.staked or house.clock.now() < self._quiet_until_ms:
            return
        self._quiet_until_ms = house.clock.now() + GAP_MS
        amount, multiple = house.bank.words(asset, seat.paid), Multiple(Fraction(seat.paid, seat.staked or 1))
        news = Say("stats.big-win", name=player.name, amount=amount, multiple=multiple, game=round.entry.name)
        house.messenger.announce(news, CHANNEL)
        if settings.discord_webhook:
            house.outbox.after_commit(lambda: self._post(house.config.texts.plain(news)))

    def _post(self, text: str) -> None:
        self._posts.append(re.sub(r"([\\*_~`|>\[\]#])", r"\\\1", text))
        if not self._is_posting:
            self._is_posting = True
            self._house.spawn(self._post_waiting())

    async def _post_waiting(self) -> None:
        import aiohttp  # here, so that commands which only read the config need not load it

        try:
            async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(WEBHOOK_TIMEOUT_S)) as session:
                while self._posts:
                    body = {"content": self._posts.popleft(), "allowed_mentions": {"parse": []}}
                    url = self._house.config.of(BigWinSettings).discord_webhook
                    async with session.post(url, json=body, allow_redirects=False) as answer:
                        if answer.status >= 300:
                            log.warning("The Discord webhook answered with status %s.", answer.status)
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("The Discord webhook could not be reached: %s", type(error).__name__)  # its URL is a secret
        finally:
            self._is_posting = False


def install(house: House) -> None:
    house.results.on_settled.append(BigWins(house).settled)
