"""The site and its games, as the API describes them."""

import logging
import re
from collections.abc import Mapping
from typing import Any

from croupier.core.chance import FairChance
from croupier.core.config import Config
from croupier.core.game import Setup
from croupier.core.options import Choice
from croupier.core.scene import Art, Scene
from croupier.core.settings import write_exact
from croupier.house.amounts import write_short
from croupier.house.catalogue import GameEntry
from croupier.house.client_settings import ClientSettings
from croupier.house.settings import COINS, HouseSettings
from croupier.house.solo import STACK
from croupier.house.stakes import smallest_stake
from croupier.web import items

log = logging.getLogger(__name__)


def site(config: Config, currencies: Mapping[str, object], guests: bool, revision: str) -> dict[str, Any]:
    return {
        "language": config.texts.language,
        "texts": config.texts.under("web."),
        "keybinds": config.keybinds,
        "currencies": currencies,
        "guests": guests,
        "volume": config.of(ClientSettings).volume,
        "revision": revision,
    }


def game_card(entry: GameEntry) -> dict[str, Any]:
    listing, board = entry.listing, entry.config.board
    return {
        "id": entry.id,
        "name": entry.name,
        "family": listing.family,
        "rtp": entry.figures.rtp if entry.figures else None,
        "shelf": listing.shelf,
        "tagline": entry.rules()[0],
        "command": entry.command,
        "seating": listing.seating,
        "stake": listing.stake,
        "backdrop": board.backdrop,
        "accent": board.accent,
    }


def game_details(entry: GameEntry, settings: HouseSettings) -> dict[str, Any]:
    _, how, win = entry.rules()
    return game_card(entry) | {
        "how": how,
        "win": win,
        "options": entry.options,
        "pays": list(entry.game.pays()),
        "figures": entry.figures,
        "seats": list(entry.game.seat_counts()),
        "real_time": entry.game.traits.real_time,
        "tables_only": entry.listing.seating == "match" and settings.tables.only,
        "art": list(entry.art),
        "limits": _limits(entry, settings),
    }


def _limits(entry: GameEntry, settings: HouseSettings) -> list[dict[str, Any]]:
    """One for each currency that the game is played in. Items have no currency."""
    if entry.listing.stake == "item":
        return [{"currency": "", "decimals": 0, "minimum": "1", "maximum": str(STACK)}]
    limits = []
    for currency in (COINS,) if entry.listing.family == "arcade" else settings.wager_currencies:
        decimals, typed = settings.currencies[currency].decimals, entry.listing.stake == "typed"
        low = write_short(smallest_stake(settings, currency), decimals) if typed else "0"
        high = settings.minor(currency, settings.wager.maximum) if typed else 0
        maximum = write_short(high, decimals) if high else None
        limits.append({"currency": currency, "decimals": decimals, "minimum": low, "maximum": maximum})
    return limits


def resting_board(entry: GameEntry, chosen: Mapping[str, str]) -> Scene | None:
    """The first frame of a made-up round, to show before a real one. Not every game can start without a player."""
    suggested = {
        option.name: option.picks[0].value if isinstance(option, Choice) else write_exact(option.suggested)
        for option in entry.options
        if not option.optional
    }
    game, seating = entry.game, entry.listing.seating
    if seating == "table" or entry.listing.stake == "item":
        return None
    setup = Setup(suggested | dict(chosen), 0 if seating == "live" else min(game.seat_counts()))
    try:
        return game.draw(game.view(game.start(setup, FairChance(b"resting", entry.id)), None))
    except Exception:
        log.debug("%s has no resting board", entry.id, exc_info=True)
        return None


def find_art(known: Mapping[str, Art], name: str) -> Art | None:
    return known.get(name) or (
        items.item_art(name.removeprefix(items.PREFIX)) if name.startswith(items.PREFIX) else None
    )


def stretchable(art: Art) -> str:
    """A sprite is stretched to its size, which an SVG only allows if it says so. It then needs a size of its own."""
    added = "" if re.match(r"[^>]*<svg[^>]* preserveAspectRatio=", art.svg) else ' preserveAspectRatio="none"'
    if box := re.match(r'[^>]*<svg(?![^>]* width=)[^>]* viewBox="\S+ \S+ (\S+) (\S+)"', art.svg):
        added += f' width="{box[1]}" height="{box[2]}"'
    return art.svg.replace("<svg", f"<svg{added}", 1)
