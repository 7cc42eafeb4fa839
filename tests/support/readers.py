"""Finds, in the source, the code that reads a config key."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

import croupier
from croupier.core.settings import GameSettings
from croupier.core.shapes import Key, keys_of, shape_of

PACKAGE = Path(croupier.__file__).parent
ANY_KEY = "*"
ANYWHERE = ""


class Leaf(NamedTuple):
    path: tuple[str, ...]
    key: Key
    model: type[BaseModel]
    parent: str  # the attribute that holds the model; empty at the root

    @property
    def is_in_a_table(self):
        """Such as a pay table, whose rows are looked up by a name that is worked out."""
        return self.parent and len({key.shape for key in keys_of(self.model).values()}) == 1

    @property
    def declared_in(self):
        owners = (each for each in self.model.__mro__ if self.key.attribute in vars(each).get("__annotations__", ()))
        return [each.__module__ for each in owners][-1]


def leaves(model, path=(), parent=""):
    """The keys that a file may hold. A field without a description is filled from other files."""
    for key in keys_of(model).values():
        if key.info.description:
            shapes = [key.shape, *(map(shape_of, key.shape.parts) if key.shape.kind in ("list", "dict") else ())]
            if inner := [shape.type for shape in shapes if shape.kind == "model"]:
                yield from leaves(inner[0], (*path, key.name), key.attribute)
            else:
                yield Leaf((*path, key.name), key, model, parent)


class Code:
    """Some packages, and the functions and classes elsewhere that they lead to."""

    def __init__(self, *packages):
        self._holders = defaultdict(set)  # by attribute: each module, and the name that it is read from there
        self._sources = defaultdict(set)  # by module and name: the names and types that it gets its value from
        inside = tuple(f"{package}." for package in packages)
        waiting = [(module, tree(module)) for module in files() if f"{module}.".startswith(inside)]
        seen = set()
        while waiting:
            module, node = waiting.pop()
            scan = scanned(module, node)
            for holder, attribute in scan.reads:
                self._holders[attribute].add((module, holder))
            for place, sources in scan.bindings:
                self._sources[place] |= sources
            further = {used for used in scan.uses - seen if not f"{used[0]}.".startswith(inside)}
            seen |= further
            waiting += further

    def reads(self, leaf):
        """Whether the key's name, or in a table of like keys any name, is read from what holds the key's model."""
        classes = {each.__name__ for each in leaf.model.__mro__ if getattr(each, "model_fields", None)}
        wanted = (
            classes | {f".{leaf.parent or 'config'}"}
            if leaf.parent or issubclass(leaf.model, GameSettings)
            else classes
        )
        holders = self._holders[leaf.key.attribute] | (self._holders[ANY_KEY] if leaf.is_in_a_table else set())
        return any(wanted & self._origins(module, holder) for module, holder in holders)

    def _origins(self, module, name):
        found, waiting = set(), {name}
        while waiting:
            found.add(name := waiting.pop())
            waiting |= (self._sources[module, name] or self._sources[ANYWHERE, name]) - found
        return found


class Scan(ast.NodeVisitor):
    """Validators are passed over: checking a value is not using it."""

    def __init__(self, module):
        self.module, self.owner = module, ""
        self.reads, self.bindings, self.uses = set(), [], set()

    def visit_ClassDef(self, node):
        outer, self.owner = self.owner, node.name
        self.generic_visit(node)
        self.owner = outer

    def visit_FunctionDef(self, node):
        if not any("validator" in self.name_of(each) for each in node.decorator_list):
            places = ((self.module, node.name), (self.module, f".{node.name}"), (ANYWHERE, f".{node.name}"))
            self.bindings += [(place, names_in(node.returns)) for place in places]
            self.generic_visit(node)

    def visit_arg(self, node):
        self.bindings.append(((self.module, node.arg), names_in(node.annotation)))

    def visit_AnnAssign(self, node):
        self.bindings.append(((self.module, self.name_of(node.target)), names_in(node.annotation)))
        self.generic_visit(node)

    def visit_Assign(self, node):
        targets = getattr(node, "targets", None) or [node.target]
        are_pairs = isinstance(targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)
        for target, value in zip(*((targets[0].elts, node.value.elts) if are_pairs else (targets, [node.value]))):  # noqa: B905
            values = (value.body, value.orelse) if isinstance(value, ast.IfExp) else (value,)
            for scope in (self.module, ANYWHERE) if isinstance(target, ast.Attribute) else (self.module,):
                self.bindings.append(((scope, self.name_of(target)), set(map(self.name_of, values)) - {""}))
        self.generic_visit(node)

    def visit_For(self, node):
        self.bindings += [((self.module, name), names_in(node.iter)) for name in names_in(node.target)]
        if isinstance(node.target, ast.Tuple) and isinstance(node.iter, ast.Attribute):  # a model's keys and values
            self.reads.add((self.name_of(node.iter), ANY_KEY))
        self.generic_visit(node)

    visit_NamedExpr, visit_comprehension = visit_Assign, visit_For

    def visit_Call(self, node):
        if self.name_of(node.func) == "getattr":
            holder, name = node.args[:2]
            self.reads.add((self.name_of(holder), name.value if isinstance(name, ast.Constant) else ANY_KEY))
        self.generic_visit(node)

    def visit_Attribute(self, node):
        if isinstance(node.ctx, ast.Load):
            self.reads.add((self.name_of(node.value), node.attr))
        if isinstance(imported := definitions(self.module).get(getattr(node.value, "id", "")), tuple):
            self.uses |= definition(".".join(imported), node.attr)
        self.visit(node.value)

    def visit_Name(self, node):
        self.uses |= definition(self.module, node.id)

    def name_of(self, node):
        """`a` or `.b`: an expression's last name. `self` goes by its class, and `config.of(Model)` by the model."""
        match node:
            case ast.Name("self"):
                return self.owner
            case ast.Name(name):
                return name
            case ast.Attribute(_, name):
                return f".{name}"
            case ast.Call(ast.Attribute(_, "of"), [inner]) | ast.Call(ast.Attribute(inner, "values" | "get")):
                return self.name_of(inner)
            case ast.Subscript(inner) | ast.Call(inner):
                return self.name_of(inner)
        return ""


def names_in(node):
    named = (each for each in (ast.walk(node) if node else ()) if isinstance(each, ast.Name | ast.Attribute))
    return {each.id if isinstance(each, ast.Name) else f".{each.attr}" for each in named}


@cache
def scanned(module, node):
    scan = Scan(module)
    scan.visit(node)
    return scan


@cache
def files():
    parts = {file: file.relative_to(PACKAGE.parent).with_suffix("").parts for file in PACKAGE.rglob("*.py")}
    return {".".join(each).removesuffix(".__init__"): file for file, each in parts.items()}


@cache
def tree(module):
    return ast.parse(files()[module].read_bytes())


@cache
def definitions(module):
    """Each name at the top of a module: its node, or the module and name that it is imported from."""
    found = {}
    for node in tree(module).body if module in files() else ():
        if isinstance(node, ast.ImportFrom) and node.module != module:
            found |= {alias.asname or alias.name: (node.module, alias.name) for alias in node.names}
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            found[node.name] = node
    return found


@cache
def definition(module, name):
    """The module and node that define a name, if the package has them."""
    found = definitions(module).get(name)
    return definition(*found) if isinstance(found, tuple) else frozenset([(module, found)] if found else ())
