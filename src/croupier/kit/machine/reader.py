"""Reading one machine file.

There are two dialects. One lists everything: `reels: [[a, b, w]]`, `paytable: [{line: [a, a], pays: [0, 5]}]`. The
compact one has a character for each stop, with capitals wild: `reels: [abW]`, `paytable: {a: [0, 5]}`. Each section
is told apart by its shape, so a file may mix them.
"""

import re
from dataclasses import replace
from fractions import Fraction

from croupier.kit.machine.document import Item, nearest, parse
from croupier.kit.machine.model import ANY, Feature, Machine, Multiplier, Pattern, PayRule, Scatter, spell

MAX_REELS = 10
MAX_STOPS = 2000
MAX_SYMBOLS = 64
MAX_ROWS = 10
MAX_LINES = 250
MAX_RULES = 200
MAX_FREE_SPINS = 1000

SECTIONS = (
    *("id", "name", "version", "symbols", "icons", "colour", "rows", "lines", "reels", "strips"),
    *("paytable", "multipliers", "minigames", "freespins", "scatters", "expected"),
)


def read_machine(content: bytes | str, file: str) -> Machine:
    root = parse(content, file)
    top = root.fields(SECTIONS, required=("reels",))
    reels = _reels(top["reels"])
    regular, special = _symbols(top, reels)
    rows, lines = _window(top, len(reels))
    stem = file.replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0]
    machine_id = top["id"].text() if "id" in top else stem
    machine = Machine(machine_id, reels, rows, lines, regular, special, file=file)
    rules = _Rules(machine, top)
    machine = replace(
        machine,
        name=top["name"].text() if "name" in top else "",
        version=top["version"].text() if "version" in top else "",
        colour=_colour(top["colour"]) if "colour" in top else "",
        paytable=rules.paytable(),
        multipliers=rules.multipliers(),
        minigames=rules.features("minigames", "gameId"),
        freespins=rules.features("freespins", "machineId"),
        scatters=rules.scatters(),
        icons={rules.known(name, icon): icon.text() for name, icon in _pairs(top, "icons")},
    )
    if not (machine.paytable or machine.minigames or machine.freespins or machine.scatters):
        raise root.error("nothing can be won: add a paytable")
    _compare_symbols(machine, top)
    _compare_strips(machine, top)
    return replace(machine, warnings=tuple(root.warnings))


def _pairs(top: dict[str, Item], section: str) -> list[tuple[str, Item]]:
    return top[section].pairs() if section in top else []


def _colour(item: Item) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", item.text()):
        raise item.error('must be a colour such as "#0e7fc0", in quotes')
    return item.text().lower()


def _spelled(item: Item) -> Pattern:
    """A list of symbols, or a text of them: one for each character, unless spaces or commas separate them."""
    return tuple(symbol.text() for symbol in item.items()) if item.is_list else split_symbols(item.text())


def split_symbols(text: str) -> Pattern:
    words = text.replace(",", " ").split()
    return tuple(words if len(words) != 1 else words[0])


def _reels(section: Item) -> tuple[Pattern, ...]:
    reels = []
    for number, item in enumerate(section.items(most=MAX_REELS), 1):
        item = item.named(f"reel {number}")
        strip = () if item.is_empty else _spelled(item)
        if not strip:
            raise item.error("is empty; a reel needs at least one symbol")
        if len(strip) > MAX_STOPS:
            raise item.error(f"too large: {len(strip):,} stops, and the limit is {MAX_STOPS:,}")
        if ANY in strip:
            raise item.error(f"'{ANY}' matches anything in a pattern, so it cannot be a symbol")
        reels.append(strip)
    if not reels:
        raise section.error("needs at least one reel")
    if (count := len({symbol for strip in reels for symbol in strip})) > MAX_SYMBOLS:
        raise section.error(f"too large: {count} symbols, and the limit is {MAX_SYMBOLS}")
    return tuple(reels)


def _symbols(top: dict[str, Item], reels: tuple[Pattern, ...]) -> tuple[Pattern, Pattern]:
    """The regular symbols and the special ones."""
    if "symbols" in top:
        kinds = top["symbols"].fields(("regular", "special"))
        regular, special = (
            tuple(dict.fromkeys(symbol.text() for symbol in kinds[kind].items())) if kind in kinds else ()
            for kind in ("regular", "special")
        )
        if both := [symbol for symbol in special if symbol in regular]:
            raise kinds["special"].error(f"'{both[0]}' is regular too; a symbol is one or the other")
        return regular, special
    if all(item.is_list for item in top["reels"].items()):
        return (), ()
    stops = sorted({symbol for strip in reels for symbol in strip})
    for symbol in stops:
        if symbol.lower() == symbol.upper():
            top["reels"].warn(f"'{symbol}' is read as a regular symbol; to make it wild, list it in symbols.special")
    return tuple(symbol for symbol in stops if not symbol.isupper()), tuple(filter(str.isupper, stops))


def _window(top: dict[str, Item], reels: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    rows = top["rows"].whole(1, MAX_ROWS) if "rows" in top else None
    lines: list[tuple[int, ...]] = []
    for number, item in enumerate(top["lines"].items(most=MAX_LINES) if "lines" in top else (), 1):
        item = item.named(f"payline {number}")
        line = tuple(row.whole(0, (rows or MAX_ROWS) - 1) for row in item.items())
        if len(line) != reels:
            raise item.error(f"has {len(line)} rows for {reels} reels; it needs one for each")
        if line in lines:
            item.warn(f"is the same as payline {lines.index(line) + 1}")
        lines.append(line)
    if not lines:
        return rows or 1, (((rows or 1) // 2,) * reels,)
    return rows or max(map(max, lines)) + 1, tuple(lines)


class _Rules:
    """Reads the sections that name symbols."""

    def __init__(self, machine: Machine, top: dict[str, Item]) -> None:
        self.top = top
        self.reels = len(machine.reels)
        self.symbols = list(dict.fromkeys((*machine.regular, *machine.special, *machine.symbols)))
        self.compact = "symbols" not in top and bool(machine.regular or machine.special)
        self.expected = {name: amount.number() for name, amount in _pairs(top, "expected")}

    def known(self, symbol: str, item: Item) -> str:
        if symbol not in self.symbols:
            # The compact dialect declares nothing, so a symbol may simply have been taken off the reels.
            if self.compact and len(symbol) == 1 and symbol.isalnum() and symbol.swapcase() not in self.symbols:
                return symbol
            quote = " Is a quote missing?" if symbol != symbol.strip("'\"") else ""
            hint = nearest(symbol, self.symbols) or f"; the symbols are {', '.join(self.symbols)}."
            raise item.error(f'the symbol "{symbol}" is neither declared nor on a reel{hint}{quote}')
        return symbol

    def _pattern(self, symbols: Pattern, item: Item) -> Pattern:
        if not symbols:
            raise item.error("the pattern is empty")
        return tuple(symbol if symbol == ANY else self.known(symbol, item) for symbol in symbols)

    def _keyed(self, section: str) -> list[tuple[Pattern, Item]] | None:
        """The rules of a section that maps patterns to values, or None if it is not of that shape."""
        if section not in self.top or not self.top[section].is_mapping:
            return None
        pairs = self.top[section].pairs(most=MAX_RULES)
        return [(self._pattern((key,) if key in self.symbols else split_symbols(key), at), at) for key, at in pairs]

    def _listed(
        self, section: str, required: tuple[str, ...], optional: tuple[str, ...] = ()
    ) -> list[tuple[Pattern, Item, dict[str, Item]]]:
        rules = []
        for item in self.top[section].items(most=MAX_RULES) if section in self.top else ():
            line = dict(item.pairs()).get("line")
            item = item.named(f"{section} {spell(_spelled(line))}") if line else item
            fields = item.fields(("line", *required, *optional), required=("line", *required))
            rules.append((self._pattern(_spelled(fields["line"]), fields["line"].named(item.rule)), item, fields))
        return rules

    def paytable(self) -> tuple[PayRule, ...]:
        if (keyed := self._keyed("paytable")) is None:
            listed = self._listed("paytable", ("pays",))
            return tuple(_pay_rule(pattern, fields["pays"].named(at.rule), at.line) for pattern, at, fields in listed)
        rules = []
        for pattern, pays in keyed:
            count = len(pays.items())
            if len(pattern) == 1 and 0 < count < self.reels:
                pays.warn(f"has {count} pays for {self.reels} reels, so a longer run pays no more")
            rules.append(_pay_rule(pattern * (count or self.reels) if len(pattern) == 1 else pattern, pays, pays.line))
        return tuple(rules)

    def multipliers(self) -> tuple[Multiplier, ...]:
        if (keyed := self._keyed("multipliers")) is not None:
            return tuple(Multiplier(pattern, value.number(above_zero=True), value.line) for pattern, value in keyed)
        listed = self._listed("multipliers", ("value",))
        return tuple(Multiplier(line, fields["value"].number(above_zero=True), at.line) for line, at, fields in listed)

    def features(self, section: str, id_key: str) -> tuple[Feature, ...]:
        counted = section == "freespins"
        if not counted and (keyed := self._keyed(section)) is not None:
            return tuple(Feature(line, to.text(), 1, self.expected.get(to.text()), to.line) for line, to in keyed)
        rules = []
        for pattern, item, fields in self._listed(section, ("value",) * counted, (id_key, "expected")):
            target = fields[id_key].text() if id_key in fields else ""
            expected = fields["expected"].number() if "expected" in fields else self.expected.get(target)
            spins = fields["value"].whole(1, MAX_FREE_SPINS) if counted else 1
            rules.append(Feature(pattern, target, spins, expected, item.line))
        return tuple(rules)

    def scatters(self) -> tuple[Scatter, ...]:
        rules: list[Scatter] = []
        for item in self.top["scatters"].items(most=MAX_SYMBOLS) if "scatters" in self.top else ():
            fields = item.fields(("symbol", "pays", "freespins", "machineId"), required=("symbol",))
            symbol = self.known(fields["symbol"].text(), fields["symbol"])
            item = item.named(f"scatters {symbol}")
            pays = tuple(pay.number() for pay in fields["pays"].items()) if "pays" in fields else ()
            awarded = fields["freespins"].items() if "freespins" in fields else []
            spins = tuple(count.whole(0, MAX_FREE_SPINS) for count in awarded)
            if not (pays or spins):
                raise item.error("needs pays, freespins or both")
            if bool(spins) != ("machineId" in fields):
                raise item.error("freespins and machineId go together")
            if any(rule.symbol == symbol for rule in rules):
                raise item.error("is listed twice")
            rules.append(Scatter(symbol, pays, spins, fields["machineId"].text() if spins else "", item.line))
        return tuple(rules)


def _pay_rule(pattern: Pattern, item: Item, line: int) -> PayRule:
    pays: tuple[Fraction, ...] = tuple(pay.number() for pay in item.items())
    if len(pays) != len(pattern):
        raise item.error(f"has {len(pays)} pays for {len(pattern)} symbols; give one for each, with 0 for no pay")
    return PayRule(pattern, pays, line)


def _compare_symbols(machine: Machine, top: dict[str, Item]) -> None:
    declared = (*machine.regular, *machine.special, *(scatter.symbol for scatter in machine.scatters))
    told = set(declared)
    for number, (strip, item) in enumerate(zip(machine.reels, top["reels"].items(), strict=True), 1):
        for symbol in dict.fromkeys(strip):
            if symbol not in told:
                told.add(symbol)
                item.named(f"reel {number}").warn(f"'{symbol}' is not declared, so no wild stands in for it")
    for symbol in (*machine.regular, *machine.special):
        if symbol not in machine.symbols:
            top["symbols"].warn(f"'{symbol}' is on no reel")


def _compare_strips(machine: Machine, top: dict[str, Item]) -> None:
    for symbol, item in _pairs(top, "strips"):
        counted = [strip.count(symbol) for strip in machine.reels]
        if [count.whole(0, MAX_STOPS) for count in item.items()] != counted:
            item.warn(f"the reels have {counted} of '{symbol}', and they are what counts")
