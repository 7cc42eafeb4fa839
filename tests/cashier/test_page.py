import re

from playwright.async_api import expect

from tests.cashier.minecraft_server import MinecraftServer
from tests.support.cashier import linked_to
from tests.web.browser import Visitors, expect_accessible, expect_tidy, in_one_loop
from tests.web.site import Site


@in_one_loop
async def test_a_bedrock_player_signs_in_and_deposits_in_the_browser(chromium, tmp_path):
    server = await MinecraftServer().start()
    server.online.append(".Big_Steve")
    server.money[".Big_Steve"] = 500
    site = await Site(tmp_path, config={"cashier": linked_to(server)}).open()
    visitors = Visitors(chromium, site)
    page = await visitors.page()
    await page.goto(site.url)
    await page.get_by_label("Your name there").fill("Big Steve")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("The code that .Big_Steve")).to_be_focused()
    await expect_accessible(page)
    await page.keyboard.type(re.search(r"\d{4} \d{4}", server.whispers[0][1])[0] + "\n")
    await page.get_by_role("button", name="Cashier").click()
    await page.get_by_role("button", name="Deposit: chips").click()
    await page.locator("#answer").fill("120")
    await page.keyboard.press("Enter")
    await expect(page.locator(".purse.in-use")).to_contain_text("1,120")
    await expect_tidy(page)
    assert server.money[".Big_Steve"] == 380
    await visitors.close()
    await site.close()
    server.stop()
