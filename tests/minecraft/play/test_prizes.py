from croupier.core.things import MACHINES
from croupier.games.arcade.gacha.reveal import DONE_MS
from croupier.minecraft.play.floor.building import item_of
from croupier.minecraft.play.floor.machines import machines
from croupier.store.ledger import Account

BUILDERS = {"groups": {"default": {"permissions": ["*.play", "croupier.build"]}}}


async def test_a_player_pulls_the_gacha_shops_and_uses_their_case(parlour):
    ann = await parlour.join()
    await ann.type("/arcade gacha basic")
    await ann.press("pull")
    await parlour.wait(DONE_MS)
    assert ann.heard("you won")
    await ann.type("/leave")
    await ann.type("/arcade shop")
    for label in ("Treats", "8 × Cookie", "8 × Cookie"):
        await ann.choose(label)
    await ann.type("/use croupier:coin_case")
    await ann.choose("Withdraw 40 coins")
    held = [(stack.name, stack.count) for stack in ann.view.inventory.slots if stack]
    assert {("Coin Case", 1), ("Arcade Coin", 40)} <= set(held)
    assert (ann.player.balance("coins"), ann.player.balance("item minecraft:cookie")) == (40, 8)


async def test_a_crafted_machine_is_placed_by_using_it(open_parlour):
    parlour = await open_parlour({"permissions.yml": BUILDERS})
    assert {item_of(name) for name in machines(parlour.house)} >= MACHINES.keys()
    ann, asset = await parlour.join(), "item croupier:gacha_great_machine"
    parlour.house.bank.transfer(Account.MINT, ann.player, asset, 1, "give")
    await ann.type("/use croupier:gacha_great_machine")
    assert [each.command for each in parlour.house.floor.placements.values()] == ["/arcade gacha great"]
    assert ann.player.balance(asset) == 0


async def test_an_arcade_board_shows_the_balance_in_compact_notation(open_parlour):
    parlour = await open_parlour({"config.yml": {"currencies": {"coins": {"start": 1_259_999}}}})
    ann = await parlour.join()
    await ann.type("/arcade derby")
    assert ann.reads("1.25M coins")
