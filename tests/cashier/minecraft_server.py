"""A stand-in for an owner's server: real RCON on loopback, with the quirks of Minecraft's own implementation."""

import asyncio
import json
import re
import struct
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from uuid import NAMESPACE_DNS, uuid5

PASSWORD = "open sesame"
READ_BYTES = 1460
FRAGMENT = 4096
UNKNOWN = "Unknown or incomplete command, see below for error{}<--[HERE]"
AWAY = "No player was found"
MOVING = re.compile(r"(minecraft:)?(eco|give|pokegiveother \w|execute|scoreboard players add|clear .* [1-9]\d*$)")


def uuid_of(name):
    return str(uuid5(NAMESPACE_DNS, name))


def dollars(amount):
    return f"{'-' if amount < 0 else ''}${abs(amount):,.2f}".removesuffix(".00")


class World:
    """The commands. Paper has EssentialsX, whose `list` and `give` hide the game's own; Fabric has Cobblemon."""

    def __init__(self, is_paper):
        self.is_paper = is_paper
        self.online = []
        self.money = {}  # by name
        self.nicknames = {}
        self.min_money = 0
        self.is_essentials_silent = False
        self.scores = {"money": {}}
        self.items = Counter()  # by name and id
        self.creatures = []
        self.whispers = []

    def run(self, line):
        word, *arguments = line.split(" ")
        if self.is_paper and word in ("eco", "balance", "list", "give", "clear"):
            reply = getattr(self, f"essentials_{word}", lambda *_: "§6Usage: see /help")(*arguments)
            return "" if self.is_essentials_silent else f"{reply}\n"
        word = word.removeprefix("minecraft:") if self.is_paper else word
        command = getattr(self, f"do_{word}", None)
        return command(*arguments) if command else UNKNOWN.format(line)

    def _account(self, uuid):
        return next((name for name in self.money if uuid_of(name) == uuid), None)

    def essentials_balance(self, uuid):
        if not (name := self._account(uuid)):
            return "§cError: §4Player not found."
        return f"§aBalance of {self.nicknames.get(name, name)}§a:§c {dollars(self.money[name])}"

    def essentials_eco(self, verb, uuid, typed):
        amount = Decimal(re.sub(r"[^\d.]", "", typed))
        if not (name := self._account(uuid)):
            return "§cError: §4Player not found."
        if verb == "take" and self.money[name] - amount < self.min_money:
            return f"§cError: §4The minimum balance a user can have is {dollars(self.min_money)}."
        self.money[name] += amount if verb == "give" else -amount
        did, shown = "added to" if verb == "give" else "taken from", self.nicknames.get(name, name)
        return f"§e{dollars(amount)}§a {did}§e {shown}§a account. New balance:§e {dollars(self.money[name])}"

    def do_list(self, _):
        listed = ", ".join(f"{name} ({uuid_of(name)})" for name in self.online)
        return f"There are {len(self.online)} of a max of 500 players online: {listed}"

    def do_tellraw(self, name, *message):
        if name not in self.online:
            return AWAY
        self.whispers.append((name, json.loads(" ".join(message))["text"]))
        return ""

    def do_give(self, name, item, count):
        if "unknown" in item:
            return f"Unknown item '{item}'...<--[HERE]"
        if name not in self.online:
            return AWAY
        self.items[name, item] += int(count)
        return f"Gave {count} [{item.partition(':')[2].title()}] to {name}"

    def do_clear(self, name, predicate, count):
        if name not in self.online:
            return AWAY
        key = name, predicate.partition("[")[0]
        if not self.items[key]:
            return f"No items were found on player {name}"
        if count == "0":
            return f"Found {self.items[key]} matching item(s) on player {name}"
        taken = min(int(count), self.items[key])
        self.items[key] -= taken
        return f"Removed {taken} item(s) from player {name}"

    def do_scoreboard(self, _, verb, name, objective, amount="0"):
        if (scores := self.scores.get(objective)) is None:
            return f"Unknown scoreboard objective '{objective}'"
        if verb == "get":
            unset = f"Can't get value of {objective} for {name}; none is set"
            return f"{name} has {scores[name]} [{objective}]" if name in scores else unset
        scores[name] = scores.get(name, 0) + int(amount) * (1 if verb == "add" else -1)
        did = f"Added {amount} to" if verb == "add" else f"Removed {amount} from"
        return f"{did} [{objective}] for {name} (now {scores[name]})"

    def do_execute(self, _if, _score, name, objective, _matches, range, _run, *command):
        return self.run(" ".join(command)) if self.scores[objective].get(name, 0) >= int(range.rstrip(".")) else ""

    def do_pokegiveother(self, name, species, *properties):
        if self.is_paper:
            return UNKNOWN.format("pokegiveother")
        if name not in self.online:
            return AWAY
        self.creatures.append((name, species, *properties))
        return f"Gave a {species.title()} to {name}."

    def do_echo(self, text, times):
        return text * int(times)


class MinecraftServer(World):
    """`fault` strikes the next command that moves something: cut-before, cut-after, silent, hang, or a reply."""

    def __init__(self, is_paper=True):
        super().__init__(is_paper)
        self.port = 0
        self.commands = []
        self.fault = None
        self.before_moving = lambda: None
        self.is_hanging = asyncio.Event()
        self.sends_stale_packets = False
        self._writers = []

    @property
    def moves(self):
        return [command for command in self.commands if MOVING.match(command)]

    async def start(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    def hang_up(self):
        for writer in self._writers:
            writer.close()

    def stop(self):
        self._listener.close()
        self.hang_up()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        is_in = False
        with suppress(ConnectionError, asyncio.CancelledError):
            while len(data := await reader.read(READ_BYTES)) >= 14:
                size, id, type = struct.unpack_from("<iii", data)
                if size != len(data) - 4:  # two packets at once, or half of one
                    break
                body = data[12:-2].decode()
                if type == 3:
                    is_in = body == PASSWORD
                if type == 3 or not is_in:
                    self._send(writer, id if is_in else -1, 2, "")
                elif type != 2:
                    self._send(writer, id, 0, f"Unknown request {type:x}")
                elif not self._command(writer, id, body):
                    break
        writer.close()

    def _command(self, writer, id, line):
        self.commands.append(line)
        fault = None
        if MOVING.match(line):
            self.before_moving()
            fault, self.fault = self.fault, None
        if fault == "cut-before":
            return False
        reply = self.run(line)
        if fault == "hang":
            self.is_hanging.set()
        elif fault != "cut-after":
            reply = "" if fault == "silent" else fault or reply
            if self.sends_stale_packets:
                self._send(writer, id - 1, 0, "left over from an earlier command")
            for start in range(0, len(reply) or 1, FRAGMENT):
                self._send(writer, id, 0, reply[start : start + FRAGMENT])
        return fault != "cut-after"

    def _send(self, writer, id, type, text):
        body = text.encode() + b"\0\0"
        writer.write(struct.pack("<iii", 8 + len(body), id, type) + body)
