import re

import pytest
from playwright.async_api import expect

from croupier.core.refusal import Refusal
from croupier.core.text.texts import Marks
from croupier.core.words import Say
from croupier.house.base.amounts import from_field, read_amount
from croupier.web.api_context import accepted_languages
from tests.support.house import Guest
from tests.web.browser import PHONE, Browser, button, expect_tidy, in_one_loop
from tests.web.site import Site, ask

ENGLISH, SPANISH, RUSSIAN = Marks(), Marks(".", ","), Marks("\u00a0", ",")
CYRILLIC = re.compile("[а-я]")
LINES_IN_EACH = """(cells) => cells.map((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
})"""


@pytest.mark.parametrize(
    ("typed", "marks", "amount"),
    [
        ("10,50", RUSSIAN, 1050),
        ("1\u00a0500", ENGLISH, 150000),
        ("1\u202f500,25", RUSSIAN, 150025),
        ("1.234,50", SPANISH, 123450),
        ("1.234", SPANISH, 123400),
        ("2,5k", SPANISH, 250000),
        ("1,500", RUSSIAN, 150000),
        ("1.500", SPANISH, 150),
    ],
)
def test_an_amount_is_read_as_the_language_prints_it_unless_it_already_had_a_meaning(typed, marks, amount):
    assert read_amount(typed, 2, marks=marks) == amount


@pytest.mark.parametrize(
    ("typed", "marks", "code"),
    [
        ("10,50", ENGLISH, "unclear-comma"),
        ("1,2,3", RUSSIAN, "unclear-comma"),
        ("1\u00a050", RUSSIAN, "not-a-number"),
        ("0,001", RUSSIAN, "too-many-decimals"),
        ("9 999 999 999 999 999", RUSSIAN, "too-large"),
        (f"1.000,{'0' * 40}7", SPANISH, "not-a-number"),
    ],
)
def test_an_unclear_amount_is_refused_with_its_cause(typed, marks, code):
    with pytest.raises(Refusal) as refused:
        read_amount(typed, 2, marks=marks)
    assert refused.value.code == code


def test_a_field_takes_the_languages_own_grouping():
    assert [from_field(typed, SPANISH) for typed in ("1.000", "1 000", "1.50", "all")] == [
        "1000",
        "1000",
        "1.50",
        "all",
    ]


def test_the_browsers_languages_are_taken_by_weight():
    assert accepted_languages("de;q=0.2, ru-RU,en;q=0, ko;q=0.9,*;q=0.1") == ["ru-RU", "ko", "de"]


async def test_an_answer_follows_the_browser_until_the_player_chooses(site):
    token = await site.guest("Ann")

    async def language(header):
        return (await site.call("/site", token=token, Accept_Language=header))[1]["language"]

    assert [await language(header) for header in ("de, ru-RU;q=0.8", "de", "*", "es_MX")] == ["ru", "en", "en", "es"]
    await site.call("/commands", {"line": "/language 한국어"}, token)
    assert await language("ru") == "ko"
    _, refused = await site.call("/commands", {"line": "/language xx"}, token)
    assert refused["error"]["code"] == "unknown-language"
    await site.call("/commands", {"line": "/language auto"}, token)
    assert await language("ru") == "ru"
    _, refused = await site.call("/me", Accept_Language="ru")
    assert CYRILLIC.search(refused["error"]["message"])


async def test_two_players_read_one_table_in_two_languages(site):
    (ann, _), (bob, _) = [await site.connect(await site.guest(name)) for name in ("Ann", "Bob")]
    await ask(bob, "1", line="/language ru")
    await ask(ann, "2", line="/ttt duel Bob 1000")
    while not (invited := (await bob.receive_json())["messages"]):
        pass
    assert "1\u00a0000" in " ".join(invited) and CYRILLIC.search(invited[0])
    await ask(bob, "3", line="/ttt accept")
    english, russian = [(await ask(socket, "4", line="/close"))["round"]["heading"] for socket in (ann, bob)]
    assert english.isascii() and re.search(r"\d,\d{3}", english)
    assert CYRILLIC.search(russian) and re.search(r"\d\u00a0\d{3}", russian)


async def test_a_space_groups_digits_in_a_command_that_takes_only_an_amount(site):
    token = await site.guest("Ann")
    _, status = await site.call("/commands", {"line": "/limit 1 500"}, token, Accept_Language="ru")
    assert "1\u00a0500" in status["messages"][0]
    _, status = await site.call("/commands", {"line": "/mines 10,50 3"}, token, Accept_Language="ru")
    assert status["round"]["staked"] == "10.50"


async def test_an_owner_adds_a_language_and_a_fault_in_it_is_only_a_warning(open_casino):
    files = {"lang/de/messages.yml": {"language": {"set": "Sprache: {language}", "title": "[sound:"}}}
    casino = await open_casino(files)
    assert [problem.file for problem in casino.house.config.loaded.warnings] == ["lang/de/messages.yml"]
    ann = await casino.guest("Ann")
    await ann.do("/language de")
    assert ann.heard("Sprache: Deutsch")


async def in_spanish(browser, address):
    page = await browser.player(address, **PHONE)
    await browser.site.call("/commands", {"line": "/language es"}, page.token)
    await page.reload()
    await expect(page.locator("html")).to_have_attribute("lang", "es")
    return page


@in_one_loop
async def test_half_a_stake_is_never_written_so_that_it_reads_as_thousands(chromium, tmp_path):
    site = await Site(tmp_path, config={"currencies": {"chips": {"decimals": 3, "start": 50_000}}}).open()
    browser = Browser(chromium, site)
    try:
        page = await in_spanish(browser, "/#/play/mines")
        await page.fill("#stake", "24,25")
        await button(page, "½").click()
        await page.click("#bet")
        await expect(page.locator(".heading")).to_contain_text("12,125")
        assert page.player.balance("chips") == 50_000_000 - 12_125
    finally:
        await browser.close()
        await site.close()


@in_one_loop
async def test_a_spanish_phone_gets_a_decimal_comma_whole_headings_and_a_verdict_in_view(browser):
    page = await in_spanish(browser, "/#/play/limbo")
    await page.fill("#stake", "25")
    await button(page, "½").click()
    await expect(page.locator("#stake")).to_have_value("12,50")
    await (await Guest(browser.site.casino, page.token).connect()).do("/limbo 985.10 100")
    await browser.site.casino.wait(6000)
    await button(page, "Últimas rondas").click()
    await expect(page.locator(".about td").first).to_be_visible()
    assert set(await page.locator(".about th:visible").evaluate_all(LINES_IN_EACH)) == {1}
    await expect_tidy(page)
    await page.get_by_role("link", name="Repetición").click()
    await button(page, "Verificar").dispatch_event("click")
    await expect(page.locator(".replay-side [role=status]")).to_be_in_viewport(ratio=0.99)


@in_one_loop
async def test_the_page_follows_a_change_of_language_and_still_fits_a_phone(browser):
    site, page = browser.site, await browser.player("/#/play/tictactoe", **PHONE)
    for language in ("ru", "ko", "en"):
        await site.call("/commands", {"line": f"/language {language}"}, page.token)
        await expect(page.locator("html")).to_have_attribute("lang", language)
        await expect(page.locator("h1")).to_have_text(
            site.house.config.languages.texts(language).plain(Say("tictactoe.name"))
        )
        assert bool(re.search("[A-Za-z]", await page.inner_text(".panel"))) == (language == "en")
        await expect_tidy(page)


@in_one_loop
async def test_two_browsers_read_one_match_in_two_languages(browser):
    ann, bob = await browser.player(), await browser.player()
    await browser.site.call("/commands", {"line": "/language ru"}, bob.token)
    await browser.site.call("/commands", {"line": f"/ttt duel {bob.player.name} 1000"}, ann.token)
    await browser.site.call("/commands", {"line": "/ttt accept"}, bob.token)
    await expect(ann.locator("h1")).to_have_text("Tic-tac-toe")
    await expect(bob.locator("h1")).to_have_text("Крестики-нолики")
    await expect(ann.locator("main")).to_contain_text(re.compile(r"\d,\d00"))
    await expect(bob.locator("main")).to_contain_text(re.compile(r"\d\s\d00"))
