"""The page, when its connection or the database is lost."""

from unittest.mock import AsyncMock

from playwright.async_api import expect

from croupier.house.base.notes import Note
from croupier.store.database import StoreError
from tests.web.browser import button, in_one_loop, say

pytestmark = in_one_loop


async def test_a_bet_whose_answer_is_lost_is_sent_again_and_charged_once(browser):
    page, sent = await browser.player("/#/play/mines"), []

    def lose_first_answer(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: (sent.append(text), server.send(text)))
        server.on_message(lambda text: socket.close() if len(sent) == 1 and '"id":"' in text else socket.send(text))

    await page.route_web_socket("**/live?format=2", lose_first_answer)
    await page.reload()
    await page.evaluate("import('/static/js/session.js').then((session) => session.arrived)")
    await button(page, "Bet").click()
    await expect(page.locator(".hit:enabled")).to_have_count(25)
    await say(page, "/balance")
    await expect(page.get_by_role("log")).to_contain_text("990 chips")
    assert sent[0] == sent[1]


async def test_without_a_connection_a_screen_still_closes_and_no_bet_is_kept_for_later(browser):
    page, sockets, is_cut = await browser.player("/#/play/mines"), [], False

    async def link(socket):
        sockets.append(socket)
        await socket.close() if is_cut else socket.connect_to_server()

    await page.route_web_socket("**/live?format=2", link)
    await page.reload()
    await button(page, "Statistics").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    is_cut = True
    await sockets[-1].close()
    await expect(page.locator(".offline")).to_be_visible()
    await button(page, "Close").click()
    await button(page, "Bet").click()
    await expect(page.locator(".toast")).to_contain_text("cannot be reached")
    is_cut = False
    await expect(page.locator(".offline")).to_have_count(0)
    await say(page, "/balance")
    await expect(page.get_by_role("log")).to_contain_text("1,000 chips")


async def test_a_page_that_opens_during_an_outage_says_so_until_it_is_over(browser, monkeypatch):
    page, casino = await browser.player(), browser.site.casino
    with monkeypatch.context() as outage:
        outage.setattr(casino.database, "commit", AsyncMock(side_effect=StoreError("disk is full")))
        casino.house.house_notes.set(Note("anything", int, 0), 1)
        await casino.settle()
        await page.reload()
        await expect(page.get_by_role("alert")).to_contain_text("play is on hold")
    await casino.wait(1000)
    await expect(page.locator(".purse").first).to_contain_text("1,000.00")
    await expect(page.get_by_role("alert")).to_have_count(0)
