"""A key that is accepted has an effect, or else the owner is told that it has none."""

from functools import cache

import pytest
import yaml

from croupier.app import catalogue
from croupier.app.home import layout, load
from croupier.app.home.inert import INERT
from croupier.app.sections import SECTIONS
from croupier.core.settings import SoundSetting, setting
from croupier.games.arcade.blockstacker.settings import StackerSettings
from croupier.games.casino.mines.settings import MinesSettings
from croupier.house.settings import HouseSettings, WagerSettings
from croupier.kit.arcade import CabinetSounds
from tests.support.play import game_ids
from tests.support.readers import Code, leaves

LOOKED_UP_BY_THE_HOUSE = ("rtp", "hint")  # in any game that has them
NEEDED_TO_READ_OTHER_FILES = (("language",), ("mods",))  # so they are taken from the file, not from the model


@cache
def server():
    return Code(*(f"croupier.{part}" for part in ("app", "cashier", "house", "minecraft", "web")))


def unread_in_section(model):
    modelled = (leaf for leaf in leaves(model) if leaf.path not in NEEDED_TO_READ_OTHER_FILES)
    return [".".join(leaf.path) for leaf in modelled if not server().reads(leaf)]


def unread_in_game(package, model):
    """A game's own key must be read by that game, since another game's key of the same name proves nothing."""
    game = Code(package)

    def is_read(leaf):
        is_shared = leaf.declared_in.startswith("croupier.core") or leaf.path[-1] in LOOKED_UP_BY_THE_HOUSE
        return game.reads(leaf) or (is_shared and server().reads(leaf))

    return [".".join(leaf.path) for leaf in leaves(model) if not is_read(leaf)]


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.model.__name__)
def test_every_key_of_a_section_is_read(section):
    assert list(leaves(section.model))
    assert unread_in_section(section.model) == []


@pytest.mark.parametrize("id", game_ids())
def test_every_key_of_a_game_is_read(id):
    listing = catalogue.listings()[id]
    assert len(list(leaves(listing.settings))) > 7  # every game has seven
    assert unread_in_game(listing.package, listing.settings) == []


def test_a_key_that_only_other_games_read_is_found():
    class Padded(MinesSettings):
        pace: int = setting(1, "Card games read a key of this name.")
        revealed: int = setting(1, "Mines reads this, but from its state.")

    assert unread_in_game("croupier.games.casino.mines", Padded) == ["pace", "revealed"]


def test_a_shared_key_is_found_where_the_game_does_not_call_its_reader():
    class Sounds(CabinetSounds):
        drain: SoundSetting = setting("", "Pinball's part of the kit reads this.")

    class Padded(StackerSettings):
        sounds: Sounds = setting({}, "Sounds.")

    assert unread_in_game("croupier.games.arcade.blockstacker", Padded) == ["sounds.drain"]


def test_an_unread_key_of_a_section_is_found():
    class Wager(WagerSettings):
        max_players: int = setting(1, "Other sections read a key of this name.")

    class Padded(HouseSettings):
        wager: Wager = setting({}, "Limits.")
        house_edge: int = setting(1, "Nothing reads this.")

    assert unread_in_section(Padded) == ["wager.max-players", "house-edge"]


def test_the_keys_that_govern_other_files_have_their_effect(home, write):
    write("arcade/gacha/basic.yml", "items: [{id: 'gadgets:cog', rarity: common}]")
    write("arcade/config.yml", "gacha: {basic: {useItemList: true}}")
    assert "gadgets" in str(load(home).warnings)
    write("arcade/config.yml", "gacha: {basic: {useItemList: true}}\nmods: [gadgets]")
    write("config.yml", "language: es")
    config = load(home)
    assert (config.texts.language, list(config.warnings)) == ("es", [])


def test_inert_keys_load_with_their_reason_and_belong_to_no_model(tmp_path):
    files = {}
    for inert in INERT:
        *parents, name = inert.key.split(".")
        place = files.setdefault(inert.file, {})
        for parent in parents:
            place = place.setdefault(parent, {})
        place[name] = "1"
        sections = layout.sections_by_file()[inert.file]
        real = (".".join((*section.path, *leaf.path, "")) for section in sections for leaf in leaves(section.model))
        assert not [key for key in real if key.startswith(f"{inert.key}.")]
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(yaml.safe_dump(content))
    assert sorted((each.file, each.key, each.message) for each in load(tmp_path).warnings) == sorted(
        (inert.file, inert.key, f"is accepted but has no effect: {inert.reason}") for inert in INERT
    )
