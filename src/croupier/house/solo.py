"""Opening a round against the house: the stake flow, AGAIN and CHANGE BET."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from croupier.core.assets import read_thing
from croupier.core.game import Setup
from croupier.core.refusal import Refusal
from croupier.core.settings import write_exact
from croupier.core.things import can_be_staked
from croupier.core.words import Say
from croupier.house import choices, stakes
from croupier.house.amounts import read_amount, write_short
from croupier.house.catalogue import GameEntry
from croupier.house.commands import Call, Command
from croupier.house.leaving import leave
from croupier.house.live import live_table, may_bet_ahead
from croupier.house.permissions import PLAY
from croupier.house.player import Player
from croupier.house.round import Round
from croupier.house.settings import COINS, WorthSettings
from croupier.house.stakes import Wager
from croupier.house.table import stop_watching

if TYPE_CHECKING:
    from croupier.house.house import House

STACK = 64
ASKING_FRONT = "minecraft"  # it has no form, so it asks for an option that has a default too
MINECRAFT_DAY_MS = 20 * 60_000

_multiple = lru_cache(maxsize=1024)(Fraction)


def install(house: House) -> None:
    house.facts["day"] = lambda player, entry: house.clock.now() // MINECRAFT_DAY_MS
    house.facts["best"] = lambda player, entry: player.records[entry.id].high_score if entry.id in player.records else 0
    house.wager_checks.append(partial(_check_first_coin, house))
    games = []
    for entry in house.catalogue.values():
        if entry.listing.seating in ("solo", "live"):
            run, complete = partial(_play, entry.id), partial(_complete, entry.id)
            subcommands = [Command(("leave",), leave)]
            permission = PLAY[entry.listing.family]
            house.commands.add(Command(entry.command_names, run, permission, subcommands, complete, game=entry.id))
            games.append(Command((entry.id,), run, permission, subcommands, complete, game=entry.id))
    house.commands.add(Command(("play",), subcommands=games))
    house.commands.add(Command(("again",), _again, help=Say("help.again")))
    house.commands.add(Command(("changebet",), _change_bet))


def open_game(house: House, player: Player, entry: GameEntry, words: list[str], front: str = "") -> None:
    """Starts or resumes a round, or asks for whatever the words leave out."""
    if entry.id not in player.paused:  # a round that has been paid for can be finished
        stakes.check_open(entry)
    if entry.listing.stake == "offered":
        _open_cabinet(house, player, entry, words)
    elif entry.listing.stake == "item":
        _open_for_items(house, player, entry, words, front)
    else:
        _open_for_money(house, player, entry, words, front)


def _check_first_coin(house: House, wager: Wager) -> None:
    """A screen that was open when its game was switched off takes no coin."""
    round = wager.player.round
    if round and not wager.opens_round and round.is_solo and not round.record.transfers:
        stakes.check_open(house.catalogue[round.entry.id])


def _play(id: str, call: Call) -> None:
    open_game(call.house, call.player, call.house.catalogue[id], call.words, call.front)


def _complete(id: str, call: Call) -> Iterable[str]:
    entry = call.house.catalogue[id]
    place = len(call.words) - (entry.listing.stake == "typed")
    if place < 0:
        return ("100", "1k", "all")
    return choices.suggestions(entry.options[place]) if place < len(entry.options) else ()


def _open_for_money(house: House, player: Player, entry: GameEntry, words: list[str], front: str) -> None:
    if not may_bet_ahead(player, entry):
        stakes.check_free(house, player)
    named, words = stakes.split_currency(house, words)
    if not words or choices.names_a_variant(entry.options, words):
        command = " ".join([entry.command, "{}", *words])
        house.show(player, partial(stakes.stake_question, house, player, entry, named, command))
        return
    currency = named or house.settings.default_currency
    amount = stakes.read_stake(house, player, currency, words[0])
    stakes.check_wager(house, Wager(player, entry, currency, amount))
    chosen = choices.read_options(house.config.texts, entry.options, words[1:])
    if front != ASKING_FRONT:
        chosen |= choices.defaults(entry.options, chosen)
    typed = [entry.command, *([named] if named else []), write_short(amount, house.bank.decimals(currency))]
    line = " ".join([*typed, *chosen.values()])
    if missing := choices.first_missing(entry.options, chosen):
        house.show(player, choices.option_question(entry, missing, f"{line} {{}}"))
        return
    stakes.check_cooldown(house, player, "wager", house.settings.wager.cooldown)
    setup = _setup(house, player, entry, chosen, currency, amount)
    if entry.listing.seating == "live":
        live_table(house, entry, currency).bet(player, amount, chosen, line)
    else:
        _start(house, player, entry, setup, currency, amount, line)
    player.cooldowns["wager"] = house.clock.now()


def _open_for_items(house: House, player: Player, entry: GameEntry, words: list[str], front: str) -> None:
    stakes.check_free(house, player)
    held = player.hand() if player.hand and front == "minecraft" and not words else _named_stack(player, words)
    if held is None or (thing := read_thing(held[0])) is None or thing.kind != "item":
        raise Refusal("empty-hand")
    if not can_be_staked(thing):
        raise Refusal("not-a-stake")
    asset, count = held
    stakes.check_wager(house, Wager(player, entry, asset, count))
    stakes.check_cooldown(house, player, "wager", house.settings.wager.cooldown)
    price = house.config.of(WorthSettings).prices.get(thing.id)
    worth = None if price is None else write_exact(price * count)
    fact = {"asset": asset, "id": thing.id, "count": count, "custom": bool(thing.data), "worth": worth}
    _start(house, player, entry, _setup(house, player, entry, {}, asset, count, held=fact), asset, count, "")
    player.cooldowns["wager"] = house.clock.now()


def _named_stack(player: Player, words: list[str]) -> tuple[str, int] | None:
    """Outside the hall there is no hand: the stake is the item named, or else the first in the bag."""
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


def _open_cabinet(house: House, player: Player, entry: GameEntry, words: list[str]) -> None:
    """Another arcade screen that has not been paid for, or that can wait, makes way."""
    current = player.round
    if current and current.entry.id == entry.id and not words:
        return
    makes_way = (
        current and current.entry.listing.stake == "offered" and (current.can_pause() or not current.record.transfers)
    )
    if not makes_way:
        stakes.check_free(house, player)
    setup, chosen = None, {}
    if entry.id not in player.paused:
        stakes.check_wager(house, Wager(player, entry, COINS, 0))
        chosen = choices.read_options(house.config.texts, entry.options, words)
        if missing := choices.first_missing(entry.options, chosen):
            house.show(
                player, choices.option_question(entry, missing, " ".join([entry.command, *chosen.values(), "{}"]))
            )
            return
        setup = _setup(house, player, entry, chosen, COINS, 0)
    if current:
        current.leave(player)
    if setup is None or entry.id in player.paused:
        stop_watching(player)
        player.paused[entry.id].resume(player)
    else:
        _start(house, player, entry, setup, COINS, 0, " ".join([entry.command, *chosen.values()]))


def _setup(
    house: House, player: Player, entry: GameEntry, chosen: dict[str, str], asset: str, stake: int, **known: Any
) -> Setup:
    game = entry.game
    facts = {name: known[name] if name in known else house.facts[name](player, entry) for name in game.traits.facts}
    cap = _multiple(stakes.most_win(house, asset), stake) if stake else None
    setup = Setup(chosen, 1, cap, player.notes.get(f"memory {entry.id}"), facts)
    if (reason := game.unavailable(setup)) is not None:
        raise Refusal("unavailable", reason)
    if stake:
        stakes.check_top_win(house, asset, stake, game.top_multiple(setup))
    return setup


def _start(house: House, player: Player, entry: GameEntry, setup: Setup, asset: str, stake: int, again: str) -> None:
    stop_watching(player)
    round = Round.open(house, entry, asset, house.accounts.take_seed(player))
    round.seat(player, stake, again)
    round.start(setup)


def _last_bet(call: Call) -> tuple[Round, list[str]]:
    player = call.player
    if not call.house.settings.again.enabled:
        raise Refusal("again-off")
    stakes.check_free(call.house, player)
    last = player.last
    if last is None or player.id not in last.seats or not (line := last.record.seats[last.seats[player.id]].again):
        raise Refusal("nothing-to-repeat")
    return last, line[1:].split()


def _again(call: Call) -> Any:
    _, call.words = _last_bet(call)
    return call.house.commands.run(call)


def _change_bet(call: Call) -> Any:
    """The same stake, with the option asked anew."""
    last, words = _last_bet(call)
    call.words = words[: len(words) - len(last.entry.options)]
    if not last.entry.asks_options:
        call.words = last.entry.command[1:].split()
    call.front = ASKING_FRONT
    return call.house.commands.run(call)
