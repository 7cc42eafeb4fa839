import asyncio

from aiohttp import web
from aiohttp.test_utils import TestServer

from croupier.core.durations import DAY_MS
from croupier.core.words import Styled
from croupier.house.base.status import Request
from tests.support.mines import lose, mine, safe_tile


async def win(guest, stake, mines=3):
    await guest.do(f"/mines {stake} {mines}")
    await guest.move(f"reveal {safe_tile(guest)}")
    if not guest.round.over:
        await guest.move("cashout")


def rows(guest):
    plain = guest.casino.house.config.texts.plain
    return [" | ".join(map(plain, (entry.label, *entry.detail))) for entry in guest.status.screen.entries]


async def test_history_and_statistics_survive_a_restart(casino):
    ann = await casino.guest("Ann")
    for _ in range(19):
        await lose(ann, 10)
    await win(ann, 100)
    await casino.restart()
    await ann.do("/history mines")
    assert rows(ann)[0].startswith("Mines: won | Staked 100 chips · paid 110.22 chips | Just now")
    await ann.do(ann.status.screen.actions[0].command)
    assert len(rows(ann)) == 2
    await ann.do("/stats")
    assert "Won 1 · lost 19 · even 0 · 5% won | Staked 290 chips · paid 110.22 chips" in rows(ann)[0]
    assert await ann.refusal("/history curling") == "unknown-game"


async def test_leaderboards_rank_players_on_screens_and_in_placeholders(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await win(ann, 100)
    await win(bob, 200)
    await lose(bob, 500)
    await ann.do("/top")
    assert rows(ann) == ["1. Ann: 1,010.22", "2. Bob: 520.45"]
    await ann.do("/top mines")
    assert rows(ann) == ["1. Bob: 20.45", "2. Ann: 10.22"]
    line = "%croupier_top_mines_1_name% %croupier_top_mines_3_value% %croupier_balance_chips% %croupier_nothing%"
    casino.house.messenger.tell(ann.player, Styled(line))
    await casino.settle()
    assert ann.messages[-1] == "Bob - 1,010.22 %croupier_nothing%"


async def test_the_original_placeholders_keep_their_names(casino):
    ann = await casino.guest("Ann")
    await win(ann, 100)
    await lose(ann, 100)
    await ann.do("/mines 100 3")
    await ann.do("/leave")
    await ann.do("/ttt create 100")
    wanted = {
        "exyliacasino_playing": "false",
        "exyliacasino_mines_wins": "1",
        "exyliacasino_mines_losses": "1",
        "exyliacasino_mines_played": "2",
        "exyliacasino_mines_win_rate": "50.0",
        "exyliacasino_mines_playing": "0",
        "exyliatabletop_in_match": "true",
        "exyliatabletop_tictactoe_offers": "1",
        "exyliatabletop_tictactoe_draws": "0",
        "exyliatabletop_mines_wins": None,
    }
    assert {name: casino.house.placeholders.value(ann.player, name) for name in wanted} == wanted


async def test_a_player_who_has_left_is_not_counted_as_playing(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    for guest in (ann, bob):
        await guest.do("/liveroulette 100 red")
    await bob.do("/leave")
    assert casino.house.placeholders.value(ann.player, "exyliacasino_liveroulette_playing") == "1"


async def test_a_big_win_is_announced_and_posted_with_the_name_as_text(open_casino):
    posts = asyncio.Queue()

    async def webhook(request):
        await posts.put(await request.json())
        return web.Response(status=204)

    app = web.Application()
    app.router.add_post("/hook", webhook)
    async with TestServer(app, host="127.0.0.1") as discord:
        settings = {"multiple": 20, "discord-webhook": str(discord.make_url("/hook"))}
        casino = await open_casino({"config.yml": {"big-wins": settings}})
        ann, bob, cy = [await casino.guest(name) for name in ("_Ann_", "Bob", "Cy")]
        await cy.do("/settings big-wins off")
        await win(ann, 10, mines=24)
        assert not bob.messages
        await win(ann, 100, mines=24)
        post = await posts.get()
    assert (bob.messages, cy.messages) == (["Big win! [Guest] _Ann_ won 2,425 chips (×24.25) at Mines."], [])
    assert (post["content"].split()[3], post["allowed_mentions"]) == (r"\_Ann\_", {"parse": []})


async def test_a_loss_limit_counts_earlier_losses_and_is_loosened_only_after_a_day(casino):
    ann = await casino.guest("Ann")
    await lose(ann, 100)
    await ann.do("/limit 150")
    assert await ann.refusal("/mines 51 3") == "loss-limit"
    await lose(ann, 50)
    await ann.do("/limit off")
    await casino.restart()
    assert await ann.refusal("/ttt create 10") == "loss-limit"
    casino.clock.now_ms += DAY_MS - 1
    assert await ann.refusal("/mines 151 3") == "loss-limit"
    casino.clock.now_ms += 1
    await lose(ann, 500)


async def test_rounds_that_share_a_commit_are_all_counted_and_a_limit_sees_each_at_once(casino):
    ann = await casino.guest("Ann")
    await ann.do("/limit 150")
    shown = len(ann.statuses)
    for stake in (100, 40):
        await ann.visit.send(Request(line=f"/mines {stake} 3"))
        await ann.visit.send(Request(round=ann.place.round.id, move=f"reveal {mine(ann)}"))
    assert len(ann.statuses) == shown, "no commit has come between them"
    assert await ann.refusal("/mines 11 3") == "loss-limit"
    await casino.restart()
    record, history = ann.player.records["mines"], await casino.house.round_store.history(ann.player)
    assert (record.losses, record.streak, record.staked) == (2, -2, 14_000)
    assert [seat.staked for seat in history] == [4000, 10_000]


async def test_a_bet_that_was_walked_away_from_counts_against_the_loss_limit(casino):
    ann = await casino.guest("Ann")
    for line in ("/limit 150", "/liveroulette 100 red", "/leave"):
        await ann.do(line)
    assert await ann.refusal("/mines 51 3") == "loss-limit"


async def test_a_time_out_is_confirmed_and_cannot_be_cut_short(casino):
    ann = await casino.guest("Ann")
    assert await ann.refusal("/timeout soon") == "bad-time-out"
    await ann.do("/timeout 2h")
    await ann.do(ann.status.screen.entries[0].command)
    for line in ("/timeout 1m confirm", "/mines 10 3", "/arcade snake"):
        assert await ann.refusal(line) == "timed-out"
    casino.clock.now_ms += 2 * 3_600_000
    await lose(ann, 10)


async def test_a_long_time_out_is_told_in_days(casino):
    ann = await casino.guest("Ann")
    await ann.do("/timeout 30d confirm")
    assert await ann.refusal("/mines 100 3") == "timed-out" and "30 days" in ann.refusal_text
