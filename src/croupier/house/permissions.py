"""permissions.yml: groups of permission nodes, and who is in them."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Self

from pydantic import model_validator

from croupier.core.settings import BadSetting, Settings, setting

PLAY = {"casino": "exyliacasino.play", "arcade": "croupier.arcade.play", "tabletop": "exyliatabletop.play"}
EVERYONE = (
    *PLAY.values(),
    "exyliatabletop.create",
    "exyliatabletop.duel",
    "blackjack.play",
    "croupier.chat",
    "croupier.cashier",
)
ADMINS = (
    "croupier.admin.*",
    "croupier.build",
    "croupier.arcade.admin",
    "exyliacasino.admin",
    "exyliatabletop.admin",
    "blackjack.admin",
    "blackjack.stats.others",
)


class Group(Settings):
    inherits: tuple[str, ...] = setting((), "Groups whose permissions this one has too.")
    permissions: tuple[str, ...] = setting((), "Nodes. * matches anything, and a leading - takes a node away.")


class Permissions(Settings):
    """Who may do what. Every player is in the group `default`."""

    groups: dict[str, Group] = setting(
        {"default": {"permissions": EVERYONE}, "admin": {"inherits": ("default",), "permissions": ADMINS}},
        "The groups. Nobody has exyliatabletop.bypass.fee, which keeps a match's whole pot, unless you add it.",
    )
    players: dict[str, tuple[str, ...]] = setting(
        {}, "The groups of Minecraft players, by UUID or name, such as `Alex: [admin]`. Guests never match."
    )

    @model_validator(mode="after")
    def _groups_exist(self) -> Self:
        named = [(("groups", id, "inherits"), group.inherits) for id, group in self.groups.items()]
        for key, groups in named + [(("players", who), groups) for who, groups in self.players.items()]:
            for group in groups:
                if group not in self.groups:
                    raise BadSetting(f"{group} is not one of the groups {', '.join(self.groups)}", *key)
        return self

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        return {who.lower(): groups for who, groups in self.players.items()}

    @cached_property
    def _answers(self) -> dict[tuple[tuple[str, ...], str], bool]:
        return {}

    def groups_of(self, uuid: str, name: str) -> tuple[str, ...]:
        return self._members.get(uuid, ()) + self._members.get(name.lower(), ())

    def allows(self, groups: tuple[str, ...], node: str) -> bool:
        """The first rule that matches decides: a group's own before inherited ones, and denials before grants."""
        if (groups, node) not in self._answers:
            rules = (rule for rule in self._rules((*groups, "default"), set()) if fnmatchcase(node, rule.lstrip("-")))
            self._answers[groups, node] = not next(rules, "-").startswith("-")
        return self._answers[groups, node]

    def _rules(self, groups: Iterable[str], seen: set[str]) -> Iterator[str]:
        for id in groups:
            if id in self.groups and id not in seen:
                seen.add(id)
                yield from sorted(self.groups[id].permissions, key=lambda rule: not rule.startswith("-"))
                yield from self._rules(self.groups[id].inherits, seen)
