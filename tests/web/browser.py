"""The system's Chromium on a real site."""

import itertools
import re

import pytest
from playwright.async_api import expect

from tests.support.programs import need_package

PHONE = {"viewport": {"width": 360, "height": 720}}
GUEST_NUMBERS = itertools.count()
RAW_KEY = re.compile(r"\b[a-z][a-z-]+(?:\.[a-z][a-z-]+)+\b|\{[a-z_]*\}|undefined|NaN")
READABLE = """[document.body.innerText, ...[...document.querySelectorAll("[aria-label], [title]")]
    .flatMap((element) => [element.ariaLabel, element.title])].join("\\n")"""
# Frames in between, and pictures that are fetched ahead, only cost time.
THRIFT = """window.Image = class {};
    window.requestAnimationFrame = (draw) => setTimeout(draw, 500);
    window.cancelAnimationFrame = (frame) => clearTimeout(frame);"""
# A test presses faster than a player could mean to, so `pace` milliseconds are added between its presses.
PACE = """{ window.pace = 1000; window.isDoubled = false; let [added, value] = [0, 0];
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, (event) => {
        value = isDoubled ? value + 150 : performance.now() + (added = pace && added + pace);
        Object.defineProperty(event, "timeStamp", { value });
    }, true); }"""
# An answer comes after all that the house had sent before it.
SETTLED = """import("/static/js/session.js").then((session) => session.runUnasked("/nothing"))"""

in_one_loop = pytest.mark.asyncio(loop_scope="module")
expect.set_options(timeout=30_000)


class Browser:
    """Opens pages, and keeps whatever goes wrong in them."""

    def __init__(self, chromium, site):
        self.chromium, self.site, self.pages, self.errors = chromium, site, [], []

    async def page(self, viewport=None, reduced_motion="reduce"):
        page = await self.chromium.new_page()
        await page.emulate_media(reduced_motion=reduced_motion)
        await page.add_init_script(THRIFT + PACE)
        if viewport:
            await page.set_viewport_size(viewport)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.errors.append(f"{line.text} {line.location}"))
        self.pages.append(page)
        return page

    async def player(self, address="/", **options):
        """A new guest's page, with their `player` and `token` set on it."""
        page = await self.page(**options)
        page.token = await self.site.guest(f"Guest{next(GUEST_NUMBERS)}")
        page.player = await self.site.house.tokens.by_token(page.token)
        page.places = self.site.house.places
        await page.add_init_script(f"localStorage.setItem('croupier.token', '\"{page.token}\"')")
        await page.goto(self.site.url + address)
        await expect(page.locator(".purse.in-use")).to_be_visible()
        return page

    async def close(self):
        for page in self.pages:
            await page.evaluate("localStorage.clear()")
            await page.close()
        assert not self.errors, self.errors


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def place_of(page):
    return page.places.of(page.player)


async def say(page, line):
    if not await page.locator("#line").count():
        await button(page, "Chat").click()
    await page.fill("#line", line)
    await page.press("#line", "Enter")


async def settle(page):
    """Waits until the house has answered the page, and the page has drawn that."""
    await page.evaluate(SETTLED)


async def open_game(page, id):
    await page.evaluate("(id) => { location.hash = `#/play/${id}` }", id)
    await expect(page.locator(f"[data-game={id}] :is(.stage, .poster)")).to_be_attached()
    await settle(page)


async def expect_accessible(page):
    if not await page.evaluate("Boolean(window.axe)"):
        await page.evaluate((need_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    await page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    found = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in found["violations"]] == []


async def expect_tidy(page):
    """Nothing sticks out of the page, and no text is a raw key or an unfilled argument."""
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert RAW_KEY.findall(await page.evaluate(READABLE)) == [], page.url
