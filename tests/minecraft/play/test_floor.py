import asyncio
from math import dist

import pytest
import yaml

from croupier.app import catalogue
from croupier.core.assets import thing_asset
from croupier.minecraft.hall.building import SIGNS
from croupier.minecraft.play.floor import machines
from croupier.store.ledger import Account
from tests.cashier.minecraft_server import MinecraftServer
from tests.minecraft.play import projection
from tests.minecraft.play.game_hall import BUILDERS, MINECRAFT, facing
from tests.support.cashier import linked_to
from tests.support.floors import CARD_TABLE, MIDDLE, floor_with, table_of


def stored(game_hall):
    return yaml.safe_load((game_hall.casino.folder / "tables.yml").read_text())["placements"]


async def seat_two(game_hall):
    ann, bo = await game_hall.join(), await game_hall.join("Bo", "1.21.1")
    for each in (ann, bo):
        await each.go(4.5, 65, 14.5)
    await ann.use_thing_at(MIDDLE)
    await ann.choose("Confirm", answer="100")
    await bo.use_thing_at(MIDDLE)
    await bo.choose("Sit down")
    return ann, bo


async def play_until(hall_player, condition):
    """At a card table, standing on every hand."""
    for _ in range(300):
        if condition():
            return
        if hall_player.round.over:
            await hall_player.game_hall.wait(10_000)
            await hall_player.type("/bj start")
        await (hall_player.press("stand") if "stand" in hall_player.round.offers else hall_player.game_hall.wait(400))
    raise AssertionError("it never came to that")


async def test_the_first_start_furnishes_the_hall_with_every_game_on_free_floor(open_game_hall):
    game_hall = await open_game_hall({"tables.yml": {}})
    house, placements = game_hall.house, game_hall.house.floor.placements.values()
    kinds = {machines.kind_of(house.catalogue, each) for each in placements if each.kind == "machine"}
    assert kinds == set(machines.machines(house.catalogue))
    assert {each.game for each in placements if each.kind == "table"} == {
        id for id, entry in house.catalogue.items() if entry.listing.seating == "match"
    }
    assert [id for id, each in stored(game_hall).items() if each["kind"] == "card-table"] == ["1", "2", "3"]
    assert len({each.position for each in placements}) == len(placements)


@pytest.mark.parametrize("version", ["1.21.1", "26.3"])
async def test_machines_are_sent_only_in_range_and_open_their_game(open_game_hall, version):
    game_hall = await open_game_hall({"tables.yml": {}})
    ann, placements = await game_hall.join(version=version), game_hall.house.floor.placements
    at_spawn = len(ann.view.entities)
    for id in ("gacha-basic-1", "shop-1", "pinballseel-1", "checkers-1", "mines-1"):
        x, y, z = placements[id].position
        await ann.go(x + 2, y, z)
    assert ann.reads("Mines")
    assert not ann.reads("SHOP")
    await ann.use_thing_at(placements["mines-1"].position)
    assert ann.player.screen().game == "mines"
    await ann.go(*game_hall.hall.spawn)
    assert len(ann.view.entities) == at_spawn


async def test_a_cabinet_plays_its_demo_for_those_near_it(open_game_hall):
    game_hall = await open_game_hall(floor_with(c={"game": "flappybird", "position": [0.5, 65, 6.5]}))
    ann = await game_hall.join()
    frames = []
    for _ in range(2):
        await game_hall.tick(8)
        frames.append([tuple(quad.corner) for quad in projection.quads(ann.view)])
    assert frames[0] != frames[1]
    assert ann.reads("Insert")
    await ann.go(0.5, 65, 20.5)
    assert (ann.reads("Insert"), ann.reads("Flappy")) == (False, True)


async def test_an_admin_places_lists_and_removes_machines_and_holograms(game_hall):
    admin, ann = await game_hall.join("Admin"), await game_hall.join()
    await ann.type("/hall place mines")
    assert ann.heard("croupier.build")
    await admin.type("/hall place mines")
    await admin.type("/hall place tower")
    assert admin.heard("no free floor")
    await admin.type("/hall hologram <gold>Hello | %croupier_name%")
    await game_hall.tick(10)
    assert (ann.reads("Hello\nAnn"), admin.reads("Hello\nAdmin"), ann.reads("Mines")) == (True, True, True)
    assert stored(game_hall)["mines-1"]["position"] == [0.5, 65, 6.5]
    assert ann.view.block_at((0, 65, 6)) == "barrier"
    await admin.type("/hall list")
    assert admin.heard("mines-1 at 0 65 6")
    for line in ("/hall remove", "/hall remove hologram-1"):
        await admin.type(line)
    assert (stored(game_hall), ann.reads("Mines"), ann.reads("Hello")) == ({}, False, False)
    assert ann.view.block_at((0, 65, 6)) == "air"


async def test_a_builder_uses_up_a_crafted_machine_and_may_take_back_only_that(open_game_hall):
    game_hall = await open_game_hall(
        {"permissions.yml": BUILDERS} | floor_with(theirs={"game": "mines", "position": [9, 65, 9]})
    )
    ann, asset = await game_hall.join(), thing_asset("item", "croupier:snake_machine")
    await ann.type("/hall place snake")
    assert ann.heard("craft this machine first")
    game_hall.house.ledger.transfer(Account.MINT, ann.player, asset, 1, "test")
    await ann.type("/hall place snake")
    assert (ann.player.balance(asset), set(stored(game_hall))) == (0, {"theirs", "snake-1"})
    for id in ("theirs", "snake-1"):
        await ann.type(f"/hall remove {id}")
    assert (ann.player.balance(asset), set(stored(game_hall))) == (1, {"theirs"})


async def test_a_table_is_set_down_and_edited_by_clicking_its_chairs(game_hall):
    admin = await game_hall.join("Admin")
    await admin.type("/tta table create checkers")
    await admin.use_block(-2, 64, 8)
    await admin.type("/tta table done")
    assert admin.heard("at least 2 chairs")
    for x in (2, 3):
        await admin.use_block(x, 64, 8)
    assert admin.heard("seats at most 2")
    await admin.type("/tta table done")
    assert stored(game_hall)["checkers-1"]["chairs"] == [[-1.5, 65, 8.5], [2.5, 65, 8.5]]
    assert game_hall.hall.world.block((-2, 65, 8)) == "dark_oak_stairs[facing=west]"
    await admin.type("/tta table edit")
    await admin.use_block(2, 65, 8)
    await admin.use_block(-2, 64, 5)
    await admin.type("/tta table done")
    assert stored(game_hall)["checkers-1"]["position"] == [-1.5, 65, 7]
    await admin.type("/tta table create rps checkers-1")
    assert admin.heard("is taken")
    await admin.type("/tta table remove checkers-1")
    assert (stored(game_hall), admin.view.block_at((-2, 65, 8))) == ({}, "air")


async def test_players_sit_at_a_table_and_sneak_out_only_before_the_start(open_game_hall):
    game_hall = await open_game_hall(table_of("liarsdice"))
    watcher = await game_hall.join("Cy")
    assert watcher.texts.count("Free") == 3
    ann, bo = await seat_two(game_hall)
    await game_hall.tick(8)
    assert (ann.view.vehicle.position, bo.view.vehicle.position) == ((0.5, 65.5, 15.5), (0.5, 65.5, 19.5))
    assert (watcher.texts.count("Free"), ann.game_client.context.is_in_room) == (1, False)
    await bo.type("/balance")
    assert bo.heard("You have 900 chips")
    await bo.sneak()
    assert (bo.view.vehicle, bo.board, bo.player.balance("chips")) == (None, None, 100_000)
    await game_hall.tick(10)
    await bo.use_thing_at(MIDDLE)
    await bo.choose("Sit down")
    ann.client.look(0, 80)
    await ann.click(right=True)  # the host clicks the table again
    assert not ann.round.waiting
    await bo.sneak()
    assert bo.view.vehicle
    assert not bo.round.over


async def test_watchers_within_the_radius_get_only_the_spectators_view(open_game_hall):
    game_hall = await open_game_hall(
        table_of("battleship") | {"config.yml": {"tables": {"watch-radius": 10, "busy-lift": 2}}}
    )
    near, far = await game_hall.join("Near"), await game_hall.join("Far")
    await far.go(0.5, 65, 5.5)
    ann, _ = await seat_two(game_hall)
    await game_hall.tick(10)
    assert (near.reads("Watching"), far.reads("Watching"), ann.reads("Watching")) == (True, False, False)
    secret = "Only you can see it"
    assert (ann.reads(secret), near.reads(secret)) == (True, False)
    hologram = next(each.data for each in far.view.of_kind("text_display") if "Ann, Bo" in each.data["text"])
    assert hologram["translation"] == (0, 2, 0)
    await ann.type("/leave")
    await game_hall.tick(12, 500)
    assert (near.reads("Watching"), near.texts.count("Free")) == (False, 2)


async def test_a_board_at_a_table_is_solid_behind_so_that_the_hall_never_shows_through(open_game_hall):
    game_hall = await open_game_hall(table_of("checkers"))
    ann, _ = await seat_two(game_hall)
    plane = ann.board.canvas.plane
    parts = [each for each in ann.view.entities.values() if each.position == pytest.approx(plane.place[:3])]
    back = min(parts, key=lambda each: each.data["translation"][2])
    (left, bottom, _), (width, height, _) = back.data["translation"], back.data["scale"]
    assert back.kind == "block_display"
    assert (left, bottom) == pytest.approx((-width / 2, -height / 2))
    assert width > 100 * plane.unit
    assert height > ann.board.height * plane.unit


async def test_players_may_stand_by_their_chairs_and_reach_widens_the_click(open_game_hall):
    game_hall = await open_game_hall(table_of("checkers") | {"config.yml": {"tables": {"sit": False, "reach": 1}}})
    ann, bo = await seat_two(game_hall)
    assert (ann.view.vehicle, ann.avatar.place[:3]) == (None, (0.5, 65, 14.5))
    assert 6 in [each.data["width"] for each in ann.view.of_kind("interaction")]
    mover = ann if ann.round.offers else bo
    round = mover.place.round
    await mover.press(move := mover.round.offers[0])
    assert move not in mover.round.offers and (
        round.play.journal or round.play.view(mover.round.seat).picked is not None
    )


async def test_a_card_table_is_built_of_its_materials_and_its_removal_clears_only_them(open_game_hall):
    game_hall = await open_game_hall(
        {"blackjack/config.yml": {"table": {"table-material": "RED_WOOL", "chair-material": "OAK_STAIRS"}}}
    )
    admin = await game_hall.join("Admin")
    await admin.type("/bj createtable")
    assert admin.view.block_at((1, 65, 9)) == "red_wool"
    assert admin.view.block_at((0, 65, 10)) == "oak_stairs"
    assert admin.avatar.place.y == 66
    assert len(admin.view.changed) == 13
    await admin.type("/bj removetable")
    assert {admin.view.block_at(at) for at in admin.view.changed} <= {"air", "light"}


async def test_cards_lie_on_the_felt_and_leaving_a_hand_takes_a_second_sneak(open_game_hall):
    card = {"scale": 0.5, "spacing": 0.3, "player": {"height": 1.1}}
    game_hall = await open_game_hall(CARD_TABLE | {"blackjack/config.yml": {"display": {"card": card}}})
    ann, bo = await game_hall.join(), await game_hall.join("Bo")
    await ann.go(4.5, 65, 17.5)
    await ann.use_block(2, 65, 17)
    assert ann.view.vehicle.position == (2.5, 65.5, 17.5)
    await ann.choose("100")
    await play_until(ann, lambda: ann.round.offers)
    await game_hall.tick(5)
    flat = [
        quad for quad in projection.quads(bo.view) if abs(quad.centre[1] - 66.1) < 0.03 and abs(quad.down[0]) > 0.499
    ]
    assert {round(quad.centre[2], 2) for quad in flat} == {17.35, 17.65}
    assert all(quad.faces(ann.avatar.eye) for quad in flat)
    assert "0:" in ann.view.action_bar
    await ann.sneak()
    await game_hall.wait(3100)
    await ann.sneak()
    assert ann.place.table
    await ann.sneak()
    assert (ann.place.table, ann.view.vehicle) == (None, None)


async def test_walking_away_from_a_card_table_leaves_it_and_clicks_can_be_off(open_game_hall):
    table = {"seat-players": False, "click-to-join": False, "max-join-distance": 6}
    game_hall = await open_game_hall(CARD_TABLE | {"blackjack/config.yml": {"table": table}})
    ann = await game_hall.join()
    await ann.go(0.5, 65, 14.5)
    await ann.use_block(0, 65, 15)
    assert ann.place.table is None
    await ann.type("/bj join")
    assert (bool(ann.place.table), ann.view.vehicle) == (True, None)
    x, y, z = ann.avatar.place[:3]
    ann.client.walk(x + (x - 0.5) * 1.5, y, z + (z - 17.5) * 1.5)
    await game_hall.tick(3)
    assert (ann.place.table, ann.board) == (None, None)


async def test_a_seated_card_player_looks_nearly_level_at_the_board(open_game_hall):
    ann = await (await open_game_hall(CARD_TABLE)).join()
    await ann.type("/bj join 1")
    assert ann.board and ann.view.vehicle
    assert -15 < ann.avatar.place.pitch <= 0


async def test_a_card_tables_result_raises_the_owners_particles(open_game_hall):
    particles = {"win": {"type": "HEART"}, "lose": {"type": "FLAME"}}
    game_hall = await open_game_hall(CARD_TABLE | {"blackjack/config.yml": {"particles": particles}})
    ann, bo = await game_hall.join(), await game_hall.join("Bo")
    await ann.type("/bj join 1")
    await ann.type("/bj bet 100")
    await play_until(ann, lambda: ann.round.over and ann.round.paid != "100.00")
    await game_hall.tick(2)
    assert bo.view.particles == ["flame" if ann.round.paid == "0.00" else "heart"]


async def test_any_stair_is_a_seat_until_the_player_sneaks(game_hall):
    ann = await game_hall.join()
    game_hall.hall.set_blocks({(2, 65, 8): "oak_stairs[facing=east]"})
    await ann.use_block(2, 65, 8)
    assert (ann.view.vehicle.position, ann.avatar.place.yaw % 360) == ((2.5, 65.5, 8.5), 90)
    await ann.sneak()
    assert ann.view.vehicle is None


async def test_nobody_sees_a_seat_taken_until_that_is_stored(open_game_hall, monkeypatch):
    game_hall = await open_game_hall(table_of("liarsdice"))
    ann, watcher = await game_hall.join(), await game_hall.join("Cy")
    await ann.go(4.5, 65, 14.5)
    database, may_store = game_hall.house.database, asyncio.Event()

    async def commit_later(writes, commit=database.commit):
        await may_store.wait()
        await commit(writes)

    monkeypatch.setattr(database, "commit", commit_later)
    ann.client.type("/table t 100")
    for _ in range(12):
        await game_hall.driver.settle()
        game_hall.front.tick()
    await game_hall.driver.settle()
    seen = bool(ann.place.table), ann.view.vehicle, watcher.texts.count("Free")
    may_store.set()
    assert seen == (True, None, 3)
    await game_hall.tick(8)
    assert ann.view.vehicle
    assert watcher.texts.count("Free") == 2


async def test_from_the_spawn_the_leaderboards_are_seen_over_the_welcome_signs(open_game_hall):
    game_hall = await open_game_hall({"tables.yml": {}})
    ann = await game_hall.join()

    def pitch_to(x, y, z):
        return facing(ann.avatar.eye, (x, y, z))[1]

    boards = [each for id, each in game_hall.house.floor.placements.items() if id.startswith("top-")]
    five_lines = 5 * 0.25  # one more than the signs have, in case a language wraps
    tops = [pitch_to(each.at.x, each.at.y + five_lines * each.size, each.at.z) for each in SIGNS if each.on_plate]
    assert (len(boards), len(tops)) == (2, 2)
    assert min(tops) > max(pitch_to(*each.position) for each in boards)


async def test_a_sign_promises_the_daily_chips_only_while_the_config_gives_them(game_hall):
    ann = await game_hall.join()
    assert ann.reads("every game\n/daily your free chips\n/web")
    game_hall.casino.write({"config.yml": {"minecraft": MINECRAFT, "currencies": {"chips": {"daily": 0}, "coins": {}}}})
    await game_hall.house.reload()
    bo = await game_hall.join("Bo")
    assert ann.reads("every game\n/web") and bo.reads("every game\n/web")


async def test_a_sign_names_the_casinos_menu_as_the_owner_has(open_game_hall):
    hall = await open_game_hall({"config.yml": {"minecraft": MINECRAFT, "casino-command": ["kasyno", "k"]}})
    assert (await hall.join()).reads("/kasyno every game")


async def test_a_sign_does_not_promise_chips_that_a_cashier_withholds(open_game_hall):
    server = await MinecraftServer().start()
    cashier = linked_to(server, gifts=False, money={"preset": "essentialsx"})
    try:
        ann = await (await open_game_hall({"config.yml": {"cashier": cashier}})).join()
        assert ann.reads("every game\n/web")
    finally:
        server.stop()


async def test_signs_keep_a_players_language_when_the_first_returns_are_announced(game_hall):
    ann = await game_hall.join()
    await ann.type("/language ru")
    game_hall.house.config.announce_reload()
    await game_hall.tick()
    assert ann.reads("все игры")


async def test_a_server_with_only_tabletop_games_has_no_dead_machines_or_empty_menu(open_game_hall):
    files = {"tables.yml": {}}
    for listing in catalogue.listings().values():
        if listing.family != "tabletop":
            section = files.setdefault(listing.config_file, {})
            for key in listing.section:
                section = section.setdefault(key, {})
            section["enabled"] = False
    game_hall = await open_game_hall(files)
    assert {each.kind for each in game_hall.house.floor.placements.values()} == {"table", "hologram"}
    ann = await game_hall.join()
    await ann.type("/casino")
    assert "chess" in [entry.id for entry in ann.player.screen().entries]


async def test_a_board_lies_on_the_table_towards_each_chair_and_is_pressed_there(open_game_hall):
    game_hall = await open_game_hall(table_of("chess"))
    players = await seat_two(game_hall)
    await game_hall.tick(10, 500)
    for each in players:
        plane, eye = each.board.canvas.plane, each.avatar.eye
        top, bottom = plane.point(50, 0), plane.point(50, each.board.height)
        assert top[1] == pytest.approx(bottom[1]) and top[1] < eye[1] - 1 and dist(bottom, eye) < dist(top, eye)
    white = next(each for each in players if "move e2e4" in each.round.offers)
    await white.press("pick 52")  # e2
    await game_hall.tick(2)
    await white.press("move e2e4")
    assert white.round.has_moves and "move e2e4" not in white.round.offers


async def test_passers_by_watch_a_round_on_its_felt(open_game_hall):
    felt = {"game": "roulette", "position": list(MIDDLE), "has-felt": True}
    game_hall = await open_game_hall(floor_with(felt=felt))
    ann, bo = await game_hall.join(), await game_hall.join("Bo")
    await bo.go(4.5, 65, 14.5)
    await game_hall.tick(12)
    assert not bo.reads("Watching")
    await ann.type("/roulette 10 red 20 17")
    await game_hall.tick(12)
    assert bo.reads("Watching") and not bo.reads("Balance")


async def test_one_command_adds_the_new_games_to_a_released_hall_and_moves_nothing(open_game_hall):
    released = ("tictactoe", "fourinarow", "reversi", "checkers", "battleship", "rps", "liarsdice", "truco")
    places = [[x + 0.5, 65, z + 0.5] for z in (8, 18) for x in (18, 25, 32, 39)]
    old = {id: {"kind": "table", "game": id, "position": at} for id, at in zip(released, places, strict=True)}
    game_hall = await open_game_hall(floor_with(**old))
    floor, ann = game_hall.house.floor, await game_hall.join()
    before = dict(floor.placements)
    game_hall.house.access.set_group(ann.player, "admin", True)
    await ann.type("/hall furnish")
    games = {id for id, entry in game_hall.house.catalogue.items() if entry.listing.family in ("casino", "tabletop")}
    assert games - {each.game for each in floor.placements.values()} <= {"blackjack-table"}
    assert not ann.heard("no free spot")
    assert before.items() <= floor.placements.items()
    await ann.type("/hall furnish")
    assert ann.heard("Nothing was added")
