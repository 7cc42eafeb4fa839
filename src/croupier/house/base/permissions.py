"""permissions.yml: groups of permission nodes, and who is in them."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cached_property
from typing import Self

from pydantic import field_validator, model_validator

from croupier.core.settings import BadSetting, Settings, setting
from croupier.core.text.markup import COLOURS

PLAY = {"casino": "exyliacasino.play", "arcade": "croupier.arcade.play", "tabletop": "exyliatabletop.play"}
# Everyone holds these, with a game's or a currency's id after them, unless a group takes one away.
GAME_NODE = {"casino": "exyliacasino.game.", "arcade": "croupier.arcade.game.", "tabletop": "exyliatabletop.game."}
CURRENCY_NODE = "croupier.currency."
# These end in a number: a rank's smallest stake, largest stake and largest win, and its fee in percent.
RANK_LIMIT_NODES = {
    "casino": ("exyliacasino.minbet.", "exyliacasino.maxbet.", "exyliacasino.maxwin."),
    "tabletop": ("exyliatabletop.wager.min.", "exyliatabletop.wager.max.", "exyliatabletop.wager.maxwin."),
}
JOIN_NODE = "croupier.join"
APPOINTS = "croupier.admin.groups"
FEE_NODE = "exyliatabletop.fee."
NUMBERED_NODES = (FEE_NODE, *(node for nodes in RANK_LIMIT_NODES.values() for node in nodes))
NUMBER = re.compile(r"[0-9]{1,15}(\.[0-9]{1,6})?")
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
    prefix: str = setting("", "Stands before a member's name, as in `<gold>[VIP]`.", max_length=200)
    colour: str = setting("", "Of a member's name: a Minecraft colour such as gold, or '#ffaa00'.")
    weight: int = setting(0, "Of a player's groups with a prefix or a colour, the heaviest is shown.")

    @field_validator("colour")
    @classmethod
    def _is_a_colour(cls, colour: str) -> str:
        if colour and colour.lower() not in COLOURS and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            raise ValueError(f"must be #rrggbb or one of {', '.join(COLOURS)}")
        return colour


class Permissions(Settings):
    """Who may do what. Every player is in the group `default`."""

    groups: dict[str, Group] = setting(
        {"default": {"permissions": EVERYONE}, "admin": {"inherits": ("default",), "permissions": ADMINS}},
        "The groups. Nobody has exyliatabletop.bypass.fee, which keeps a match's whole pot, unless you add it.",
    )
    players: dict[str, tuple[str, ...]] = setting(
        {}, "The groups of Minecraft players, by UUID or name, such as `Alex: [admin]`. Guests never match."
    )
    whitelist: bool = setting(
        False, "Whether a Minecraft account needs the node croupier.join to come in. For guests, see web.guests."
    )

    @model_validator(mode="after")
    def _groups_exist(self) -> Self:
        named = [(("groups", id, "inherits"), group.inherits) for id, group in self.groups.items()]
        for key, groups in named + [(("players", who), groups) for who, groups in self.players.items()]:
            for group in groups:
                if group not in self.groups:
                    raise BadSetting(f"{group} is not one of the groups {', '.join(self.groups)}", *key)
        for id, own in self.groups.items():
            for rule in own.permissions:
                prefix = next((each for each in NUMBERED_NODES if rule.startswith(each)), None)
                if prefix and "*" not in rule and not NUMBER.fullmatch(rule.removeprefix(prefix)):
                    raise BadSetting(
                        f"{rule} must end in a plain number, as {prefix}5 does", "groups", id, "permissions"
                    )
        return self

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        return {who.lower(): groups for who, groups in self.players.items()}

    @cached_property
    def _answers(self) -> dict[tuple[tuple[str, ...], str], bool]:
        return {}

    def groups_of(self, uuid: str, name: str) -> tuple[str, ...]:
        return self._members.get(uuid, ()) + self._members.get(name.lower(), ())

    def allows(self, groups: tuple[str, ...], node: str, by_default: bool = False) -> bool:
        """Whether these groups hold a node.

        The first rule that matches decides: a group's own before inherited ones, and denials before grants.
        Without one, `by_default` does. Answers are kept by node, so give a node the same default every time.
        """
        if (answer := self._answers.get((groups, node))) is None:
            rules = (rule for rule in self._rules(groups) if fnmatchcase(node, rule.lstrip("-")))
            answer = self._answers[groups, node] = not next(rules, node if by_default else "-").startswith("-")
        return answer

    def lets_in(self, groups: tuple[str, ...]) -> bool:
        """Whether the whitelist admits these groups. It never shuts out those who can appoint admins."""
        return not self.whitelist or self.allows(groups, JOIN_NODE) or self.allows(groups, APPOINTS)

    def names(self, groups: tuple[str, ...], node: str) -> bool:
        """Whether one of their rules is this very node, rather than a pattern that matches it."""
        return node in self._rules(groups)

    def numbers(self, groups: tuple[str, ...], prefix: str) -> list[Fraction]:
        """The numbers of the nodes `<prefix><number>` that these groups hold. A wildcard gives none."""
        rules = (rule for rule in self._rules(groups) if rule.startswith(prefix))
        endings = (rule.removeprefix(prefix) for rule in rules if self.allows(groups, rule))
        return [Fraction(ending) for ending in endings if NUMBER.fullmatch(ending)]

    def rank(self, groups: tuple[str, ...]) -> str:
        """The group whose prefix and colour are shown, if any. Among equal weights it is the first."""
        ids = sorted(self._with_inherited((*groups, "default"), set()), key=lambda id: id == "default")
        marked = (id for id in ids if self.groups[id].prefix or self.groups[id].colour)
        return max(marked, key=lambda id: self.groups[id].weight, default="")

    def _rules(self, groups: tuple[str, ...]) -> Iterator[str]:
        for id in self._with_inherited((*groups, "default"), set()):
            yield from sorted(self.groups[id].permissions, key=lambda rule: not rule.startswith("-"))

    def _with_inherited(self, groups: Iterable[str], seen: set[str]) -> Iterator[str]:
        for id in groups:
            if id in self.groups and id not in seen:
                seen.add(id)
                yield id
                yield from self._with_inherited(self.groups[id].inherits, seen)
