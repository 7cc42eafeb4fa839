"""Builds a house with all its features, and the two fronts."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from croupier.app import catalogue, home
from croupier.app.admin_wiring import AdminParts, admin_routes, install_admin
from croupier.app.cashier_wiring import open_cashier
from croupier.app.chat_wiring import ChatParts, install_chat, install_moderation
from croupier.app.event_wiring import EventParts
from croupier.app.hall_wiring import build_hall_games
from croupier.core.config.loaded import Config
from croupier.house.base.catalogue import Workers
from croupier.house.base.clock import Clock
from croupier.house.base.webhook import Webhook
from croupier.house.features.account.closing import Closing
from croupier.house.features.account.own_data import OwnData
from croupier.house.features.account.privacy import Privacy
from croupier.house.features.account.profile_screens import ProfileScreens
from croupier.house.features.account.profiles import Profiles
from croupier.house.features.admin.actor import Admin
from croupier.house.features.arcade import art
from croupier.house.features.arcade.admin import ArcadeAdmin
from croupier.house.features.arcade.bag import Bag
from croupier.house.features.arcade.cap import DailyCap
from croupier.house.features.arcade.coins import CoinCases
from croupier.house.features.arcade.crafting import Crafting
from croupier.house.features.arcade.exchange import Exchange
from croupier.house.features.arcade.purchase_limits import PurchaseLimits
from croupier.house.features.arcade.screens import ArcadeScreens
from croupier.house.features.arcade.shop import Shop
from croupier.house.features.arcade.using import ItemUse
from croupier.house.features.auto_bet import AutoBet
from croupier.house.features.basics import Basics
from croupier.house.features.blackjack.admin import TableAdmin
from croupier.house.features.blackjack.commands import TableCommands
from croupier.house.features.blackjack.menus import TableMenus
from croupier.house.features.blackjack.placeholders import TablePlaceholders
from croupier.house.features.gifts import Gifts
from croupier.house.features.language import LanguageChoice
from croupier.house.features.links import Links
from croupier.house.features.luckperms.following import Following
from croupier.house.features.menus import Menus
from croupier.house.features.newcomers import NewcomerWinnings
from croupier.house.features.own_limit_commands import OwnLimitCommands
from croupier.house.features.own_limits import OwnLimits
from croupier.house.features.playable import Playable
from croupier.house.features.preferences import Preferences
from croupier.house.features.prizes import Prizes
from croupier.house.features.pruning import Pruner
from croupier.house.features.ratings import Ratings
from croupier.house.features.shortlist import Shortlist
from croupier.house.features.stats.big_wins import BigWins
from croupier.house.features.stats.leaderboards import Leaderboards
from croupier.house.features.stats.personal import PersonalStats
from croupier.house.features.stats.placeholders import StatsPlaceholders
from croupier.house.features.stats.scores import DailyScores
from croupier.house.house import House
from croupier.minecraft.front import MinecraftFront
from croupier.minecraft.play.pack.pack_server import PackServer
from croupier.minecraft.settings import Auth
from croupier.store.cluster import SharedDatabase
from croupier.store.database import Database
from croupier.web.account_routes import AccountRoutes
from croupier.web.admin.changes import Changes
from croupier.web.admin.metrics import Metrics
from croupier.web.admin.moderation_routes import ModerationRoutes
from croupier.web.api_context import ApiContext
from croupier.web.art_routes import ArtRoutes
from croupier.web.branding import LogoRoutes
from croupier.web.chat_routes import ChatRoutes
from croupier.web.front import RouteGroup, WebFront
from croupier.web.history_routes import HistoryRoutes
from croupier.web.leaderboard_routes import LeaderboardRoutes
from croupier.web.lobby_routes import LobbyRoutes
from croupier.web.play_routes import PlayRoutes
from croupier.web.profile_routes import ProfileRoutes
from croupier.web.replay_routes import ReplayRoutes
from croupier.web.sign_in_routes import SignInRoutes
from croupier.web.site_routes import SiteRoutes
from croupier.web.static_files import StaticRoutes
from croupier.web.stats_routes import StatsRoutes
from croupier.web.websocket import WebSocketServer
from croupier.web.whisper_routes import WhisperRoutes


class FullHouse(House):
    """A house with its features installed. It keeps those that the fronts call."""

    gifts: Gifts
    leaderboards: Leaderboards
    profiles: Profiles
    chat: ChatParts
    admin: AdminParts
    events: EventParts


def prepared_config(folder: Path) -> Config:
    home.prepare(folder)
    return home.load(folder)


async def open_house(
    config: Config,
    database: Database,
    clock: Clock,
    workers: Workers,
    entropy: Callable[[int], bytes] = secrets.token_bytes,
) -> FullHouse:
    def read_again() -> asyncio.Future[Config]:
        return asyncio.get_running_loop().run_in_executor(None, prepared_config, config.home)

    listings = {id: listing for id, listing in catalogue.listings().items() if id in config.games}
    node = await database.join() if isinstance(database, SharedDatabase) else None
    house = FullHouse(config, listings, database, clock, workers, read_again, entropy, node)
    _install_features(house)
    await house.open()
    await open_cashier(house)
    await house.admin.arrivals.catch_up()
    await house.events.director.open()
    return house


def build_minecraft(
    house: FullHouse, host: str, port: int, auth: Auth, web_url: str, pack_server: PackServer | None = None
) -> MinecraftFront:
    """The Minecraft front, ready to be started. Without a `pack_server` it offers no resource pack."""
    games = partial(build_hall_games, house, house.gifts, pack_server)
    return MinecraftFront(house.config, house.accounts, house.commands, host, port, auth, web_url, games)


# fmt: off


def build_web(h: FullHouse, host: str, port: int) -> WebFront:
    api = ApiContext(h.config, h.clock, h.tokens, h.access, h.admin.keys)
    metrics = Metrics(api, h.config, h.clock, h.committer, h.catalogue, h.assets, h.accounts, h.places, h.warnings)
    h.hooks.on_counted.append(metrics.count)
    own_data = OwnData(h.database, h.assets, h.tokens)
    closing = Closing(
        h.database, h.committer, h.accounts, h.access, h.claims, h.notes, h.tokens, h.ledger, h.places, h.admin.people,
        h.hooks.closing_checks,
    )
    changes = Changes(api, h.committer, h.claims, h.key_store, h.admin.keys)
    groups: list[RouteGroup] = [
        StaticRoutes(api, h.config),
        art_routes := ArtRoutes(h.catalogue),
        SiteRoutes(api, h.config, h.committer, h.catalogue, h.assets, h.limits, art_routes, h.hooks.code_sign_ins),
        LogoRoutes(h.config),
        SignInRoutes(api, h.clock, h.tokens, h.links, h.passwords),
        AccountRoutes(api, h.committer, h.tokens, h.links, h.passwords, own_data, closing),
        WhisperRoutes(api, h.hooks.code_sign_ins),
        PlayRoutes(api, h.commands, h.sessions, h.gifts, h.passwords, h.places),
        HistoryRoutes(api, h.catalogue, h.assets, h.round_store, h.proofs),
        LeaderboardRoutes(api, h.assets, h.leaderboards),
        ReplayRoutes(api, h.replays, h.report_queue),
        ProfileRoutes(api, h.profiles),
        LobbyRoutes(api, h.places, h.matches, Playable(h.config, h.catalogue, h.workers, h.limits, h.card_tables)),
        ChatRoutes(api, h.chat.log),
        ModerationRoutes(api, h.chat.review, h.chat.reporting, changes),
        StatsRoutes(api, h.config, h.catalogue, h.assets, h.accounts, h.claims, h.placeholders),
        h.events.routes(h, api, changes),
        *admin_routes(h, h.admin, api, changes),
    ]

    def show_new_config() -> None:
        api.reload()
        for player in h.accounts.present():
            h.updates.show(player)

    h.config.on_reload(show_new_config)
    return WebFront(api, WebSocketServer(api, h.tokens, h.sessions, h.publisher), metrics, groups, host, port)


def _install_features(h: FullHouse) -> None:
    """The order counts: a command's name belongs to whoever adds it first, and starting gifts come before all else."""
    hooks = h.hooks
    Basics(
        h.config, h.catalogue, h.assets, h.workers, h.accounts, h.notes, h.screens, h.places, h.seatings, h.leaving,
    ).install(hooks)
    h.gifts = Gifts(h.config, h.clock, h.assets, h.notes, h.ledger, h.places, hooks.gift_checks)
    h.gifts.install(hooks)
    NewcomerWinnings(h.config, h.clock, h.assets, h.notes, h.gifts).install(hooks)
    h.chat = install_chat(h)
    Links(h.config).install(hooks)
    h.bet_commands.install(hooks.commands)
    arcade_screens = ArcadeScreens(h.accounts, h.claims, h.leaving)
    Menus(h.config, h.catalogue, h.screens, h.matches, h.bet_commands, arcade_screens).install(hooks)
    own_limits = OwnLimits(h.config, h.clock, h.database, h.committer, h.assets, h.notes, h.places)
    _install_arcade(h, arcade_screens, own_limits)
    h.match_commands.install(hooks.commands)
    h.hall_tables.install(hooks.commands)
    Ratings(h.config, h.clock, h.committer, h.notes, h.messenger, h.seatings).install(hooks)
    _install_stats(h)
    own_limits.install(hooks)
    OwnLimitCommands(h.clock, h.assets, h.notes, h.screens, own_limits).install(hooks)
    language = LanguageChoice(h.config, h.notes, h.screens)
    language.install(hooks)
    Preferences(h.notes, h.screens, own_limits, language).install(hooks)
    Shortlist(h.catalogue, h.notes).install(hooks)
    AutoBet(
        h.config, h.clock, h.committer, h.tasks, h.catalogue, h.assets, h.access, h.claims, h.messenger, h.screens,
        h.updates, h.places, h.runner, h.betting, h.bet_commands,
    ).install(hooks)
    h.profiles = Profiles(
        h.config, h.clock, h.database, h.committer, h.catalogue, h.assets, h.access, h.accounts, h.claims, h.places,
        own_limits,
    )
    ProfileScreens(h.catalogue, h.accounts, h.screens, h.profiles).install(hooks)
    Privacy(h.notes, h.screens).install(hooks)
    _install_blackjack(h)
    h.events = EventParts(h, own_limits)
    Pruner(h.config, h.clock, h.database, h.committer, h.tasks).start()

    h.admin = install_admin(h, own_limits)
    Following(h.config, h.clock, h.database, h.tasks, h.accounts, h.access, h.claims, h.updates).install(hooks)
    install_moderation(h, h.chat)


def _install_arcade(h: House, arcade_screens: ArcadeScreens, own_limits: OwnLimits) -> None:
    hooks = h.hooks
    hooks.more_art.append(art.pictures)
    cases = CoinCases(h.config, h.assets, h.notes, h.screens, h.updates, h.ledger)
    cases.install(hooks)
    Exchange(h.config, h.assets, h.screens, h.ledger, own_limits).install(hooks)
    DailyCap(h.config, h.clock, h.catalogue, h.notes, h.places).install(hooks)
    Bag(h.config, h.catalogue, h.assets, h.screens, arcade_screens).install(hooks)
    limits, prizes = PurchaseLimits(h.clock, h.notes), Prizes(h.ledger, h.messenger)
    Shop(h.config, h.assets, h.screens, h.ledger, arcade_screens, limits, prizes).install(hooks)
    Crafting(h.config, h.screens, h.ledger).install(hooks)
    ItemUse(h.ledger, h.floor, cases).install(hooks)
    ArcadeAdmin(h.config, h.accounts, h.messenger, h.ledger, h.audit_log, arcade_screens, h.reload).install(hooks)


def _install_stats(h: FullHouse) -> None:
    hooks = h.hooks
    PersonalStats(h.config, h.clock, h.catalogue, h.assets, h.screens, h.round_store).install(hooks)
    webhook = Webhook("big wins", h.clock, h.tasks.spawn)
    BigWins(h.config, h.clock, h.committer, h.assets, h.messenger, webhook).install(hooks)
    scores = DailyScores(h.config, h.clock, h.committer, h.tasks)
    scores.install(hooks)
    h.leaderboards = leaderboards = Leaderboards(
        h.config, h.clock, h.database, h.tasks, h.catalogue, h.assets, h.screens, scores, hooks.guests_apart,
    )
    leaderboards.install(hooks)
    StatsPlaceholders(h.config, h.catalogue, h.assets, h.accounts, h.places, h.matches, leaderboards).install(hooks)


def _install_blackjack(h: House) -> None:
    for room in h.card_tables.rooms:
        staff = TableAdmin(
            h.assets, h.places, h.floor, room, h.reload, lambda who: h.audit_log.record(Admin(h.access, who), "reload"),
        )
        menus = TableMenus(h.assets, h.messenger, h.screens, room)
        commands = TableCommands(h.assets, h.accounts, h.places, h.runner, h.leaving, room, menus)
        commands.install(h.hooks, staff.commands())
        TablePlaceholders(h.assets, h.floor, room).install(h.hooks)
