"""Reading the arcade's lists of things. A bad entry is skipped with a warning, and the rest load."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeVar

from pydantic import AfterValidator

from croupier.core.files import HomeFiles, Problem
from croupier.core.settings import Settings
from croupier.core.things import COIN, OURS, OWN_CREATURES, OWN_FORM, OWN_ICONS, Rarity, vanilla_items
from croupier.core.validation import nearest, validate
from croupier.core.yamlfile import BadYaml, Document, KeyPath, read_yaml

S = TypeVar("S", bound=Settings)

CONFIG_FILE, SPECIES_FILE = "arcade/config.yml", "arcade/species.yml"
DEFAULT_MODS = ("cobblemon",)
BATTLE_FORMS = re.compile(r"(?<![a-z])(mega|gmax|gigantamax|dynamax)(?![a-z])")


def read_species_id(value: str) -> str:
    text = value.strip().lower()
    if not re.fullmatch(r"([a-z0-9_.-]{1,64}:)?[a-z0-9_.-]{1,64}", text):
        raise ValueError(f"must be a species id such as croupier:bloop, not {value!r}")
    return text if ":" in text else f"cobblemon:{text}"


def read_aspect(value: str) -> str:
    text = value.strip().lower()
    if not re.fullmatch(r"[a-z0-9_=.-]{0,64}", text):
        raise ValueError(f"must be one word, not {value!r}")
    return text


SpeciesId = Annotated[str, AfterValidator(read_species_id)]
Aspect = Annotated[str, AfterValidator(read_aspect)]


class Species(Settings):
    id: SpeciesId
    rarity: Rarity = "common"
    forms: tuple[Aspect, ...] = ()


OWN_SPECIES = tuple(
    Species.model_construct(id=id, rarity=rarity, forms=(OWN_FORM,)) for id, rarity in OWN_CREATURES.items()
)


class Known(NamedTuple):
    """The ids that a list may name."""

    mods: frozenset[str]
    imported: tuple[Species, ...]

    @classmethod
    def read(cls, files: HomeFiles) -> "Known":
        try:
            config = read_yaml(CONFIG_FILE, files.read(CONFIG_FILE) or b"")
        except BadYaml:  # the config's own reader reports it
            config = Document(CONFIG_FILE)
        mods = config.get("mods") if config.has("mods") else DEFAULT_MODS
        names = mods if isinstance(mods, list | tuple) else [mods or ""]
        listed = entries(files, read_list(files, SPECIES_FILE), Species, "species")
        imported = {species.id: species for _, species in listed}
        return cls(frozenset(str(name).strip().lower() for name in names), tuple(imported.values()))

    @property
    def pool(self) -> tuple[Species, ...]:
        return self.imported or OWN_SPECIES

    def has_mod(self, mod: str) -> bool:
        return mod in self.mods or mod in ("minecraft", "croupier")

    def item_fault(self, id: str) -> str | None:
        if id == COIN:
            return "coins are a currency, and cannot be listed as an item"
        if id in vanilla_items() or id in OWN_ICONS:
            return None
        return self._fault(id, "item", vanilla_items() | OWN_ICONS.keys())

    def species_fault(self, id: str) -> str | None:
        if id in OWN_CREATURES or any(species.id == id for species in self.imported):
            return None
        return self._fault(id, "species", frozenset(OWN_CREATURES))

    def _fault(self, id: str, kind: str, builtin: frozenset[str]) -> str | None:
        mod = id.partition(":")[0]
        if id.startswith(("minecraft:", OURS)):
            guess = nearest(id, builtin, 0.8)
            return f"{id} is not a known {kind}" + (f" (the nearest is {guess})" if guess else "")
        return (
            None if mod in self.mods else f"{id} is not a known {kind}, since {mod} is not in `mods` of {CONFIG_FILE}"
        )


def skipped(files: HomeFiles, problem: Problem, what: str = "entry") -> None:
    files.report(problem._replace(message=f"{problem.message}; this {what} is skipped", is_error=False))


def read_list(files: HomeFiles, name: str) -> Document:
    """Empty if the file is missing or unreadable."""
    try:
        document = read_yaml(name, files.read(name) or b"")
    except BadYaml as bad:
        skipped(files, bad.problem, "file")
        return Document(name)
    if not isinstance(document.data, dict | None):
        skipped(files, document.problem((), "must be made of `key: value` lines"), "file")
        return Document(name)
    return document


def entry(files: HomeFiles, document: Document, model: type[S], path: KeyPath, below: str = "") -> S | None:
    """`below` is the key of a list within it, which the caller reads entry by entry."""

    def report(problem: Problem) -> None:
        if problem.is_error:
            skipped(files, problem, "entry" if path else "file")
        else:
            files.report(problem)

    return validate(document, model, report, path, (below,) if below else ())


def places(files: HomeFiles, document: Document, *path: str | int) -> list[KeyPath]:
    listed = document.get(*path)
    if listed and not isinstance(listed, list):
        skipped(files, document.problem(path, "must be a list, with a - before each entry"), "list")
        return []
    return [(*path, number) for number in range(len(listed or ()))]


def entries(
    files: HomeFiles, document: Document, model: type[S], *path: str | int, below: str = ""
) -> Iterator[tuple[KeyPath, S]]:
    for place in places(files, document, *path):
        if found := entry(files, document, model, place, below):
            yield place, found
