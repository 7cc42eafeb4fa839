"""Readers of the WebSocket's two formats, written from docs/api.md, and statuses to try them on."""

from typing import NamedTuple

from croupier.core.words import Worth
from croupier.house.base.status import RoundStatus, Status
from croupier.web.patches import LEGEND

ROWS = {"cues": "cue", "buttons": "button", "facts": "fact", "pays": "fact", "controls": "control"}
PASSING = ("id", "revision", "legend", "messages", "chat", "title", "now_ms")


class Stake(NamedTuple):
    """A seating whose every text tells the amount."""

    amount: int

    def worth(self, numerator, denominator, stake, seat):
        return str(self.amount * numerator // denominator)

    def seat_name(self, seat):
        return f"Player{self.amount + seat}"


def status_showing(scene, seating, place="round", id="1", later=()):
    round = RoundStatus(id, "game", False, (), "0", "0", scene, seating, 0, "", "chips", Worth(), 0, later=later)
    return Status(0, {}, {}, (), *((round, None) if place == "round" else (None, round)), None, 0, "")


def applied(before, change):
    """A scene after a change in format 1."""
    nodes = {node["key"]: node for node in [*before.get("nodes", ()), *change["changed"]]}
    scene = {"height": change["height"], "nodes": [nodes[key] for key in change.get("order", nodes)]}
    return scene | {"panel": change.get("panel", before.get("panel")), "cues": change.get("cues")}


def lasting(status):
    """What a status says of how things stand. A field that holds its default is the same as one left out."""
    if isinstance(status, list):
        return [lasting(each) for each in status]
    if not isinstance(status, dict):
        return status
    defaults = LEGEND["types"].get(status.get("type"), {"rush_ms": 0})
    passing = PASSING if "balances" in status else ("now_ms", "opening", "later")
    kept = {name: lasting(value) for name, value in status.items() if name not in passing}
    return {name: value for name, value in kept.items() if value not in (None, [], {}, defaults.get(name))}


class LeanReader:
    """Gives the whole status after each one in format 2. Of a reveal, `scene` is the last step, after the `earlier`."""

    def __init__(self):
        self.status = {}

    def read(self, update):
        before = {} if "legend" in update else self.status
        self.status = before | {"id": None} | update
        for place in ("round", "watching"):
            if round := update.get(place):
                was = before.get(place) or {"id": None, "opening": {}}
                is_new = round["id"] != was["id"]
                scene = self.patched("scene", was["opening" if is_new else "scene"], *round.get("scene", [0]))
                opening = scene if is_new else was["opening"]
                earlier = [] if is_new or round.keys() & {"scene", "later"} else was["earlier"]
                for at_ms, *patch in round.get("later", ()):
                    earlier.append({"until_ms": at_ms, "scene": scene})
                    scene = self.patched("scene", scene, *patch)
                self.status[place] = was | round | {"scene": scene, "opening": opening, "earlier": earlier}
        return self.status

    def patched(self, type, old, bits, *values):
        part, defaults = dict(old), self.status["legend"]["types"][type]
        names = [name for place, name in enumerate(defaults) if bits >> place & 1]
        for name, value in zip(names, values, strict=True):
            if name in ("nodes", "children", *ROWS):
                part[name] = self.edited(ROWS.get(name), part.get(name, []), value)
            elif name == "panel" or (type, name) == ("cue", "sound"):
                part[name] = self.patched(name, part.get(name, {}), *value)
            elif name == "strip":
                named = [*dict.fromkeys(part.get(name, ())), *(art for art in value if isinstance(art, str))]
                part[name] = [art if isinstance(art, str) else named[art] for art in value]
            else:
                part[name] = [self.track(*row) for row in value] if name == "tracks" else value
            if part[name] == defaults[name]:
                del part[name]
        return part

    def edited(self, row_type, old, steps):
        rows, added, at, last = [], {}, 0, None
        for step in steps:
            match step:
                case int() if step < 0:
                    at = -step - 1
                case int() if step > 0:
                    rows += old[at : at + step]
                    at += step
                case [int(number), *patch] if number < 0:
                    type = list(self.status["legend"]["types"])[-number - 1]
                    added[type] = self.patched(type, added.get(type, {} if row_type else {"type": type}), *patch)
                    rows.append(added[type])
                case _:
                    last = step or last
                    rows.append(self.patched(row_type or old[at]["type"], old[at], *last))
                    at += 1
        return rows

    def track(self, number, *flat):
        property, eases = self.status["legend"]["properties"][number], self.status["legend"]["eases"]
        keys = [[flat[at], flat[at + 1], eases[flat[at + 2]]] for at in range(0, len(flat) - 2, 3)]
        return {"property": property, "keys": keys} | ({"loop": True} if flat[-1] is True else {})
