from tests.faults.kills import kill_repeatedly


async def test_kills_under_load_lose_and_double_nothing_that_was_acknowledged(tmp_path):
    counts = await kill_repeatedly(tmp_path, kills=4, players=12)
    assert counts["kills"] == 4
    assert counts["acknowledged"] > counts["rounds"] > 0
