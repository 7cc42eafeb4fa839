"""`/tabletopadmin table`: setting a match table down by clicking the chairs round it."""

import re
from collections.abc import Callable, Iterable
from statistics import fmean

from croupier.core.refusal import Refusal
from croupier.core.words import Link, Say
from croupier.house.commands import Call, Command
from croupier.house.floor import Placement, Position
from croupier.house.house import House
from croupier.house.matches.placed import FARTHEST_BLOCKS, match_at
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.floor.building import list_placements
from croupier.minecraft.protocol import blocks, entities
from croupier.minecraft.protocol.codec import BlockPos, Place

ADMIN = "exyliatabletop.admin"
KIND = "table"
ID = re.compile(r"(?!\d+$)[a-z0-9_-]{1,32}")  # bare numbers are the card tables'
WIDEST = 10


class Marking:
    """The chairs that an admin has clicked so far, each with a number floating over it."""

    def __init__(self, attendee: Attendee, id: str, game: str, chairs: Iterable[Position], command: str) -> None:
        self.id, self.game, self.chairs = id, game, list(chairs)
        self.seat_counts = attendee.house.catalogue[game].game.seat_counts()
        self._attendee, self._command = attendee, command
        self._marks: list[int] = []
        self._show("play.chairs.begin")

    def toggle(self, at: BlockPos) -> None:
        """A stair or a slab is the chair. On any other block, a chair is put."""
        name, _ = blocks.split(self._attendee.hall.world.block(at))
        chair = at[0] + 0.5, at[1] + (0 if name.endswith(("_stairs", "_slab")) else 1), at[2] + 0.5
        if chair in self.chairs:
            self.chairs.remove(chair)
        elif len(self.chairs) >= max(self.seat_counts):
            self._attendee.tell(Say("play.chairs.enough", most=max(self.seat_counts)))
            return
        elif any(
            abs(mine - theirs) > WIDEST for other in self.chairs for mine, theirs in zip(chair, other, strict=True)
        ):
            self._attendee.tell(Say("play.chairs.too-far", blocks=WIDEST))
            return
        else:
            self.chairs.append(chair)
        self._show("play.chairs.count")

    def clear(self) -> None:
        self._attendee.send(entities.remove(self._attendee.wire, self._marks))
        self._marks = []

    def _show(self, key: str) -> None:
        attendee = self._attendee
        self.clear()
        for number, (x, y, z) in enumerate(self.chairs, 1):
            self._marks.append(attendee.hall.new_entity())
            look: entities.Look = {"text": str(number), "billboard": entities.CENTRE, "scale": (2, 2, 2)}
            attendee.send(entities.spawn(attendee.wire, self._marks[-1], "text_display", Place(x, y + 1, z), look))
        done = Link(Say("play.chairs.done"), f"{self._command} done")
        cancel = Link(Say("play.chairs.cancel"), f"{self._command} cancel")
        attendee.tell(Say(key, chairs=len(self.chairs), most=max(self.seat_counts), done=done, cancel=cancel))


class TableCommands:
    def __init__(self, house: House, markings: dict[Attendee, Marking], find: Callable[[Call], Attendee]) -> None:
        self._house, self._markings, self._find = house, markings, find

    def games(self, call: Call) -> list[str]:
        entries = self._house.catalogue.values()
        return [] if call.words else [entry.id for entry in entries if entry.listing.seating == "match"]

    def ids(self, call: Call) -> list[str]:
        return [] if call.words else [id for id, each in self._house.floor.placements.items() if each.kind == KIND]

    def create(self, call: Call) -> None:
        floor, words = self._house.floor, [word.lower() for word in call.words]
        if not 1 <= len(words) <= 2:
            raise call.usage("<game> [id]")
        games = [id for id, entry in self._house.catalogue.items() if entry.listing.seating == "match"]
        if words[0] not in games:
            raise Refusal("bad-choice", option=call.path, typed=words[0][:32], allowed=", ".join(games))
        id = words[1] if words[1:] else floor.free_id(f"{words[0]}-")
        self._check_new(id)
        self._begin(call, id, words[0], ())

    def edit(self, call: Call) -> None:
        id = self._chosen(call)
        placement = self._house.floor.placements[id]
        if placement.game not in self._house.catalogue:
            raise Refusal("no-such-table", typed=id)
        self._begin(call, id, placement.game, placement.chairs)

    def done(self, call: Call) -> None:
        marking, floor = self._marking(call), self._house.floor
        if len(marking.chairs) < min(marking.seat_counts):
            raise Refusal("too-few-chairs", Say("play.chairs.too-few", least=min(marking.seat_counts)))
        if match_at(self._house, marking.id):
            raise Refusal("table-in-use", Say("play.chairs.in-use"))
        if marking.id in floor.placements and floor.placements[marking.id].game != marking.game:
            self._check_new(marking.id)
        xs, ys, zs = zip(*marking.chairs, strict=True)
        middle = round(fmean(xs), 2), min(ys), round(fmean(zs), 2)
        floor.put(marking.id, Placement(kind=KIND, game=marking.game, position=middle, chairs=tuple(marking.chairs)))
        self._markings.pop(self._find(call)).clear()
        call.reply(Say("play.build.placed", id=marking.id))

    def cancel(self, call: Call) -> None:
        self._marking(call)
        self._markings.pop(self._find(call)).clear()
        call.reply(Say("play.chairs.cancelled"))

    def remove(self, call: Call) -> None:
        self._house.floor.remove(id := self._chosen(call))
        call.reply(Say("play.build.removed", id=id))

    def _check_new(self, id: str) -> None:
        if not ID.fullmatch(id):
            raise Refusal("bad-id", Say("play.chairs.bad-id"))
        if id in self._house.floor.placements or id in self._house.catalogue or id in self._house.tables:
            raise Refusal("id-taken", Say("play.chairs.id-taken", id=id))

    def _begin(self, call: Call, id: str, game: str, chairs: Iterable[Position]) -> None:
        attendee = self._find(call)
        if earlier := self._markings.get(attendee):
            earlier.clear()
        self._markings[attendee] = Marking(attendee, id, game, chairs, call.path.rpartition(" ")[0])

    def _marking(self, call: Call) -> Marking:
        if (marking := self._markings.get(self._find(call))) is None:
            raise Refusal("not-marking", Say("play.chairs.not-begun"))
        return marking

    def _chosen(self, call: Call) -> str:
        floor = self._house.floor
        if call.words:
            if call.words[0] not in floor.placements or floor.placements[call.words[0]].kind != KIND:
                raise Refusal("no-such-table", typed=call.words[0][:32])
            return call.words[0]
        here = floor.locate(call.player)
        if (id := floor.nearest(here[0], KIND, FARTHEST_BLOCKS) if here else None) is None:
            raise Refusal("nothing-near", Say("play.build.nothing-near", blocks=FARTHEST_BLOCKS))
        return id


def add_commands(house: House, markings: dict[Attendee, Marking], find: Callable[[Call], Attendee]) -> None:
    tables = TableCommands(house, markings, find)
    subcommands = (
        Command(("create",), tables.create, ADMIN, complete=tables.games),
        Command(("edit",), tables.edit, ADMIN, complete=tables.ids),
        Command(("remove",), tables.remove, ADMIN, complete=tables.ids),
        Command(("list",), lambda call: list_placements(call, (KIND,)), ADMIN),
        Command(("done",), tables.done, ADMIN),
        Command(("cancel",), tables.cancel, ADMIN),
    )
    house.commands.add(
        Command(house.settings.admin_command, subcommands=[Command(("table",), subcommands=subcommands)])
    )
