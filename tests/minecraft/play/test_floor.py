import pytest
import yaml

from croupier.core.assets import thing_asset
from croupier.minecraft.play.floor import machines
from croupier.store.ledger import Account
from tests.minecraft.play import sight
from tests.support.floors import CARD_TABLE, MIDDLE, floor_with, table_of

BUILDERS = {"groups": {"default": {"permissions": ["*.play", "croupier.build"]}}}


def stored(parlour):
    return yaml.safe_load((parlour.casino.folder / "tables.yml").read_text())["placements"]


async def seat_two(parlour):
    ann, bo = await parlour.join(), await parlour.join("Bo", "1.21.1")
    for each in (ann, bo):
        await each.go(4.5, 65, 14.5)
    await ann.use_thing_at(MIDDLE)
    await ann.choose("Confirm", answer="100")
    await bo.use_thing_at(MIDDLE)
    await bo.choose("Sit down")
    return ann, bo


async def play_until(punter, condition):
    """At a card table, standing on every hand."""
    for _ in range(300):
        if condition():
            return
        if punter.round.over:
            await punter.parlour.wait(10_000)
            await punter.type("/bj start")
        await (punter.press("stand") if "stand" in punter.round.offers else punter.parlour.wait(400))
    raise AssertionError("it never came to that")


async def test_the_first_start_furnishes_the_hall_with_every_game_on_free_floor(open_parlour):
    parlour = await open_parlour({"tables.yml": {}})
    house, placements = parlour.house, parlour.house.floor.placements.values()
    kinds = {machines.kind_of(house, each) for each in placements if each.kind == "machine"}
    assert kinds == set(machines.machines(house))
    assert {each.game for each in placements if each.kind == "table"} == {
        id for id, entry in house.catalogue.items() if entry.listing.seating == "match"
    }
    assert [id for id, each in stored(parlour).items() if each["kind"] == "card-table"] == ["1", "2", "3"]
    assert len({each.position for each in placements}) == len(placements)


@pytest.mark.parametrize("version", ["1.21.1", "26.3"])
async def test_machines_are_sent_only_in_range_and_open_their_game(open_parlour, version):
    parlour = await open_parlour({"tables.yml": {}})
    ann, placements = await parlour.join(version=version), parlour.house.floor.placements
    at_spawn = len(ann.view.entities)
    for id in ("gacha-basic-1", "shop-1", "pinballseel-1", "checkers-1", "mines-1"):
        x, y, z = placements[id].position
        await ann.go(x + 2, y, z)
    assert ann.reads("Mines")
    assert not ann.reads("SHOP")
    await ann.use_thing_at(placements["mines-1"].position)
    assert ann.player.screen().game == "mines"
    await ann.go(*parlour.hall.spawn)
    assert len(ann.view.entities) == at_spawn


async def test_a_cabinet_plays_its_demo_for_those_near_it(open_parlour):
    parlour = await open_parlour(floor_with(c={"game": "flappybird", "position": [0.5, 65, 6.5]}))
    ann = await parlour.join()
    frames = []
    for _ in range(2):
        await parlour.tick(8)
        frames.append([tuple(quad.corner) for quad in sight.quads(ann.view)])
    assert frames[0] != frames[1]
    assert ann.reads("Insert")
    await ann.go(0.5, 65, 20.5)
    assert (ann.reads("Insert"), ann.reads("Flappy")) == (False, True)


async def test_an_admin_places_lists_and_removes_machines_and_holograms(parlour):
    admin, ann = await parlour.join("Admin"), await parlour.join()
    await ann.type("/hall place mines")
    assert ann.heard("croupier.build")
    await admin.type("/hall place mines")
    await admin.type("/hall place tower")
    assert admin.heard("no free floor")
    await admin.type("/hall hologram <gold>Hello | %croupier_name%")
    await parlour.tick(10)
    assert (ann.reads("Hello\nAnn"), admin.reads("Hello\nAdmin"), ann.reads("Mines")) == (True, True, True)
    assert stored(parlour)["mines-1"]["position"] == [0.5, 65, 6.5]
    assert ann.view.block_at((0, 65, 6)) == "barrier"
    await admin.type("/hall list")
    assert admin.heard("mines-1 at 0 65 6")
    for line in ("/hall remove", "/hall remove hologram-1"):
        await admin.type(line)
    assert (stored(parlour), ann.reads("Mines"), ann.reads("Hello")) == ({}, False, False)
    assert ann.view.block_at((0, 65, 6)) == "air"


async def test_a_builder_uses_up_a_crafted_machine_and_may_take_back_only_that(open_parlour):
    parlour = await open_parlour(
        {"permissions.yml": BUILDERS} | floor_with(theirs={"game": "mines", "position": [9, 65, 9]})
    )
    ann, asset = await parlour.join(), thing_asset("item", "croupier:snake_machine")
    await ann.type("/hall place snake")
    assert ann.heard("craft this machine first")
    parlour.house.bank.transfer(Account.MINT, ann.player, asset, 1, "test")
    await ann.type("/hall place snake")
    assert (ann.player.balance(asset), set(stored(parlour))) == (0, {"theirs", "snake-1"})
    for id in ("theirs", "snake-1"):
        await ann.type(f"/hall remove {id}")
    assert (ann.player.balance(asset), set(stored(parlour))) == (1, {"theirs"})


async def test_a_table_is_set_down_and_edited_by_clicking_its_chairs(parlour):
    admin = await parlour.join("Admin")
    await admin.type("/tta table create checkers")
    await admin.use_block(-2, 64, 8)
    await admin.type("/tta table done")
    assert admin.heard("at least 2 chairs")
    for x in (2, 3):
        await admin.use_block(x, 64, 8)
    assert admin.heard("seats at most 2")
    await admin.type("/tta table done")
    assert stored(parlour)["checkers-1"]["chairs"] == [[-1.5, 65, 8.5], [2.5, 65, 8.5]]
    assert parlour.hall.world.block((-2, 65, 8)) == "dark_oak_stairs[facing=west]"
    await admin.type("/tta table edit")
    await admin.use_block(2, 65, 8)
    await admin.use_block(-2, 64, 5)
    await admin.type("/tta table done")
    assert stored(parlour)["checkers-1"]["position"] == [-1.5, 65, 7]
    await admin.type("/tta table create rps checkers-1")
    assert admin.heard("is taken")
    await admin.type("/tta table remove checkers-1")
    assert (stored(parlour), admin.view.block_at((-2, 65, 8))) == ({}, "air")


async def test_players_sit_at_a_table_and_sneak_out_only_before_the_start(open_parlour):
    parlour = await open_parlour(table_of("liarsdice"))
    watcher = await parlour.join("Cy")
    assert watcher.texts.count("Free") == 3
    ann, bo = await seat_two(parlour)
    await parlour.tick(8)
    assert (ann.view.vehicle.position, bo.view.vehicle.position) == ((0.5, 65.5, 15.5), (0.5, 65.5, 19.5))
    assert (watcher.texts.count("Free"), ann.guest.attendee.is_secluded) == (1, False)
    await bo.type("/balance")
    assert bo.heard("You have 900 chips")
    await bo.sneak()
    assert (bo.view.vehicle, bo.board, bo.player.balance("chips")) == (None, None, 100_000)
    await parlour.tick(10)
    await bo.use_thing_at(MIDDLE)
    await bo.choose("Sit down")
    ann.client.look(0, 80)
    await ann.click(right=True)  # the host clicks the table again
    assert not ann.round.waiting
    await bo.sneak()
    assert bo.view.vehicle
    assert not bo.round.over


async def test_watchers_within_the_radius_get_only_the_spectators_view(open_parlour):
    parlour = await open_parlour(
        table_of("battleship") | {"config.yml": {"tables": {"watch-radius": 10, "busy-lift": 2}}}
    )
    near, far = await parlour.join("Near"), await parlour.join("Far")
    await far.go(0.5, 65, 5.5)
    ann, _ = await seat_two(parlour)
    await parlour.tick(10)
    assert (near.reads("Watching"), far.reads("Watching"), ann.reads("Watching")) == (True, False, False)
    secret = "Only you can see it"
    assert (ann.reads(secret), near.reads(secret)) == (True, False)
    hologram = next(each.data for each in far.view.of_kind("text_display") if "Ann, Bo" in each.data["text"])
    assert hologram["translation"] == (0, 2, 0)
    await ann.type("/leave")
    await parlour.tick(12, 500)
    assert (near.reads("Watching"), near.texts.count("Free")) == (False, 2)


async def test_a_board_at_a_table_is_solid_behind_so_that_the_hall_never_shows_through(open_parlour):
    parlour = await open_parlour(table_of("checkers"))
    ann, _ = await seat_two(parlour)
    plane = ann.board.canvas.plane
    parts = [each for each in ann.view.entities.values() if each.position == pytest.approx(plane.place[:3])]
    back = min(parts, key=lambda each: each.data["translation"][2])
    (left, bottom, _), (width, height, _) = back.data["translation"], back.data["scale"]
    assert back.kind == "block_display"
    assert (left, bottom) == pytest.approx((-width / 2, -height / 2))
    assert width > 100 * plane.unit
    assert height > ann.board.height * plane.unit


async def test_players_may_stand_by_their_chairs_and_reach_widens_the_click(open_parlour):
    parlour = await open_parlour(table_of("checkers") | {"config.yml": {"tables": {"sit": False, "reach": 1}}})
    ann, bo = await seat_two(parlour)
    assert (ann.view.vehicle, ann.visitor.place[:3]) == (None, (0.5, 65, 14.5))
    assert 6 in [each.data["width"] for each in ann.view.of_kind("interaction")]
    mover = ann if ann.round.offers else bo
    round = mover.player.round
    await mover.press(mover.round.offers[0])
    assert round.play.journal


async def test_a_card_table_is_built_of_its_materials_and_its_removal_clears_only_them(open_parlour):
    parlour = await open_parlour(
        {"blackjack/config.yml": {"table": {"table-material": "RED_WOOL", "chair-material": "OAK_STAIRS"}}}
    )
    admin = await parlour.join("Admin")
    await admin.type("/bj createtable")
    assert admin.view.block_at((1, 65, 9)) == "red_wool"
    assert admin.view.block_at((0, 65, 10)) == "oak_stairs"
    assert admin.visitor.place.y == 66
    assert len(admin.view.changed) == 13
    await admin.type("/bj removetable")
    assert {admin.view.block_at(at) for at in admin.view.changed} <= {"air", "light"}


async def test_cards_lie_on_the_felt_and_leaving_a_hand_takes_a_second_sneak(open_parlour):
    card = {"scale": 0.5, "spacing": 0.3, "player": {"height": 1.1}}
    parlour = await open_parlour(CARD_TABLE | {"blackjack/config.yml": {"display": {"card": card}}})
    ann, bo = await parlour.join(), await parlour.join("Bo")
    await ann.go(4.5, 65, 17.5)
    await ann.use_block(2, 65, 17)
    assert ann.view.vehicle.position == (2.5, 65.5, 17.5)
    await ann.choose("100")
    await play_until(ann, lambda: ann.round.offers)
    await parlour.tick(5)
    flat = [quad for quad in sight.quads(bo.view) if abs(quad.centre[1] - 66.1) < 0.03 and abs(quad.down[0]) > 0.499]
    assert {round(quad.centre[2], 2) for quad in flat} == {17.35, 17.65}
    assert all(quad.faces(ann.visitor.eye) for quad in flat)
    assert "0:" in ann.view.action_bar
    await ann.sneak()
    await parlour.wait(3100)
    await ann.sneak()
    assert ann.player.table
    await ann.sneak()
    assert (ann.player.table, ann.view.vehicle) == (None, None)


async def test_walking_away_from_a_card_table_leaves_it_and_clicks_can_be_off(open_parlour):
    table = {"seat-players": False, "click-to-join": False, "max-join-distance": 6}
    parlour = await open_parlour(CARD_TABLE | {"blackjack/config.yml": {"table": table}})
    ann = await parlour.join()
    await ann.go(0.5, 65, 14.5)
    await ann.use_block(0, 65, 15)
    assert ann.player.table is None
    await ann.type("/bj join")
    assert (bool(ann.player.table), ann.view.vehicle) == (True, None)
    x, y, z = ann.visitor.place[:3]
    ann.client.walk(x + (x - 0.5) * 1.5, y, z + (z - 17.5) * 1.5)
    await parlour.tick(3)
    assert (ann.player.table, ann.board) == (None, None)


async def test_a_seated_card_player_looks_nearly_level_at_the_board(open_parlour):
    ann = await (await open_parlour(CARD_TABLE)).join()
    await ann.type("/bj join 1")
    assert ann.board and ann.view.vehicle
    assert -15 < ann.visitor.place.pitch <= 0


async def test_a_card_tables_result_raises_the_owners_particles(open_parlour):
    particles = {"win": {"type": "HEART"}, "lose": {"type": "FLAME"}}
    parlour = await open_parlour(CARD_TABLE | {"blackjack/config.yml": {"particles": particles}})
    ann, bo = await parlour.join(), await parlour.join("Bo")
    await ann.type("/bj join 1")
    await ann.type("/bj bet 100")
    await play_until(ann, lambda: ann.round.over and ann.round.paid != "100.00")
    await parlour.tick(2)
    assert bo.view.particles == ["flame" if ann.round.paid == "0.00" else "heart"]


async def test_any_stair_is_a_seat_until_the_player_sneaks(parlour):
    ann = await parlour.join()
    parlour.hall.set_blocks({(2, 65, 8): "oak_stairs[facing=east]"})
    await ann.use_block(2, 65, 8)
    assert (ann.view.vehicle.position, ann.visitor.place.yaw % 360) == ((2.5, 65.5, 8.5), 90)
    await ann.sneak()
    assert ann.view.vehicle is None
