import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.support.programs import need
from tests.web.browser import Browser
from tests.web.site import Site


@pytest.fixture
async def open_site(tmp_path):
    opened = []

    async def open_one(**options):
        opened.append(await Site(tmp_path / f"site{len(opened)}", **options).open())
        return opened[-1]

    yield open_one
    for site in opened:
        await site.close()


@pytest.fixture
async def site(open_site):
    return await open_site()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    """One context with a warm cache and one renderer, drawing at half size, costs a fraction of the time."""
    program = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--process-per-site", "--enable-low-end-device-mode"]
        )
        yield await browser.new_context(
            viewport={"width": 1120, "height": 640}, device_scale_factor=0.5, locale="en-US"
        )


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_site(tmp_path_factory):
    site = await Site(tmp_path_factory.mktemp("site"), odds=["mines", "baccarat"]).open()
    yield site
    await site.close()


@pytest_asyncio.fixture(loop_scope="module")
async def browser(chromium, shared_site):
    browser = Browser(chromium, shared_site)
    yield browser
    await browser.close()
