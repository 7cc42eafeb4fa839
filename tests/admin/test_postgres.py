from croupier.app.databases import open_database
from croupier.house.admin import books, export, lookup, owner
from croupier.house.admin.office import Admin
from croupier.store import admin as store
from tests.support.house import Casino
from tests.support.mines import lose_at_mines


async def test_every_statement_runs_on_postgresql(tmp_path, postgres_url):
    casino = await Casino(tmp_path).open(await open_database(tmp_path, postgres_url))
    house, console = casino.house, Admin(casino.house, None)
    link = await owner.new_link(house.database, house.clock.now())
    ann = await casino.guest("Ann")
    await owner.claim(house, link.partition("=")[2], ann.player, "")
    round = await lose_at_mines(ann)
    await ann.do(f"/croupier refund {round} lag")
    assert await ann.refusal(f"/croupier refund {round} lag") == "already-refunded"
    await ann.do("/croupier take Ann 1 why")
    store.sum_days(house.outbox.batch, house.clock.now() // 86_400_000 + 1)
    store.sample_supply(house.outbox.batch, "chips", house.clock.now() // 3_600_000)
    await casino.settle()

    for period in books.PERIODS:
        overview = await books.overview(console, "", period)
        assert (overview.staked, overview.steps[-1].staked) == ("100.00", "100.00")
        assert [sample.amount for sample in overview.supply] == ["999.00", "999.00"]
    assert (await lookup.search(console, "a"))["players"] == ["Ann"]
    assert [row.action for row in (await lookup.player_report(console, "Ann")).log] == ["take", "refund", "owner"]
    assert (await lookup.round_report(console, round)).seats[0].refunded
    for kind in export.HEADINGS:
        assert "chips" in "".join([piece async for piece in await export.export(console, kind, "day")])
    await house.close()
    await casino.close()
