"""An independent client plays through real packets. A new game joins these tests by being in the catalogue."""

import logging
import random
from math import cos, radians
from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import expect

from croupier.core.assets import thing_asset
from croupier.store.ledger import Account
from croupier.web.front import WebFront
from tests.minecraft.play.parlour import Parlour, opening_lines
from tests.minecraft.play.puppets import Troupe
from tests.support.play import game_ids
from tests.web.browser import Visitors

pytestmark = pytest.mark.asyncio(loop_scope="module")

MAX_STEPS = 600
STEERED_STEPS = 12  # after these, a game of skill runs out, and a match is left to its turn clock
CARD_TABLE = {"kind": "card-table", "position": [0.5, 65, 15.5], "chairs": [[0.5, 65, 13.5]]}
FILES = {
    "tables.yml": {"furnished": True, "placements": {"1": CARD_TABLE}},
    "config.yml": {"matches": {"time-limit": "1d"}},
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_troupe(tmp_path_factory):
    parlour = await Parlour(tmp_path_factory.mktemp("hall"), FILES).open()
    troupe = await Troupe(parlour).start()
    try:
        await troupe.join("Ann")
        await troupe.join("Bo")
        yield troupe
    finally:
        await troupe.close()
        await parlour.close()


@pytest_asyncio.fixture(loop_scope="module")
async def troupe(shared_troupe, caplog):
    house, hall = shared_troupe.parlour.house, shared_troupe.parlour.hall
    for puppet in shared_troupe.puppets:
        for asset, amount in (("chips", 100_000), ("coins", 2000), (thing_asset("item", "minecraft:diamond"), 8)):
            house.bank.transfer(
                Account.MINT, puppet.player, asset, max(amount - puppet.player.balance(asset), 0), "test"
            )
        hall.teleport(puppet.visitor, hall.spawn)
    await shared_troupe.tick(60_000)
    await leave(shared_troupe)
    yield shared_troupe
    await leave(shared_troupe)
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


async def leave(troupe):
    for puppet in troupe.puppets:
        if puppet.guest.sitting.venue:
            await puppet.type("/leave")


async def act(puppet, chance):
    """Presses something on offer, by key where there is one and else by crosshair. Says whether there was any."""
    round, board = puppet.round, puppet.guest.sitting.board
    keys = [each.pad[0] for each in round.scene.panel.controls if each.pad and each.move in round.offers]
    targets = [point for move, point in board.targets().items() if not move.startswith("/")]
    if keys and (not targets or chance.random() < 0.5):
        await puppet.tap(chance.choice(keys))
    elif targets:
        await puppet.click_at(chance.choice(targets), right=chance.random() < 0.5)
    return bool(keys or targets)


async def play_out(troupe, players, chance):
    presses, is_real_time = 0, troupe.parlour.house.catalogue[players[0].round.game].game.traits.real_time
    for step in range(MAX_STEPS):
        if players[0].round.over:
            return presses
        is_hurried = (is_real_time or len(players) > 1) and step > STEERED_STEPS
        for puppet in () if is_hurried else players:
            presses += not puppet.round.over and await act(puppet, chance)
        await troupe.tick((10_000 if is_real_time else 300_000) if is_hurried else 900 if step < 20 else 3000)
    raise AssertionError("the round does not end")


@pytest.mark.parametrize("id", game_ids())
async def test_every_game_is_played_to_its_end_and_leaves_no_entity_behind(troupe, id):
    (ann, bo), entry, chance = troupe.puppets[:2], troupe.parlour.house.catalogue[id], random.Random(id)
    before = len(await ann.displays())
    players = [ann, bo] if entry.listing.seating == "match" else [ann]
    if len(players) > 1:
        await ann.type(f"{entry.command} duel Bo 10")
        await bo.type(f"{entry.command} accept")
    for line in opening_lines(entry, chance) if len(players) == 1 else ():
        await ann.type(line)
    assert ann.guest.sitting.board, await ann.do("heard")
    name = troupe.parlour.house.config.texts.plain(entry.name)
    assert name in [each["text"] for each in await ann.displays()]

    round = ann.player.round or ann.player.last
    presses = await play_out(troupe, players, chance)
    assert (ann.round.id, round.record.ending) == (round.id, "played")
    assert float(ann.round.staked) > 0
    assert not presses or any(move.move not in ("idle", "leave") for move in round.play.journal)

    await leave(troupe)
    troupe.parlour.hall.teleport(ann.visitor, troupe.parlour.hall.spawn)
    for _ in range(12):
        await troupe.tick(1000)
    assert len(await ann.displays()) == before


def middle_of(display):
    """Of a rectangle or a line of text on a board that faces north or south, from what the client was sent alone."""
    (x, y, z), (right, up, ahead), facing = display["position"], display["translation"], cos(radians(display["yaw"]))
    return x + facing * (right + display["scale"][0] / 80), y + up + display["scale"][1] / 8, z + facing * ahead


@pytest.mark.parametrize("version", ["1.21.1", "1.21.11", "26.1"])
async def test_mines_is_played_by_looking_at_what_the_client_was_sent(troupe, version):
    cy = await troupe.join(f"Cy{version[-2:].strip('.')}{len(troupe.puppets)}", version)
    await cy.type("/mines 100 1")
    rectangles = [each for each in await cy.displays() if each["text"] == " "]
    scales = [tuple(each["scale"]) for each in rectangles]
    tiles = [each for each in rectangles if tuple(each["scale"]) == max(scales, key=scales.count)]
    assert len(tiles) == 25
    top_left = min(tiles, key=lambda tile: tile["translation"][0] - tile["translation"][1])
    await cy.click_at(middle_of(top_left), right=True)
    assert [entry.move for entry in (cy.player.round or cy.player.last).play.journal] == ["reveal 0"]
    if not cy.round.over:
        button = next(each for each in await cy.displays() if (each["text"] or "").startswith("Cash out 1"))
        await cy.click_at(middle_of(button))
    await cy.do("sync")
    assert cy.round.over
    assert any("you won" in line or "you lost" in line for line in await cy.do("heard"))

    await cy.type("/arcade flappybird")
    await cy.tap("jump")
    assert cy.visitor.seat is not None
    assert cy.round.staked == "1"


async def test_a_browser_and_a_minecraft_player_share_a_match(troupe, chromium):
    house, ann = troupe.parlour.house, troupe.puppets[0]
    web = WebFront(house, "127.0.0.1", 0)
    await web.start()
    visitors = Visitors(chromium, SimpleNamespace(guest=house.accounts.sign_up, house=house, url=web.local_url))
    try:
        page = await visitors.player()
        await ann.type(f"/tictactoe duel {page.player.name} 100")
        await page.get_by_role("button", name="accept").first.click()
        await expect(page.locator("button.hit").first).to_be_attached()
        await troupe.tick()
        round, chance = ann.player.round, random.Random(1)
        while not round.is_over:
            moves = len(round.play.journal)
            if not await act(ann, chance) and (
                offers := round.entry.game.offers(round.entry.game.view(round.play.state, 1))
            ):
                await page.locator(f'button.hit[data-move="{offers[0].move}"]').click()
                while len(round.play.journal) == moves:
                    await page.wait_for_timeout(20)
            await troupe.tick(1000)
        assert {entry.seat for entry in round.play.journal} == {0, 1}
        assert sum(seat.paid for seat in round.record.seats) in (19_000, 20_000)
        verdict = house.config.texts.plain(ann.round.scene.panel.status, ann.round.seating)
        assert verdict in [each["text"] for each in await ann.displays()]
        await expect(page.get_by_role("button", name="Rematch").first).to_be_attached()
    finally:
        await visitors.close()
        await web.stop()
