import re

import pytest
from playwright.async_api import expect

from croupier.house.features.arcade.showing import compact
from croupier.house.seating.floor import Placement
from croupier.store.ledger import Account
from tests.support.house import Guest
from tests.support.mines import lose
from tests.web.browser import PHONE, button, expect_accessible, in_one_loop, open_game, place_of, say, settle

pytestmark = in_one_loop


def safe_tile(page):
    return next(tile for tile in range(25) if tile not in place_of(page).round.play.state.mines)


async def test_a_newcomer_picks_a_name_wins_a_round_and_verifies_it(browser):
    page = await browser.page(reduced_motion="no-preference")
    await page.goto(browser.site.url)
    await page.get_by_label("Pick a name").fill("Newcomer")
    await expect_accessible(page)
    await button(page, "Come in").click()
    card = page.get_by_role("link", name="Mines 97% return")
    await expect(card).to_be_visible()
    await expect_accessible(page)
    await card.click()

    for name, stake in (("Max", "1000"), ("½", "500"), ("½", "250"), ("2×", "500")):
        await button(page, name).click()
        await expect(page.locator("#stake")).to_have_value(stake)
    await button(page, "Bet").click()
    await expect(page.locator(".purse").first).to_contain_text("500.00")
    page.player = await browser.site.house.accounts.by_name("Newcomer")
    page.places = browser.site.house.places
    await page.click(f"[data-move='reveal {safe_tile(page)}']")
    await button(page, "Cash out 551.13").click()
    await expect(page.locator(".purse").first).to_contain_text("1,051.13")
    await expect(button(page, "Again")).to_be_visible()

    await button(page, "Recent rounds").click()
    await expect(page.locator("tbody tr")).to_contain_text("551.13")
    await expect_accessible(page)
    has_hashes = "performance.getEntriesByType('resource').some(({ name }) => name.includes('noble-hashes'))"
    assert not await page.evaluate(has_hashes)
    await button(page, "Verify").click()
    await expect(page.locator(".check:not(.failed)")).to_have_count(4)
    assert await page.evaluate(has_hashes)
    await expect_accessible(page)


async def test_the_frame_shows_bonus_history_and_large_balances(browser):
    """One page for several small things, since opening it is what takes the time."""
    page, house = await browser.player(), browser.site.house
    await page.locator(".hero").get_by_role("button", name="Daily bonus").click()
    await expect(page.locator(".hero")).to_contain_text("Next bonus")

    for asset, amount in (("chips", 12_345_678_00), ("coins", 1134)):
        house.ledger.transfer(Account.MINT, page.player, asset, amount, "gift")
    await expect(page.locator(".purse b")).to_have_text(["12.3M", "1,259"])
    await expect(page.locator(".purse").last).to_have_attribute("title", re.compile("^1,259 "))
    numbers = [0, 999, 1000, 1005, 10_999, 999_999, 999_999_999, 10**12, 1234 * 10**12]
    script = "async (all) => all.map((await import('/static/js/words.js')).compact)"
    assert await page.evaluate(script, list(map(str, numbers))) == [
        browser.site.house.config.texts.plain(compact(each)) for each in numbers
    ]

    await lose(guest := await Guest(browser.site.casino, page.token).connect())
    await button(page, "History").click()
    await page.get_by_role("dialog").get_by_role("button", name="Verify").click()
    await expect(page.locator(".check").last).to_contain_text("replayed the moves to the same result")
    await page.keyboard.press("Escape")

    await guest.do("/timeout 1h")
    await button(page, "Start my time-out").dispatch_event("click", {"detail": 2})
    await button(page, "Cancel").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert "time-out" not in page.player.notes


async def test_a_round_is_played_by_keyboard_alone_with_reduced_motion(browser):
    page = await browser.player("/#/play/mines", **PHONE)
    await page.press("#stake", "Enter")
    await expect(page.locator("[data-move='reveal 0']")).to_be_focused()
    await expect_accessible(page)
    row, column = divmod(tile := safe_tile(page), 5)
    for key in ["ArrowDown"] * row + ["ArrowRight"] * column + ["Enter"]:
        await page.keyboard.press(key)
    await expect(page.locator(f"[data-key=find{tile}]")).to_be_visible()
    assert await page.evaluate("document.activeElement.matches('.hit:enabled')")

    await button(page, "Leave").press("Enter")
    await page.keyboard.press("Escape")
    assert place_of(page).round
    await button(page, "Leave").press("Enter")
    await page.locator("dialog").get_by_role("button", name="Leave").press("Enter")
    await expect(page.locator(".purse.in-use")).to_contain_text("1,001.02")


async def test_the_keyboard_keeps_its_place_among_screens_and_pages(browser):
    page = await browser.player()
    await button(page, "Settings").press("Enter")
    await page.get_by_role("button", name="Daily loss limit").press("Enter")
    await expect(page.locator("#answer")).to_be_focused()
    await page.keyboard.type("500\n")
    await button(page, "Set this limit").press("Enter")
    await expect(button(page, "Settings")).to_be_focused()

    await (card := page.get_by_role("link", name="Truco")).press("Enter")
    await expect(page.locator("main")).to_be_focused()
    await page.locator("main").get_by_role("link", name="Lobby").press("Enter")
    await expect(card).to_be_focused()
    await expect(card).to_be_in_viewport()


async def test_chat_stays_text_completes_commands_and_opens_screens(browser):
    page = await browser.player("/#/play/mines")
    await say(page, words := "<img src=x onerror=alert(1)> <red>hi")
    await expect(page.get_by_role("log")).to_contain_text(words)
    await say(page, "/help")
    await page.locator("dialog .entry", has_text="/msg").click()
    await expect(page.locator("#line")).to_have_value("/msg ")
    await page.fill("#line", "/coinf")
    await expect(page.get_by_role("option")).to_have_text("coinflip")
    await expect_accessible(page)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.fill("#answer", "25")
    await expect_accessible(page)
    await page.press("#answer", "Enter")
    await page.locator("dialog").get_by_role("button", name="Tails").click()
    await expect(page).to_have_url(re.compile("#/play/coinflip"))
    await expect(page.locator(".purse").first).to_contain_text("975.00")


async def test_toasts_leave_a_dialogs_heading_clear_on_a_phone(browser):
    page = await browser.player(**PHONE)
    await browser.site.call("/commands", {"line": "/help"}, page.token)
    await expect(page.locator("dialog")).to_be_visible()
    await page.evaluate("import('/static/js/notices.js').then(({ toast }) => ['One', 'Two'].map((n) => toast(n)))")
    await expect(page.locator("dialog .toast").last).to_be_in_viewport(ratio=1)
    heading, toasts = [await page.locator(part).bounding_box() for part in (".sheet-top", ".toasts")]
    assert toasts["y"] >= heading["y"] + heading["height"]


async def test_two_players_meet_at_a_table_and_a_third_watches(browser):
    host, rival = await browser.player("/#/play/tictactoe"), await browser.player("/#/play/mines", **PHONE)
    await host.fill("#rivals", rival.player.name)
    await button(host, "Invite").click()
    await expect(rival.locator(".toast")).to_contain_text(re.compile("challenges you.*ACCEPT", re.S))
    await button(rival, "[ACCEPT]").click()
    await expect(rival.locator(".heading")).to_contain_text("19 chips")
    await browser.site.casino.wait(1000)

    watcher = await browser.player("/#/play/tictactoe")
    await button(watcher, "Join or watch").click()
    await watcher.locator("dialog .entry").click()
    await expect(watcher.locator(".stage")).to_contain_text(rival.player.name)
    await expect(watcher.locator(".hit:enabled")).to_have_count(0)
    await button(watcher, "Stop watching").click()
    await expect(button(watcher, "Open a table")).to_be_visible()

    await say(watcher, f"/watch {host.player.name}")
    await expect(button(watcher, "Stop watching")).to_be_visible()
    await browser.site.call("/commands", {"line": "/leave"}, host.token)
    await expect(watcher.locator(".status")).to_contain_text("wins")
    await browser.site.casino.wait(20_000)
    await expect(watcher.locator(".toasts")).to_contain_text(f"{rival.player.name} wins")


async def test_a_player_who_cannot_pay_is_shown_a_way_out(browser):
    page, ledger = await browser.player("/#/play/mines"), browser.site.house.ledger
    for asset, amount in list(page.player.balances.items()):
        ledger.transfer(page.player, Account.MINT, asset, amount, "test")
    browser.site.house.updates.show(page.player)
    for game, way in (("doubleornothing", "Prize shop"), ("snake", "Buy coins"), ("mines", "Daily bonus")):
        await page.evaluate("(id) => { location.hash = `#/play/${id}` }", game)
        await expect(button(page.locator(f"[data-game={game}] .broke"), way)).to_be_visible()
    await button(page.locator(".broke"), "Daily bonus").click()
    await expect(page.locator(".broke")).to_have_count(0)


async def test_a_refusal_has_a_button_for_the_way_on(browser):
    page = await browser.player("/#/play/mines")
    await button(page, "Bet").click()
    await expect(page.locator(".heading")).to_be_visible()
    await open_game(page, "limbo")
    await button(page, "Bet").click()
    await button(page.locator(".toast.bad"), "leave").click()
    await settle(page)
    assert place_of(page).round is None


async def test_a_round_that_can_be_kept_is_paused_without_a_warning(browser):
    page = await browser.player("/#/play/voltorbflip")
    for name in ("Insert 10 coins", "Pause", "Carry on"):
        await expect(page.locator(".toast, dialog")).to_have_count(0)
        await button(page.locator(".panel"), name).click()
    await expect(button(page, "Pause")).to_be_visible()
    await page.locator(".game-top a").click()
    await button(page, "Chat").click()
    await expect(page.get_by_role("log")).to_contain_text(re.compile("is paused.*is paused", re.S))


async def test_a_bet_can_be_picked_on_the_board_or_in_the_form(browser):
    page = await browser.player("/#/play/horserace")
    await page.fill("#stake", "12,5")
    await page.locator(".spots i").nth(2).click()
    await expect(page.get_by_role("radio").nth(2)).to_be_checked()
    await expect_accessible(page)
    await button(page, "Bet").click()
    await expect(page.locator(".heading")).to_contain_text("12.50")
    assert list(place_of(page).round.record.setup.options.values()) == ["3"]


async def test_the_heading_names_the_return_of_what_is_picked_or_being_played(browser):
    page = await browser.player("/#/play/baccarat")
    await expect(page.locator("[data-bet='player']")).to_be_visible()
    await expect(page.locator(".game-top .pill")).to_have_count(0)
    await page.click("[data-bet='player']")
    await expect(page.locator(".game-top .pill")).to_contain_text("98.76%")
    await say(page, "/baccarat 10 tie")
    await expect(page.locator(".game-top .pill")).to_contain_text("85.64%")


async def test_a_doubled_press_at_the_door_asks_for_one_guest(browser):
    page, asked = await browser.page(), []
    page.on("request", lambda request: request.url.endswith("/guests") and asked.append(request))
    await page.goto(browser.site.url)
    await page.get_by_label("Pick a name").fill("Hasty")
    await button(page, "Come in").evaluate("(button) => { button.click(); button.click(); }")
    await expect(page.get_by_role("heading", name="Welcome, Hasty")).to_be_visible()
    assert len(asked) == 1


@pytest.mark.parametrize(("address", "script"), [("event/cup", "views/event.js"), ("replay/1", "replay/element.js")])
async def test_a_page_whose_code_does_not_arrive_says_so(browser, address, script):
    page = await browser.page()
    await page.route(f"**/{script}*", lambda route: route.abort())
    await page.goto(f"{browser.site.url}/#/{address}")
    await expect(button(page, "Try again")).to_be_visible()
    assert script in browser.errors.pop()


async def test_a_link_signs_the_browser_in_and_leaves_the_address(browser):
    accounts, page = browser.site.house.accounts, await browser.page()
    code = browser.site.house.links.link_code(await accounts.for_minecraft("a-uuid", "Steve"))
    await page.goto(f"{browser.site.url}/#link={code}")
    await expect(page.get_by_role("heading", name="Welcome, Steve")).to_be_visible()
    assert "link" not in page.url


async def test_where_matches_need_a_table_in_the_hall_the_page_leads_to_one(browser):
    site, page = browser.site, await browser.player("/#/play/reversi")
    site.house.floor.put("t1", Placement(kind="table", game="reversi"))
    site.casino.write({"config.yml": site.settings | {"tables": {"only": True}}})
    await site.house.reload()
    await button(page, "Choose a table").click()
    await expect(page.locator("form.match, #rivals")).to_have_count(0)
    await page.locator("dialog .entry", has_text="Table t1").click()
    await page.press("#answer", "Enter")
    await expect(page.locator(".status")).to_contain_text("Waiting for players")
    site.house.floor.remove("t1")
    site.casino.write({"config.yml": site.settings})
    await site.house.reload()
