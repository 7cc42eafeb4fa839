"""`/croupier`, in chat and on the console."""

import re
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from croupier.core.words import Joined, Link, Say, Words
from croupier.house.admin import books, files, hubs, lookup, money, people
from croupier.house.admin.office import NODE, Admin
from croupier.house.commands import Call, Command, present_names
from croupier.house.house import House
from croupier.house.sanctions import Sanction

LINES_SHOWN = 12
ROUNDS_SHOWN = 5
# Also takes units that do not exist, such as 2w, so that a slip is refused rather than a ban for good.
LENGTH = re.compile(r"(?:[\d.]+(?:[smhdwy]|ms|mo|mins?|hours?|days?|weeks?))+", re.IGNORECASE)


def install(house: House) -> None:
    house.admission.append(partial(people.refuse_banned, house))
    house.gates.append(lambda player, request: people.refuse_banned(house, player))  # banned from another process
    books.keep_up(house)
    hubs.install(house)
    games = (
        Command(("on",), partial(_switch, True), NODE + "games", complete=partial(_games, False)),
        Command(("off",), partial(_switch, False), NODE + "games", complete=partial(_games, True)),
    )
    groups = (
        Command(("add",), partial(_group, True), NODE + "groups", complete=_player_then_group),
        Command(("remove",), partial(_group, False), NODE + "groups", complete=_player_then_group),
    )
    subcommands = (
        Command(("give",), partial(_move_money, money.give), NODE + "give", complete=_player_then_currency),
        Command(("take",), partial(_move_money, money.take), NODE + "take", complete=_player_then_currency),
        Command(("refund",), _refund, NODE + "refund", complete=_last_rounds),
        Command(("ban",), partial(_impose, people.ban), NODE + "ban", complete=_player),
        Command(("unban",), partial(_lift, people.unban), NODE + "ban", complete=_player),
        Command(("mute",), partial(_impose, people.mute), NODE + "mute", complete=_player),
        Command(("unmute",), partial(_lift, people.unmute), NODE + "mute", complete=_player),
        Command(("player",), _show_player, NODE + "players", complete=_player),
        Command(("round",), _show_round, NODE + "rounds", complete=_last_rounds),
        Command(("live",), _live, NODE + "live"),
        Command(("cancel",), _cancel, NODE + "cancel", complete=hubs.open_ids),
        Command(("game",), subcommands=games),
        Command(("group",), subcommands=groups),
        Command(("reload",), _reload, NODE + "reload"),
    )
    house.commands.add(Command(("croupier",), subcommands=subcommands, help=Say("admin.help.croupier")))


def _admin(call: Call) -> Admin:
    return Admin(call.house, call.caller)


async def _move_money(operation: Callable[[Admin, str, str, str, str], Awaitable[Words]], call: Call) -> None:
    if len(call.words) < 3:
        raise call.usage("<player> <amount> [currency|item] <reason>")
    name, amount, *rest = call.words
    asset = rest.pop(0) if money.names_asset(call.house, rest[0]) else ""
    call.reply(await operation(_admin(call), name, amount, asset, " ".join(rest)))


async def _refund(call: Call) -> None:
    if len(call.words) < 2:
        raise call.usage("<round> [player:<name>] <reason>")
    id, *rest = call.words
    name = ""
    if rest[0].lower().startswith("player:") and not (name := rest.pop(0).partition(":")[2]):
        raise call.usage("<round> [player:<name>] <reason>")
    call.reply(await money.refund(_admin(call), id, " ".join(rest), name))


async def _impose(operation: Callable[[Admin, str, str, str], Awaitable[Words]], call: Call) -> None:
    if not call.words:
        raise call.usage("<player> [length] <reason>")
    name, *rest = call.words
    length = rest.pop(0) if rest and LENGTH.fullmatch(rest[0]) else ""
    call.reply(await operation(_admin(call), name, " ".join(rest), length))


async def _lift(operation: Callable[[Admin, str, str], Awaitable[Words]], call: Call) -> None:
    if not call.words:
        raise call.usage("<player> [reason]")
    call.reply(await operation(_admin(call), call.words[0], " ".join(call.words[1:])))


async def _group(is_member: bool, call: Call) -> None:
    if len(call.words) != 2:
        raise call.usage("<player> <group>")
    call.reply(await people.set_group(_admin(call), call.words[0], call.words[1], is_member))


async def _switch(enabled: bool, call: Call) -> None:
    if len(call.words) != 1:
        raise call.usage("<game>")
    call.reply(await files.switch_game(_admin(call), call.words[0], enabled))


async def _reload(call: Call) -> None:
    call.reply(await files.reload(_admin(call)))


async def _cancel(call: Call) -> None:
    if not call.words:
        raise call.usage("<round|table> [reason]")
    call.reply(await lookup.cancel(_admin(call), call.words[0], " ".join(call.words[1:])))


def _live(call: Call) -> None:
    rounds, count = lookup.live(_admin(call))
    call.reply(Say("admin.live", number=count))
    for round in rounds[:LINES_SHOWN]:
        call.reply(Joined(_round_link(round.id), hubs.live_words(round)))


async def _show_player(call: Call) -> None:
    if len(call.words) != 1:
        raise call.usage("<player>")
    report = await lookup.player_report(_admin(call), call.words[0])
    groups = ", ".join(["default", *report.groups, *report.listed_groups])
    balances = Joined(*(each.text for each in report.balances[:LINES_SHOWN]), by=", ")
    call.reply(Say("admin.player", name=report.name, groups=groups, balances=balances))
    ban, mute = Sanction(report.banned, report.banned_until_ms), Sanction(report.muted, report.muted_until_ms)
    for state, sanction in (("banned", ban), ("muted", mute)):
        if sanction.reason:
            call.reply(Say(f"admin.page.{state}", reason=sanction.words))
    for live in report.open_rounds:
        call.reply(Joined(_round_link(live.id), hubs.live_words(live)))
    for past in report.rounds[:ROUNDS_SHOWN]:
        call.reply(
            Joined(
                _round_link(past.id), Say("admin.seat", name=past.game, staked=past.staked.text, paid=past.paid.text)
            )
        )


async def _show_round(call: Call) -> None:
    if len(call.words) != 1:
        raise call.usage("<round>")
    report = await lookup.round_report(_admin(call), call.words[0])
    call.reply(Say("admin.round", round=report.id, game=report.game, state=Say(f"admin.page.state.{report.state}")))
    for seat in report.seats[:LINES_SHOWN]:
        name = seat.name or Say("admin.page.bot")
        call.reply(Say("admin.seat", name=name, staked=seat.staked.text, paid=seat.paid.text))
    lists: dict[str, list[Words]] = {
        "moves": [entry.move for entry in report.moves],
        "draws": [f"{result}/{sides}" for sides, result in report.draws or ()],
        "transfers": [Joined(f"{row.kind}: {row.source} → {row.target}", row.amount.text) for row in report.transfers],
    }
    for title, items in lists.items():
        if items:
            shown = Joined(*items[:LINES_SHOWN], *(["…"] if len(items) > LINES_SHOWN else []), by="; ")
            call.reply(Say("admin.list", title=Say(f"admin.page.{title}"), items=shown))
    if not report.server_seed:
        call.reply(Say("admin.page.still-secret"))


def _round_link(id: str) -> Words:
    return Link(id, f"/croupier round {id}")


def _player(call: Call) -> Iterable[str]:
    return () if call.words else present_names(call)


def _player_then_currency(call: Call) -> Iterable[str]:
    return call.house.settings.currencies if len(call.words) == 2 else _player(call)


def _player_then_group(call: Call) -> Iterable[str]:
    return people.joinable_groups(call.house) if len(call.words) == 1 else _player(call)


def _games(enabled: bool, call: Call) -> Iterable[str]:
    return () if call.words else (id for id, entry in call.house.catalogue.items() if entry.config.enabled == enabled)


def _last_rounds(call: Call) -> Iterable[str]:
    return () if call.words else (player.last.id for player in call.house.accounts.present() if player.last)
