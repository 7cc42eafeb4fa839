"""mineflayer bots in a parlour, moved one step at a time."""

import asyncio
import json
from pathlib import Path

from tests.minecraft.play.parlour import facing
from tests.support.programs import need, need_package

PATIENCE_SECONDS = 120


class Troupe:
    def __init__(self, parlour):
        self.parlour, self.puppets = parlour, []

    async def start(self):
        need_package("mineflayer")
        script = Path(__file__).with_name("puppets.mjs")
        self._node = await asyncio.create_subprocess_exec(need("node"), script, stdin=-1, stdout=-1, limit=1 << 24)
        return self

    async def join(self, name, version="26.1"):
        await self.order(name, "join", self.parlour.front.port, version)
        self.puppets.append(puppet := Puppet(self, name))
        await self.parlour.stage.load_chunks()
        await self.tick()
        return puppet

    async def order(self, *order):
        self._node.stdin.write(json.dumps(order).encode() + b"\n")
        reply = asyncio.ensure_future(self._node.stdout.readline())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not reply.done():
                for visitor in self.parlour.hall.visitors.values():
                    visitor.line.flush()
                await asyncio.wait([reply], timeout=0.002)
        assert reply.result().startswith(b'{"answer"'), reply.result()  # mineflayer prints what it cannot parse
        return json.loads(reply.result())["answer"]

    async def tick(self, step_ms=50):
        await self.parlour.tick(step_ms=step_ms)
        for puppet in self.puppets:
            while puppet.visitor.teleporting:
                await puppet.do("sync")

    async def close(self):
        self._node.stdin.close()
        try:
            await asyncio.wait_for(self._node.wait(), 10)
        except TimeoutError:
            self._node.kill()


class Puppet:
    def __init__(self, troupe, name):
        self.troupe, self.name = troupe, name
        self.guest = troupe.parlour.guest_named(name)
        self.player, self.visitor = self.guest.attendee.player, self.guest.attendee.visitor

    @property
    def round(self):
        return self.guest.sitting.status.round

    async def do(self, *order):
        return await self.troupe.order(self.name, *order)

    async def type(self, line):
        await self.do("type", line)
        await self.troupe.tick()

    async def click_at(self, point, right=False):
        await self.do("look", *facing(self.visitor.eye, point))
        await self.do("click", right)
        await self.troupe.tick()

    async def tap(self, key):
        await self.do("keys", key)
        await self.troupe.tick(150)
        await self.do("keys")
        await self.troupe.tick()

    async def displays(self):
        await self.do("sync")
        return await self.do("displays")
