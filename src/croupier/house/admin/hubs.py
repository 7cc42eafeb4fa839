"""`/casinoadmin` and `/tabletopadmin`. Each is opened by its plugin's own node, as owners' permissions expect."""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from croupier.core.words import Joined, Percent, Say, Words
from croupier.house.admin import books, files, lookup
from croupier.house.admin.office import Admin
from croupier.house.admin.reports import LiveRound
from croupier.house.commands import Call, Command
from croupier.house.house import House
from croupier.house.screens import Entry, Screen

CASINO = "exyliacasino.admin"
TABLETOP = "exyliatabletop.admin"
MAX_MATCHES = 45


def install(house: House) -> None:
    bank = Command(("bank",), _bank, CASINO, complete=lambda call: () if call.words else house.settings.currencies)
    casino = (Command(("reload",), _reload, CASINO), bank)
    names = house.settings.casino_admin_command
    house.commands.add(Command(names, _casino_hub, CASINO, casino, help=Say("admin.help.casino")))
    match_ids = partial(open_ids, family="tabletop")
    tabletop = (
        Command(("reload",), _reload, TABLETOP),
        Command(("matches",), _matches, TABLETOP),
        Command(("match",), _match, TABLETOP, complete=match_ids),
        Command(("cancel",), _cancel, TABLETOP, complete=match_ids),
    )
    names = house.settings.admin_command
    house.commands.add(Command(names, _tabletop_hub, TABLETOP, tabletop, help=Say("admin.help.tabletop")))


def open_ids(call: Call, family: str = "") -> Iterable[str]:
    rounds = () if call.words else call.house.rounds.values()
    return (round.id for round in rounds if round.players and family in ("", round.entry.listing.family))


def live_words(round: LiveRound) -> Words:
    return Say("admin.live-round", game=round.game, names=", ".join(round.players), staked=round.staked.text)


def _present(call: Call, screen: Screen) -> None:
    if call.caller:
        call.house.show(call.caller, screen)
        return
    call.reply(Joined(screen.title, *screen.body, by="\n"))
    for entry in (*screen.entries, *screen.actions):
        command = [f"({entry.command})"] if entry.command else []
        call.reply(Joined(" ", entry.label, *entry.detail, *command))


def _root(call: Call) -> str:
    return call.path.split()[0]


def _hub(call: Call, title: Words, first: Entry) -> None:
    if call.words:
        command = call.house.commands.find(call.path[1:])
        raise call.usage("|".join(each.names[0] for each in command.subcommands) if command else "")
    reload = Entry(Say("admin.page.reload"), f"{call.path} reload", item="minecraft:comparator")
    _present(call, Screen("admin", "list", title, (Say("admin.hub.more"),), (first, reload)))


def _casino_hub(call: Call) -> None:
    _hub(call, Say("admin.hub.casino"), Entry(Say("admin.hub.bank"), f"{call.path} bank", item="minecraft:gold_ingot"))


def _tabletop_hub(call: Call) -> None:
    matches = Entry(Say("admin.hub.matches"), f"{call.path} matches", item="minecraft:spyglass")
    _hub(call, Say("admin.hub.tabletop"), matches)


async def _reload(call: Call) -> None:
    call.reply(await files.reload(Admin(call.house, call.caller, ("reload",))))


async def _bank(call: Call) -> None:
    house = call.house
    currency = books.read_currency(house, " ".join(call.words))
    rows = []
    for game in await books.games(Admin(house, call.caller, ("overview",)), currency):
        minor = (int(Decimal(amount).scaleb(house.bank.decimals(currency))) for amount in (game.staked, game.paid))
        staked, paid = (house.bank.words(currency, amount) for amount in minor)
        real = "-" if game.real is None else Percent(game.real)
        detail = (
            Say("stats.money", staked=staked, paid=paid),
            Say("admin.hub.return", real=real, rounds=game.rounds),
        )
        icon = house.catalogue[game.id].config.icon if game.id in house.catalogue else "minecraft:paper"
        rows.append(Entry(game.name, detail=detail, item=icon, look="lose" if game.verdict == "above" else "plain"))
    others = tuple(
        Entry(house.bank.name(id), f"{call.path} {id}", item="minecraft:sunflower")
        for id in house.settings.currencies
        if id != currency
    )
    body = () if rows else (Say("admin.page.nothing"),)
    _present(call, Screen("admin-bank", "list", Say("admin.hub.bank"), body, tuple(rows), others[:4]))


def _matches(call: Call) -> None:
    rounds, _ = lookup.live(Admin(call.house, call.caller, ("live",)), "tabletop")
    rows = tuple(
        Entry(live_words(round), f"{_root(call)} match {round.id}", item="minecraft:paper")
        for round in rounds[:MAX_MATCHES]
    )
    body = () if rows else (Say("admin.page.nothing"),)
    _present(call, Screen("admin-matches", "list", Say("admin.hub.matches"), body, rows))


async def _match(call: Call) -> None:
    if len(call.words) != 1:
        raise call.usage("<id>")
    round = lookup.describe_live(await lookup.open_round(call.house, call.words[0], "tabletop"))
    cancel = Entry(Say("admin.page.cancel"), f"{_root(call)} cancel {round.id}", item="minecraft:barrier", look="lose")
    back = Entry(Say("admin.hub.matches"), f"{_root(call)} matches", item="minecraft:arrow")
    body = (live_words(round), Say("admin.page.cancel-detail"))
    _present(call, Screen("admin-match", "dialog", round.game, body, (cancel,), (back,)))


async def _cancel(call: Call) -> None:
    if not call.words:
        raise call.usage("<id> [reason]")
    admin = Admin(call.house, call.caller, ("cancel",))
    call.reply(await lookup.cancel(admin, call.words[0], " ".join(call.words[1:]), "tabletop"))
