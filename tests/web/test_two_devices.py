import pytest_asyncio
from playwright.async_api import expect

from tests.web.browser import PHONE, Browser, button, expect_accessible, expect_tidy, in_one_loop

pytestmark = in_one_loop
PASSWORD = "correct horse"


@pytest_asyncio.fixture(loop_scope="module")
async def phone(chromium, shared_site):
    """A second device, with storage of its own."""
    context = await chromium.browser.new_context(**PHONE, device_scale_factor=0.5, locale="en-US")
    device = Browser(context, shared_site)
    yield await device.page()
    await context.close()
    assert not [error for error in device.errors if "Failed to load resource" not in error]


async def play_a_round(site, token):
    round = (await site.call("/commands", {"line": "/mines 10 3"}, token))[1]["round"]["id"]
    await site.call("/moves", {"round": round, "move": "reveal 0"}, token)
    await site.call("/commands", {"line": "/leave"}, token)
    return round


async def test_a_guest_sets_a_password_signs_in_on_a_phone_and_is_signed_out_there(browser, phone):
    desk = await browser.player()
    await expect(desk.locator(".password-offer")).to_have_count(0)
    await play_a_round(browser.site, desk.token)
    await desk.get_by_role("link", name="Lobby").first.click()
    await desk.locator(".password-offer").get_by_role("link", name="Set a password").click()
    await desk.locator("[autocomplete=new-password]").fill(PASSWORD)
    await button(desk, "Set a password").click()
    await expect(button(desk, "Change the password")).to_be_visible()
    await expect_accessible(desk)

    await phone.goto(browser.site.url)
    await phone.get_by_label("Pick a name").fill(desk.player.name)
    await button(phone, "Come in").click()
    await expect(phone.get_by_role("alert")).to_contain_text("is taken")
    await button(phone, "I have an account").click()
    await phone.get_by_label("Password").fill(PASSWORD)
    await button(phone, "Sign in").click()
    await expect(phone.locator(".purse.in-use b")).to_have_text(await desk.locator(".purse.in-use b").inner_text())
    await phone.goto(f"{browser.site.url}/#/account")
    await expect(button(phone, "End")).to_be_visible()
    await expect_tidy(phone)

    await desk.reload()
    await button(desk, "End").click()
    await expect(phone.get_by_role("alert")).to_have_text("You have been signed out on this device.")
    await expect(button(phone, "Sign in")).to_be_visible()


async def test_a_link_asks_before_it_replaces_a_guest_and_loses_neither(browser, phone):
    desk = await browser.player("/#/account")
    await button(desk, "Show a QR code").click()
    link, name = await desk.locator(".copy-field input").input_value(), desk.player.name
    await phone.goto(browser.site.url)
    await phone.get_by_label("Pick a name").fill("Held")
    await button(phone, "Come in").click()
    await expect(phone.get_by_role("heading", name="Welcome, Held")).to_be_visible()
    for answer, greeted in (("Stay as Held", "Held"), (f"Continue as {name}", name)):
        await phone.goto(link)
        await button(phone, answer).click()
        await expect(phone.get_by_role("heading", name=f"Welcome, {greeted}")).to_be_visible()
    await phone.goto(f"{browser.site.url}/#/account")
    await button(phone, "Continue as Held").click()
    await expect(phone.get_by_role("heading", name="Welcome, Held")).to_be_visible()


async def test_a_replay_steps_verifies_and_opens_for_a_visitor_once_shared(browser, phone):
    desk = await browser.player()
    round = await play_a_round(browser.site, desk.token)
    await button(desk, "History").click()
    await desk.get_by_role("link", name="Replay").click()
    await expect(button(desk, "Play")).to_be_visible()  # it has played to its end
    last = await desk.locator(".replay-status").inner_text()
    await button(desk, "Step back").click()
    await expect(desk.locator(".replay-status")).not_to_have_text(last)
    await button(desk, "Verify").click()
    await expect(desk.locator(".replay")).to_contain_text("replayed the moves to the same result")
    await button(desk, "Share").click()
    await expect(desk.locator(".copy-field input")).to_have_value(f"{browser.site.url}/#/replay/{round}")
    await expect_accessible(desk)
    await phone.goto(f"{browser.site.url}/#/replay/{round}")
    await expect(phone.locator(".replay")).to_contain_text("As watchers saw it")
    await expect_tidy(phone)


async def test_a_name_in_the_lobby_opens_a_profile(browser):
    other = await browser.site.casino.guest("Neighbour")
    await play_a_round(browser.site, other.token)
    page = await browser.player(**PHONE)
    await page.get_by_role("link", name="Neighbour").click()
    await expect(page.locator(".profile")).to_contain_text("Mines")
    await button(page, "Challenge").click()
    await expect(page.get_by_role("dialog", name="Challenge Neighbour")).to_be_visible()
    await button(page, "Close").click()
    await page.goto(f"{browser.site.url}/#/profile/{page.player.name}")
    await page.get_by_role("switch", name="Hide my profile").click()
    await expect(page.get_by_role("switch", name="Hide my profile")).to_be_checked()
    await expect_tidy(page)
    await expect_accessible(page)
