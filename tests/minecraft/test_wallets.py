"""The door in front of a real house."""

from types import SimpleNamespace
from uuid import uuid4

import pytest

from croupier.core.refusal import Refusal
from croupier.house.status import Request
from croupier.minecraft.front import MinecraftFront
from tests.minecraft.stage import Stage
from tests.support.house import Casino
from tests.support.velocity import SECRET, velocity


class Visits:
    """In place of the games: it only opens a visit to the house."""

    def __init__(self, front):
        self.house, self.visits = front.house, []

    def welcome(self, visitor, player):
        if player.name == "Mallory":
            raise Refusal("banned", "Not you.")
        listener = SimpleNamespace(update=lambda *_: None, refused=lambda *_: None)
        self.visits.append(visit := self.house.enter(player, listener, "minecraft"))
        return SimpleNamespace(on_event=lambda event: None, on_tick=lambda: None, on_leave=visit.close)

    def on_tick(self):
        pass


@pytest.fixture
async def casino(tmp_path):
    minecraft = {"velocity-secret": SECRET, "hub": "localhost:25570", "session-server": "http://127.0.0.1:1/unused"}
    casino = await Casino(tmp_path, {"config.yml": {"minecraft": minecraft}}).open()
    front = MinecraftFront(casino.house, "127.0.0.1", 0, "velocity", "http://127.0.0.1:1", games=Visits)
    await front.start(ticking=False)
    casino.stage, casino.visits = Stage(front), front.games.visits
    yield casino
    await casino.stage.close()
    await casino.close()


async def test_a_wallet_belongs_to_the_uuid_and_survives_a_change_of_name(casino):
    await casino.stage.join(forward=velocity(name="Ann"))
    await casino.visits[0].send(Request(line="/daily"))
    await casino.stage.join(forward=velocity(name="Annika"))
    await casino.stage.join(forward=velocity(name="Ann", uuid=uuid4()))
    before, renamed, newcomer = (visit.player for visit in casino.visits)
    assert renamed is before and renamed.name == "Annika"
    richer, fresh = [(await casino.house.ask(player, Request())).balances["chips"] for player in (renamed, newcomer)]
    assert float(richer) > float(fresh)


async def test_hub_works_from_minecraft_and_not_from_a_browser(casino):
    client = await casino.stage.join(forward=velocity())
    with pytest.raises(Refusal, match="minecraft-only"):
        await casino.house.ask(casino.visits[0].player, Request(line="/hub"))
    await casino.visits[0].send(Request(line="/hub"))
    await casino.stage.settle()
    assert client.checker.named("transfer") == [{"host": "localhost", "port": 25570}]


async def test_a_player_whom_the_games_refuse_is_told_why(casino):
    client = await casino.stage.connect(forward=velocity(name="Mallory"))
    assert client.checker.farewell == "Not you." and casino.stage.hall.visitors == {}
