import pytest

from tests.minecraft.stage import VERSIONS


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_round_is_played_by_crosshair_and_leaves_nothing_behind(open_parlour, version):
    parlour = await open_parlour({"tables.yml": {}})
    ann = await parlour.join(version=version)
    before, place = len(ann.view.entities), ann.view.own.position
    await ann.type("/mines 100 1")
    assert ann.reads("Mines")
    assert ann.reads("Stake: 100 chips")
    await ann.press("reveal 12", right=True)
    assert "reveal 12" not in ann.round.offers
    await ann.press("cashout")
    assert ann.round.over
    assert float(ann.round.paid) > 100
    await parlour.wait(20_000)
    assert ann.board is None
    assert (len(ann.view.entities), ann.view.own.position) == (before, place)
    assert all(ann.view.block_at(at).startswith(parlour.hall.world.block(at).split("[")[0]) for at in ann.view.changed)
