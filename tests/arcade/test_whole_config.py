"""A config with every key that owners of the original mod have, at its defaults."""

import yaml

from croupier.app import home
from tests.support.house import default_config

ON = {"enabled": True}
PAID = ON | {"coinToPlay": 1}
RARITIES = ("common", "uncommon", "rare", "ultra-rare")
TIERS = {"basic": (50, 100), "great": (250, 70, 30), "ultra": (1000, 45, 35, 20), "master": (4500, 35, 30, 25, 10)}
CABINETS = "arcade snake flappyBird blockStacker blackjack derby voltorbFlip slot roulette shop"
TIMES = {"meowth": 60, "diglett": 120, "seel": 90, "gengar": 90}


def machine(wager, *weights):
    chances = {"shinyChancePercent": 100 / 8192, "aspectChancePercent": 5.0}
    rarities = dict(zip(RARITIES, map(float, weights), strict=False))
    lists = {"usePokemonList": False, "useItemList": False}
    return ON | lists | chances | {"minWager": wager, "maxWager": 9999, "rarities": rarities}


def test_an_owners_whole_config_loads_without_a_warning_and_equals_the_defaults(tmp_path):
    crafted = (*CABINETS.split(), *(f"{tier}Gacha" for tier in TIERS), *(f"{table}Pinball" for table in TIMES))
    prizes = {"row6Prize": 50, "row7Prize": 250, "row8Prize": 1000}
    config = {
        "pinball": {table: PAID | {"time": time} for table, time in TIMES.items()},
        "snake": PAID | {"multiplier": 2.0},
        "flappybird": PAID | {"multiplier": 2.0, "speedBase": 2.0, "speedStep": 0.05, "speedMax": 7.0},
        "slotmachine": dict(PAID),
        "blockstacker": PAID | prizes | {f"row{row}SpeedFrames": 10 - row for row in (6, 7, 8)},
        "derby": dict(ON),
        "voltorbflip": ON | {"coinToPlay": 10},
        "blackjack": dict(ON),
        "roulette": ON | {"leftTableBet": 1, "rightTableBet": 3, "serviceDayBet": 6},
        "gacha": {tier: machine(*figures) for tier, figures in TIERS.items()},
        "recipes": {"arcadeCoinCrafting": True} | {f"{name}MachineCrafting": True for name in crafted},
    }
    (tmp_path / "arcade").mkdir()
    (tmp_path / "arcade/config.yml").write_text(yaml.safe_dump(config))
    loaded = home.load(tmp_path)
    assert [each for each in loaded.warnings if each.file.startswith("arcade/")] == []
    assert loaded.games == default_config().games
