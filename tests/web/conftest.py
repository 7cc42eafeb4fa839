import pytest

from tests.web.browser import chromium, shared_site, visitors  # noqa: F401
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
