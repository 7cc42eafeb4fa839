"""What a player may do, and whether they may come in."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from croupier.core.refusal import Refusal
from croupier.core.words import Say, Words
from croupier.house.base.clock import Clock
from croupier.house.base.config import CurrentConfig
from croupier.house.base.notes import Note
from croupier.house.base.permissions import Permissions
from croupier.house.players.naming import ranked
from croupier.house.players.notes import Deadline, PlayerNotes
from croupier.house.players.player import Player
from croupier.house.players.sanctions import Sanctions

GROUPS: Note[tuple[str, ...]] = Note("groups", tuple[str, ...], ())
LUCKPERMS_GROUPS: Note[dict[str, int]] = Note("luckperms", dict[str, int], {})  # each one's end; 0 is for good


@lru_cache(maxsize=256)
def _end_of(group: str) -> Deadline:
    return Deadline(f"group {group}")


class Access:
    """Each player's groups, rank and permissions."""

    def __init__(self, config: CurrentConfig, clock: Clock, notes: PlayerNotes, sanctions: Sanctions) -> None:
        self._clock = clock
        self._notes = notes
        self._config = config
        self._sanctions = sanctions
        self.on_minecraft_account_seen: list[Callable[[Player], None]] = []

    def groups(self, player: Player) -> tuple[str, ...]:
        """Those that an admin has given, then those that LuckPerms and permissions.yml list."""
        given = self.given_groups(player) if GROUPS.name in player.notes else ()
        return given + self.listed_groups(player) if player.uuid else given

    def given_groups(self, player: Player) -> tuple[str, ...]:
        """Those that an admin has given, and that have not run out."""
        if not GROUPS.is_set(player):
            return ()
        ends = ((group, _end_of(group)) for group in GROUPS.of(player))
        return tuple(group for group, end in ends if not end.until.is_set(player) or self._notes.left_ms(player, end))

    def set_group(self, player: Player, group: str, is_member: bool, length_ms: int = 0) -> None:
        """Put a player into a group, for good or for a time, or take them out of it."""
        others = tuple(each for each in self.given_groups(player) if each != group)
        self._notes.set(player, GROUPS, (*others, group) if is_member else others or None)
        self._notes.start_wait(player, _end_of(group), length_ms or None)

    def listed_groups(self, player: Player) -> tuple[str, ...]:
        if not player.uuid:
            return ()
        return self.luckperms_groups(player) + self._config.of(Permissions).groups_of(player.uuid, player.name)

    def luckperms_groups(self, player: Player) -> tuple[str, ...]:
        """Those that permissions.yml has too, and that have not run out. The heaviest decides first."""
        if not LUCKPERMS_GROUPS.is_set(player):
            return ()
        known, now = self._config.of(Permissions).groups, self._clock.wall()
        current = (id for id, end in LUCKPERMS_GROUPS.of(player).items() if id in known and not 0 < end <= now)
        return tuple(sorted(current, key=lambda id: (-known[id].weight, id)))

    def set_luckperms_groups(self, player: Player, until_ms: Mapping[str, int]) -> None:
        self._notes.set(player, LUCKPERMS_GROUPS, dict(until_ms) or None)

    def rank(self, player: Player) -> str:
        return self._config.of(Permissions).rank(self.groups(player))

    def ranked_name(self, player: Player) -> Words:
        return ranked(player.name, self._config.of(Permissions).groups.get(self.rank(player)), player.is_guest)

    def allows(self, player: Player, permission: str) -> bool:
        return not permission or self._config.of(Permissions).allows(self.groups(player), permission)

    def is_granted_by_name(self, player: Player, permission: str) -> bool:
        return self._config.of(Permissions).names(self.groups(player), permission)

    def is_for_staff(self, permission: str) -> bool:
        """Whether a player who is in no group lacks this permission."""
        return bool(permission) and not self._config.of(Permissions).allows((), permission)

    def require(self, player: Player, permission: str) -> None:
        if not self.allows(player, permission):
            raise Refusal("no-permission", permission=permission)

    def admit(self, player: Player) -> None:
        """Refuse a player who may not come in. Every connection and every request passes through here."""
        if ban := self._sanctions.in_force(player, "banned"):
            raise Refusal("banned", reason=ban.words)
        if player.uuid:
            if not self._config.of(Permissions).lets_in(self.groups(player)):
                raise Refusal("banned", Say("staff.not-whitelisted"))
            for admitted in self.on_minecraft_account_seen:
                admitted(player)
