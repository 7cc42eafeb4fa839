"""The page on screens of every shape."""

import random

from playwright.async_api import expect

from tests.web.browser import PHONE, button, expect_tidy, in_one_loop

pytestmark = in_one_loop


async def start_playing(page, entry):
    """From the game's page, as a player would."""
    await page.evaluate("(id) => { location.hash = `#/play/${id}` }", entry.id)
    await expect(page.locator(f"[data-game='{entry.id}'] :is(.stage, .poster)")).to_be_visible()
    if entry.listing.seating == "match":
        await page.locator(".panel .buttons .button").first.click()
    elif entry.listing.stake != "offered" or entry.options:
        await page.locator(".panel .is-accent").first.click()
    await expect(page.locator(".start, .poster")).to_have_count(0)


async def test_every_game_opens_and_plays_on_a_phone(visitors):
    site, chance = visitors.site, random.Random(1)
    page = await visitors.player("/#/play/mines", **PHONE)
    for entry in site.house.catalogue.values():
        await start_playing(page, entry)
        if entry.listing.seating == "table":
            await page.locator("dialog .entry, dialog .answers button").first.click()
            await expect(page.locator(".heading")).to_be_visible()
        for _ in range(2):
            await site.casino.wait(1000)
            if (round := (await site.call("/me", token=page.token))[1]["round"])["offers"]:
                await site.call("/moves", {"round": round["id"], "move": chance.choice(round["offers"])}, page.token)
        assert round["game"] == entry.id
        await expect_tidy(page)
        await site.call("/commands", {"line": "/leave"}, page.token)


async def test_the_board_is_whole_and_large_on_a_tablet_and_on_a_phone_held_sideways(visitors):
    page = await visitors.player("/#/play/mines")
    await button(page, "Bet").click()
    await expect(page.locator("[data-move='reveal 0']")).to_be_enabled()
    for width, height in ((768, 1024), (740, 340), (640, 320)):
        await page.set_viewport_size({"width": width, "height": height})
        for part in (page.locator(".stage"), button(page, "Cash out")):
            await expect(part).to_be_in_viewport(ratio=0.99)
        assert (await page.locator(".stage").bounding_box())["width"] > 0.7 * min(width, height)
        await expect_tidy(page)


async def test_the_lobbys_pictures_keep_clear_of_its_greeting(visitors):
    page = await visitors.player()
    for width in (600, 880, 1120, 1400):
        await page.set_viewport_size({"width": width, "height": 720})
        words, picture = [await page.locator(part).first.bounding_box() for part in (".hero p", ".fan img")]
        assert words["x"] + words["width"] <= picture["x"], width
