from fractions import Fraction
from itertools import compress

from msgspec.structs import replace

from croupier.core.assets import Thing, read_thing
from croupier.core.memo import remembered
from croupier.core.scene import AnyNode, Box, Button, Control, Cue, Fact, Panel, Scene, Sprite, Text
from croupier.core.words import Percent, Say, Words
from croupier.families.things import art_of, rarity_words
from croupier.games.arcade.gacha import reveal
from croupier.games.arcade.gacha.art import RARITY_COLOURS
from croupier.games.arcade.gacha.reveal import HEIGHT, prize_name
from croupier.games.arcade.gacha.settings import GachaSounds
from croupier.games.arcade.gacha.stock import Pull, Stock, total_of
from croupier.kit.arcade import MAX_COINS, coins
from croupier.kit.arcade_art import CREAM, INK, MINT, PINK, SUN

STEPS = (10, 100, 1000)
ROWS, ROW, FIRST_ROW, LIST_X, LIST_WIDTH = 6, 10, 17.5, 72, 52
LEFT, RIGHT = LIST_X - LIST_WIDTH / 2, LIST_X + LIST_WIDTH / 2
WAGER_Y = 88
PLUM, FADED = "#3d2a6b", "#b9a8e6"
WALL = Sprite("wall", 50, HEIGHT / 2, "gacha/wall", 100, HEIGHT)


def wagers(pull: Pull, stock: Stock) -> dict[int, int]:
    """Where each step up or down leads."""
    low, high = stock.settings.min_wager, stock.top_wager(set(pull.owned))
    steps = (sign * step for sign in (-1, 1) for step in (*STEPS, MAX_COINS))
    return {step: max(low, min(high, pull.wager + step)) for step in steps}


def page_count(stock: Stock) -> int:
    return max(1, -(-len(stock.lots) // ROWS))


def pages_beside(pull: Pull, stock: Stock) -> tuple[int, int]:
    return (pull.page - 1) % page_count(stock), (pull.page + 1) % page_count(stock)


def percent(share: Fraction) -> Percent:
    """With enough places that a small chance does not read as none."""
    part, whole = share.as_integer_ratio()
    return Percent(part / whole, next((places for places in range(1, 9) if part * 10**places >= whole), 9))


def draw(pull: Pull, stock: Stock, sounds: GachaSounds) -> Scene:
    owned = set(pull.owned)
    chances, steps = stock.chances(pull.wager, owned), wagers(pull, stock)
    nodes: list[AnyNode] = [WALL, *reveal.machine(pull)]
    if pull.capsule:
        nodes += reveal.opening(pull, pull.capsule)
        cues = reveal.cues(pull, pull.capsule, sounds)
    else:
        nodes += (*_prize_list(pull, stock, chances), *_wager_row(pull, steps))
        cues = (Cue(pull.moved_ms, sounds.select),) if pull.moved_ms else ()
    return Scene(HEIGHT, tuple(nodes), _panel(pull, stock, chances, steps), cues)


def _prize_list(pull: Pull, stock: Stock, chances: list[Fraction]) -> list[AnyNode]:
    pages, first = page_count(stock), pull.page * ROWS
    title = Say("gacha.inside-page", page=pull.page + 1, pages=pages) if pages > 1 else Say("gacha.inside")
    nodes: list[AnyNode] = [Text("inside", LIST_X, 6.5, title, 4.6, ink=SUN, width=33)]
    if pages > 1:
        turns = zip(pages_beside(pull, stock), (-1, 1), ("<", ">"), ("previous", "next"), strict=True)
        for page, side, sign, key in turns:
            x, label = LIST_X + side * 22, Say(f"gacha.{key}")
            nodes.append(
                Box(key, x, 6.5, 8, 8, "raised", SUN, text=sign, size=5, ink=INK, move=f"page {page}", label=label)
            )
    for row, (lot, chance) in enumerate(zip(stock.lots[first : first + ROWS], chances[first:], strict=False)):
        nodes += _prize_row(stock, first + row, lot.id in pull.owned)
        nodes.append(Text(f"chance{row}", RIGHT - 2, _y(row), percent(chance), 4, ink=SUN, align="right", width=13))
    return nodes


def _y(row: int) -> float:
    return FIRST_ROW + row * (ROW + 0.9)


@remembered
def _prize_row(stock: Stock, number: int, is_owned: bool) -> tuple[AnyNode, ...]:
    lot, row = stock.lots[number], number % ROWS
    thing, y = read_thing(lot.asset) or Thing(stock.kind, lot.id, {}), _y(row)
    name = prize_name(thing, lot.quantity)
    note = Say("gacha.owned", rarity=rarity_words(lot.rarity)) if is_owned else rarity_words(lot.rarity)
    note_ink = FADED if is_owned else RARITY_COLOURS[lot.rarity]
    return (
        Box(f"row{row}", LIST_X, y, LIST_WIDTH, ROW, fill=PLUM, radius=2.4),
        Sprite(f"prize{row}", LEFT + 5.6, y, art_of(thing), 9, 9, "muted" if is_owned else "plain"),
        Text(f"name{row}", LEFT + 11.5, y - 1.9, name, 4, ink=CREAM, align="left", width=25),
        Text(f"note{row}", LEFT + 11.5, y + 2.3, note, 3, ink=note_ink, align="left", width=25),
    )


def _wager_row(pull: Pull, steps: dict[int, int]) -> list[AnyNode]:
    if len(set(steps.values())) == 1:
        label = _pull_label(pull)
        return [Box("pull", 50, WAGER_Y, 60, 11, "raised", SUN, 5.5, label, 5.2, INK, move="pull")]
    nodes: list[AnyNode] = [Text("wager", 50, WAGER_Y, coins(pull.wager), 5, ink=CREAM, width=20)]
    for place, step in enumerate(STEPS):
        for side, sign, colour in ((-1, "−", PINK), (1, "+", MINT)):
            x, move = round(50 + side * (17.8 + place * 12.6), 1), f"wager {steps[side * step]}"
            key, text = f"step{side * step}", f"{sign}{step}"
            fill, ink = (PLUM, FADED) if steps[side * step] == pull.wager else (colour, INK)
            nodes.append(Box(key, x, WAGER_Y, 11.6, 11, "raised", fill, text=text, size=3.8, ink=ink, move=move))
    return nodes


def _pull_label(pull: Pull) -> Words:
    return Say("gacha.pull", coins=coins(pull.wager)) if pull.wager else Say("gacha.pull-free")


def _panel(pull: Pull, stock: Stock, chances: list[Fraction], steps: dict[int, int]) -> Panel:
    panel = Panel(facts=_facts(pull, stock, chances), pays=_shares(stock), pays_title=Say("draws.chance"))
    if pull.capsule and pull.phase == "opened":
        return replace(panel, status=Say("gacha.yours", prize=prize_name(pull.capsule.thing, pull.capsule.quantity)))
    if pull.phase != "choosing":
        return replace(panel, status=Say("gacha.opening") if pull.capsule else "")
    buttons = [Button(_pull_label(pull), "pull", look="accent")]
    controls = [Control("gacha.confirm", _pull_label(pull), "pull", ("jump",))]
    low, high = min(steps.values()), max(steps.values())
    if low < high:
        buttons += Button(Say("gacha.least"), f"wager {low}"), Button(Say("gacha.most"), f"wager {high}")
        controls += (
            Control("gacha.bet_down", "−100", f"wager {steps[-100]}", ("left",)),
            Control("gacha.bet_up", "+100", f"wager {steps[100]}", ("right",)),
        )
    status = Say(f"gacha.choose.{stock.kind if low < high else 'fixed'}")
    return replace(panel, status=status, buttons=tuple(buttons), controls=tuple(controls))


@remembered
def _shares(stock: Stock) -> tuple[Fact, ...]:
    drums = stock.drums if stock.has_rarities else ()
    return tuple(Fact(rarity_words(drum.lots[0].rarity), percent(drum.share)) for drum in drums)


def _facts(pull: Pull, stock: Stock, chances: list[Fraction]) -> tuple[Fact, ...]:
    if stock.kind == "item":
        return ()
    owned = set(pull.owned)
    new = total_of([chance for lot, chance in zip(stock.lots, chances, strict=True) if lot.id not in owned])
    with_forms = total_of(list(compress(chances, stock.have_forms)))
    count = len(owned | {pull.capsule.id} if pull.capsule and pull.phase == "opened" else owned)
    return (
        Fact(Say("gacha.new-species"), percent(new), "win" if new else "plain"),
        Fact(Say("gacha.collected"), f"{count} / {len(stock.lots)}"),
        Fact(Say("gacha.shiny"), percent(stock.settings.shiny_chance_percent / 100)),
        Fact(Say("gacha.form"), percent(with_forms * stock.settings.aspect_chance_percent / 100)),
    )
