"""Motion and sound on the page."""

import hashlib
import random
import re
from typing import get_args

import msgspec
import pytest
from playwright.async_api import expect

from croupier.core.motion import Ease, Key, Track
from croupier.house.money.proof import NotingChance
from tests.web.browser import (
    button,
    expect_accessible,
    in_one_loop,
    place_of,
    say,
)

pytestmark = in_one_loop
STAGE = "import('/static/js/scene/stage.js').then(({ stage }) => stage)"


async def test_a_flap_shows_before_the_server_has_heard_of_it(browser):
    page, held, servers = await browser.player("/#/play/mines", reduced_motion="no-preference"), [], []

    def hold_flaps(socket):
        servers.append(server := socket.connect_to_server())
        socket.on_message(lambda text: held.append(text) if '"flap"' in text else server.send(text))

    async def height_after(ms):
        await browser.site.casino.wait(ms)
        return await page.evaluate(
            """async (ms) => {
                const { stage } = await import("/static/js/scene/stage.js");
                window.time += ms;
                stage.paint();
                return stage.figures.get("bird").value("y", stage.clock.now());
            }""",
            ms,
        )

    await page.route_web_socket("**/live?format=2", hold_flaps)
    await page.add_init_script("window.time = 0; performance.now = () => window.time")
    await page.reload()
    await page.goto(f"{browser.site.url}/#/play/flappybird")
    await expect(page.locator(".panel .is-accent")).to_contain_text("Insert")
    await expect_accessible(page)
    await page.keyboard.press("Space")
    await expect(page.locator(".purse").last).to_contain_text("99")
    while place_of(page).round.play.state.phase == "countdown":
        await height_after(100)
    await browser.site.call("/commands", {"line": "/balance"}, page.token)
    await expect(page.locator(".toast")).to_be_visible()  # so the page has heard all that came before

    pressed = await height_after(100)
    await page.keyboard.press("Space")
    assert await height_after(100) < pressed
    assert await page.evaluate(f"{STAGE}.then((stage) => stage.figures.get('bird').guesses.has('y'))")
    servers[0].send(held[0])
    await say(page, "/balance")
    await expect(page.get_by_role("log")).to_contain_text(re.compile("99 coins.*99 coins", re.S))
    assert place_of(page).round.play.journal[-1].at_ms == msgspec.json.decode(held[0])["seen_ms"]
    settled = "(stage) => [stage.figures.get('bird').guesses.size, stage.figures.get('bird').errors.get('y')?.by ?? 0]"
    assert await page.evaluate(f"{STAGE}.then({settled})") == pytest.approx([0, 0], abs=0.5)


async def test_the_page_computes_motion_and_draws_as_the_server_does(browser):
    page, chance = await browser.player("/#/play/mines"), random.Random(1)
    tracks = [
        Track("x", (Key(100, 1), Key(400, 9, ease), Key(400, 4), Key(1000, 2, ease)), loop)
        for ease in get_args(Ease)
        for loop in (False, True)
    ]
    times = [0, 100, 400, 1000, *(chance.uniform(0, 3000) for _ in range(30))]
    script = """async ([tracks, times]) => {
        const { valueAt } = await import("/static/js/scene/motion.js");
        return JSON.parse(tracks).flatMap((track) => times.map((time) => valueAt(track, time)));
    }"""
    values = await page.evaluate(script, [msgspec.json.encode(tracks).decode(), times])
    assert values == pytest.approx([track.value_at(time) for track in tracks for time in times])

    fair = NotingChance(seed := chance.randbytes(32), "ünïcode" * 9)
    for n in [1, 2, 37, 2**31 + 1, 2**32, 2**32 + 1, 10**30] * 8:
        fair.below(n)
    proof = {"server_seed": seed.hex(), "seed_hash": hashlib.sha256(seed).hexdigest()}
    proof |= {"client_seed": fair.client_seed, "draws": [list(draw) for draw in fair.draws]}
    script = """async (proof) => {
        const { hashMatches, drawsMatch } = await import("/static/js/fair/check.js");
        return [hashMatches(proof), drawsMatch(proof)];
    }"""
    assert await page.evaluate(script, proof) == [True, True]
    assert await page.evaluate(script, proof | {"client_seed": "other"}) == [True, False]
    assert await page.evaluate(script, proof | {"server_seed": "00" * 32}) == [False, False]


async def test_sounds_follow_their_pitch_until_muted(browser):
    page = await browser.player("/#/play/mines")
    heard = """async (pitch) => {
        const { playSound } = await import("/static/js/sound/player.js");
        const tones = [], set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (value, at) {
            tones.push(value);
            return set.call(this, value, at);
        };
        playSound({ name: "block.note_block.flute", volume: 1, pitch });
        AudioParam.prototype.setValueAtTime = set;
        return tones.filter(Boolean);
    }"""
    assert [await page.evaluate(heard, pitch) for pitch in (1, 2)] == [[740], [1480]]
    await button(page, "Turn sound off").click()
    await page.reload()
    await expect(button(page, "Turn sound on")).to_be_visible()
    assert await page.evaluate(heard, 1) == []
