"""Makes a small home folder in this release's format, for later releases to open.

python tools/format_fixture.py tests/fixtures/format-1

Run it once for each new format, into a new folder. A fixture that has been released is never made again.
"""

import asyncio
import json
import sys
from pathlib import Path

import apsw

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.house import Casino

FILES = {
    "config.yml": "# The owner's own note.\nwager:\n  cooldown: 0s\n  fee-percent: 10\nmatches:\n  start-delay: 0s\n",
    "modules/mines/config.yml": "rtp: 90\n",
    "modules/keno/config.yml": "enabled: false\n",
    "arcade/config.yml": "pinball:\n  seel:\n    time: 45\n",
}


async def play(casino: Casino) -> None:
    ann, bob, cat, dan = [await casino.guest(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    await casino.house.accounts.for_minecraft("0f6e4d62-93d1-4b0a-8d0c-5a1b2c3d4e5f", "Eve")
    ann.make_admin()
    for line in ("/daily", "/fair lucky", "/limit 5000", "/croupier give Bob 50 welcome"):
        await ann.do(line)
    for line in ("/coinflip 100 heads", "/blackjack 50", "/liveroulette 20 red", "/slots 10"):
        await ann.do(line)
        await casino.wait(300_000)
    await bob.do("/arcade gacha basic")
    await bob.move("pull")
    await casino.wait(300_000)
    await bob.do("/tictactoe duel Cat 100")
    await cat.do("/tictactoe accept")
    await cat.do("/leave")
    await casino.wait(5000)

    for line in ("/arcade pinball seel", "/arcade voltorbflip"):
        await bob.do(line)
        await bob.move(bob.round.offers[0])
        await casino.wait(4000)
        await bob.do("/leave")
    await ann.do("/mines 100 3", key="sent-before")
    await ann.move(f"reveal {next(tile for tile in range(25) if tile not in ann.player.round.play.state.mines)}")
    await cat.do("/tictactoe create 100")
    await dan.do("/crash 100")


async def make(folder: Path) -> None:
    casino = await Casino(folder / "home", FILES).open()
    await play(casino)
    players = {
        guest.player.name: {
            "token": guest.token,
            "balances": guest.status.balances,
            "things": guest.status.things,
            "next_seed_hash": guest.status.next_seed_hash,
            "paused": sorted(guest.player.paused),
            "finished": [f"{row.round:x}" for row in await casino.house.history(guest.player)],
        }
        for guest in casino.guests
    }
    await casino.close()
    database = apsw.Connection(str(folder / "home" / "croupier.db"))
    database.execute("PRAGMA journal_mode = delete; PRAGMA page_size = 1024; VACUUM").fetchall()
    database.close()
    facts = {"now_ms": casino.clock.now(), "players": players}
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    asyncio.run(make(Path(sys.argv[1])))
