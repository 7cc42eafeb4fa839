"""The page, when a busy house sends it a step of a reveal before its time."""

import pytest_asyncio
from playwright.async_api import expect

from croupier.house.rounds.beats import FEWEST_ROUNDS, LONG_BEAT_MS
from tests.web.browser import in_one_loop, place_of, say, settle

pytestmark = in_one_loop
EARLY_MS = 277
# The page's time stands still, and the timer of an early status waits for the test.
BY_HAND = """(earlyMs) => { window.time = 0; performance.now = () => window.time; const usual = window.setTimeout;
    window.setTimeout = (run, ms) => ms === earlyMs ? ((window.due = run), window.onHeld?.(), -1) : usual(run, ms); }"""
STEP_BY_HAND = """() => { let time = 0; performance.now = () => time; const usual = window.setTimeout;
    window.setTimeout = (run, ms) => !new Error().stack.split("\\n")[2].includes("early-statuses") ? usual(run, ms)
        : ((window.next = () => ((time += ms), run(), ms)), -1); }"""
SHOWN = "import('/static/js/store.js').then(({ state }) => state.status)"
ROUND_TIME = "import('/static/js/scene/clock.js').then(({ clocks }) => clocks.round.now())"


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, monkeypatch):
    """A page that shows a coin in the air, and has been sent how it lands."""
    page, casino = await browser.player("/#/play/coinflip"), browser.site.casino
    monkeypatch.setattr(casino.house.committer, "rounds_in_play", lambda: FEWEST_ROUNDS)
    await page.evaluate(BY_HAND, EARLY_MS)
    page.lands_ms = await flip(page)
    await casino.wait(60_000 + (EARLY_MS - casino.clock.now() - page.lands_ms) % LONG_BEAT_MS)
    await settle(page)
    await page.evaluate("() => { window.held = new Promise((done) => (window.onHeld = done)) }")
    await flip(page)
    await page.evaluate("(ms) => { window.time += ms }", page.lands_ms - EARLY_MS)
    await casino.wait(page.lands_ms - EARLY_MS)
    await page.evaluate("window.held")
    assert place_of(page).round is None
    return page


async def flip(page):
    await say(page, "/coinflip 10 heads")
    await settle(page)
    return place_of(page).round.play.wake_at()


async def test_neither_the_result_nor_the_balance_shows_before_its_time(page):
    before = await page.evaluate(SHOWN)
    assert not before["round"]["over"] and before["round"]["paid"] == "0.00"
    await page.evaluate(f"window.time += {EARLY_MS}; window.due()")
    after = await page.evaluate(SHOWN)
    assert after["round"]["over"] and "Coinflip" in str(after["chat"])
    assert after["round"]["now_ms"] == await page.evaluate(ROUND_TIME) == page.lands_ms


async def test_an_answer_does_not_wait_and_comes_after_what_was_held(page):
    await say(page, "/balance")
    await expect(page.get_by_role("log").locator("> *").last).to_contain_text("You have")
    await expect(page.get_by_role("log").get_by_text("Coinflip:")).to_have_count(2)
    assert (await page.evaluate(SHOWN))["round"]["over"]


async def test_skipping_a_reveal_that_has_just_ended_shows_its_end_and_no_error(page):
    answer = await page.evaluate("import('/static/js/session.js').then((session) => session.play('skip'))")
    assert answer == {} and (await page.evaluate(SHOWN))["round"]["over"]


async def test_the_later_steps_of_a_reveal_show_one_by_one_and_an_answer_meanwhile_skips_none(browser):
    page = await browser.player("/#/play/baccarat")
    await page.evaluate(STEP_BY_HAND)
    await say(page, "/baccarat 10 player")
    await settle(page)
    steps = place_of(page).round.steps
    scenes = [(await page.evaluate(SHOWN))["round"]["scene"]]
    for step in steps[1:]:
        await say(page, "/balance")
        await settle(page)
        assert (await page.evaluate(SHOWN))["round"]["scene"] == scenes[-1]
        await browser.site.casino.wait(await page.evaluate("window.next()"))
        shown = await page.evaluate(SHOWN)
        assert shown["round"]["now_ms"] == step.at_ms and shown["chat"] == []
        scenes.append(shown["round"]["scene"])
        assert scenes[-1] != scenes[-2]
    assert len(scenes) > 1
