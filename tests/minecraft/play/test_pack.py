import asyncio
import hashlib
import io
from itertools import product

import aiohttp
import pytest
from PIL import Image

from croupier.app import backups
from croupier.core.scene import Art
from croupier.house.house import House
from croupier.minecraft.play.pack import contents, press, shelf
from croupier.minecraft.play.pack.contents import Texture
from croupier.minecraft.play.pack.sheets import SHEETS
from croupier.minecraft.play.pack.shelf import PACK_ROUTE, PackShelf, provide, textures_of
from croupier.minecraft.protocol.versions import RELEASES
from croupier.web.front import WebFront
from tests.minecraft.play.parlour import ReadyShelf
from tests.minecraft.stage import VERSIONS
from tests.minecraft.strict import pack as strict
from tests.minecraft.strict.content import Stack

LOADED, DECLINED, FAILED, ACCEPTED = range(4)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path d="M0 0h15v10H0z" fill="{}"/></svg>'
TEXTURES = [Texture(name, SVG.format("#f00"), 32, 32) for name in ("cards/As", "cards/as", "mines/gem", "mines/mine")]


async def answer(punter, result):
    punter.client.send("resource_pack_receive", uuid=punter.view.packs[-1]["uuid"], result=result)
    await punter.parlour.tick()


@pytest.mark.parametrize("protocol", RELEASES)
async def test_each_picture_is_reached_by_item_model_and_by_custom_model_data(tmp_path, protocol):
    shades = {name: 50 * number for number, name in enumerate(("cards/As", "cards/as", "mines/gem"))}
    pack = await provide(
        [Texture(name, SVG.format(f"rgb({red},0,0)"), 32, 32) for name, red in shades.items()], tmp_path
    )
    loaded = strict.Pack(pack.data, protocol)
    for (name, red), sheet in product(shades.items(), SHEETS):
        item = pack.item(name, sheet)
        stack = Stack(item.id, 1, components={"item_model": item.model, "custom_model_data": item.model_number})
        image = Image.open(io.BytesIO(loaded.read(loaded.faces(stack)[0].texture, "textures", "png")))
        assert (image.getpixel((1, 1)), image.getpixel((30, 30))[3]) == ((red, 0, 0, 255), 0)  # stretched to fill


async def test_the_same_pictures_are_packed_once_and_always_alike(tmp_path, monkeypatch):
    first = await provide(TEXTURES, tmp_path)
    next(tmp_path.iterdir()).write_bytes(b"torn")
    assert (await provide(TEXTURES, tmp_path)).sha1 == first.sha1
    monkeypatch.setattr(shelf, "pressed", None)
    assert (await provide(TEXTURES, tmp_path)).data == first.data


async def test_a_new_pack_renders_only_the_pictures_that_changed(tmp_path, monkeypatch):
    changed = [*TEXTURES[1:], Texture("green", SVG.format("#0f0"), 32, 32), TEXTURES[0]._replace(name="wide", width=48)]
    from_nothing = await provide(changed, tmp_path / "other")
    await provide(TEXTURES, tmp_path)
    rendered = []
    monkeypatch.setattr(shelf, "pressed", lambda textures: rendered.extend(textures) or press.pressed(textures))
    assert (await provide(changed, tmp_path)).sha1 == from_nothing.sha1
    assert [texture.name for texture in rendered] == ["green", "wide"]


async def test_several_processes_share_the_rendering(monkeypatch):
    monkeypatch.setattr(press, "PIXELS_PER_PROCESS", 2048)
    monkeypatch.setattr(press.os, "cpu_count", lambda: 2)
    textures = [Texture(colour, SVG.format(colour), 32, 32) for colour in ("#f00", "#0f0", "#00f")]
    assert await press.pressed(textures) == {each.file: contents.render(each) for each in textures}
    assert await press.pressed([]) == {}


async def test_all_of_the_houses_art_can_be_rendered_at_sizes_that_keep_mipmaps(casino):
    textures = await textures_of(casino.house)
    assert [texture.name for texture in textures] == sorted(casino.house.art)
    assert not [each.name for each in textures if each.width % 16 or each.height % 16]
    assert sum(each.width * each.height for each in textures) < 8192 * 4096
    for texture in textures:
        assert Image.open(io.BytesIO(contents.render(texture._replace(width=16, height=32)))).size == (16, 32)


@pytest.mark.parametrize("version", VERSIONS)
async def test_the_pack_is_offered_once_and_used_from_when_it_has_loaded(open_parlour, tmp_path, version):
    pack = await provide(TEXTURES, tmp_path / "cache")
    parlour = await open_parlour(make_shelf=lambda house: ReadyShelf(pack))
    ann = await parlour.join(version=version)
    await ann.type("/mines 100 1")
    await ann.find_a_gem()
    await answer(ann, ACCEPTED)
    assert [each.data["item_stack"].id for each in ann.view.of_kind("item_display")] == ["emerald"]
    await answer(ann, LOADED)
    (gem,) = (each.data["item_stack"] for each in ann.view.of_kind("item_display"))
    item = pack.item("mines/gem", "top")
    wanted = {"custom_model_data": item.model_number} if version == "1.21.1" else {"item_model": item.model}
    assert (gem.id, gem.components, len(ann.view.packs)) == ("paper", wanted, 1)


@pytest.mark.parametrize(("required", "result"), [(True, DECLINED), (True, FAILED), (False, DECLINED)])
async def test_only_a_required_pack_turns_away_those_without_it(open_parlour, tmp_path, required, result):
    files = {"config.yml": {"resource-pack": {"required": required}}}
    pack = await provide(TEXTURES, tmp_path / "cache")
    parlour = await open_parlour(files, lambda house: ReadyShelf(pack))
    ann = await parlour.join()
    await answer(ann, result)
    assert (bool(ann.client.closed), ann.view.packs[0]["forced"]) == (required, required)
    assert "resource pack" in (ann.client.checker.farewell if required else ann.view.chat[-1])


async def test_a_pack_that_is_ready_in_the_middle_of_a_round_waits(open_parlour, tmp_path):
    parlour = await open_parlour(make_shelf=lambda house: ReadyShelf(None))
    ann = await parlour.join()
    await ann.type("/mines 100 1")
    parlour.shelf.pack = await provide(TEXTURES, tmp_path / "cache")
    await parlour.tick(2)
    assert not ann.view.packs
    await ann.type("/leave")
    await parlour.tick()
    assert ann.view.packs


async def test_a_pack_that_is_switched_off_is_not_offered(open_parlour, tmp_path):
    files = {"config.yml": {"resource-pack": {"enabled": False}}}
    pack = await provide(TEXTURES, tmp_path / "cache")
    parlour = await open_parlour(files, lambda house: ReadyShelf(pack))
    assert (await parlour.join()).view.packs == []


async def test_the_web_port_serves_what_was_offered_and_new_art_makes_a_new_pack(open_parlour, monkeypatch):
    monkeypatch.setattr(House, "art", {"one": Art(SVG.format("#f00"))})
    parlour = await open_parlour(make_shelf=PackShelf)
    web = WebFront(parlour.house, "127.0.0.1", 0)
    web.add_route("GET", PACK_ROUTE, parlour.shelf.serve)
    await web.start()
    parlour.front.web_url = web.url
    try:
        ann = await parlour.join()
        for colour in ("#0f0", "#00f"):
            await asyncio.gather(*parlour.house.tasks)
            await parlour.tick()
            offer = ann.view.packs[-1]
            async with aiohttp.ClientSession() as http, http.get(offer["url"]) as reply:
                assert hashlib.sha1(await reply.read()).hexdigest() == offer["hash"]
                assert (await http.get(f"{web.url}/pack/{'0' * 40}.zip")).status == 404
            if colour == "#0f0":
                monkeypatch.setattr(House, "art", {"one": Art(SVG.format(colour))})
                await parlour.tick()
        assert len({offer["hash"] for offer in ann.view.packs}) == 2
        home = parlour.casino.folder
        (cached,) = home.rglob("*.zip")
        assert cached not in backups.home_files(home)
    finally:
        await web.stop()
