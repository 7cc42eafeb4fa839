"""The terms of a match: free matches, quick play, names in a challenge, and buttons that are out of date."""

import pytest

from croupier.core.refusal import Refusal


@pytest.fixture
async def three(casino):
    return [await casino.guest(name) for name in ("Ann", "Bob", "Cara")]


def plain(guest, words):
    return guest.casino.house.config.texts.plain(words)


def button(guest, label):
    screen = guest.player.screen()
    return next(each.command for each in (*screen.entries, *screen.actions) if label in plain(guest, each.label))


def terms_of(guest):
    return guest.place.table.terms


@pytest.mark.parametrize("stake", ["0", "free", "FREE", "0.00"])
async def test_a_free_match_moves_no_money_and_is_recorded(casino, three, stake):
    ann, bob, _ = three
    await ann.do(f"/ttt duel Bob {stake}")
    await bob.do("/ttt accept")
    await casino.wait(1000)
    await bob.do("/leave")
    assert (ann.chips, bob.chips, ann.heard("you won.")) == (1000, 1000, True)
    assert (ann.player.records["tictactoe"].wins, bob.player.records["tictactoe"].losses) == (1, 1)
    assert (await casino.house.proofs.proof(ann.player, ann.round.id))["seats"][0]["paid"] == "0"


async def test_an_owner_can_allow_only_free_matches_or_only_staked_ones(open_casino):
    staked = await (await open_casino({"config.yml": {"wager": {"free-matches": False}}})).guest("Ann")
    assert await staked.refusal("/ttt create free") == "no-free-matches"
    await staked.do("/ttt quick")
    assert "free" not in [each.id for each in staked.player.screen().entries]
    free = await (await open_casino({"config.yml": {"wager": {"staked-matches": False}}})).guest("Ann")
    assert await free.refusal("/ttt create 10") == "no-staked-matches"
    await free.do("/ttt create")
    assert terms_of(free).stake == 0


async def test_the_dialogs_name_the_fee_and_lead_to_a_clock_and_a_free_match(three):
    ann = three[0]
    await ann.do("/chess create")
    assert "The house keeps 5% of the pot." in [plain(ann, line) for line in ann.player.screen().body]
    for label in ("Add a clock", "10+5", "Clock 10+5", "3+2", "Play for free"):
        await ann.do(button(ann, label))
    assert terms_of(ann)[1:] == (0, 2, {"clock": "3+2"})


async def test_the_lobby_asks_for_the_level_and_the_seats_of_practice(three):
    ann = three[0]
    await ann.do("/liarsdice")
    for label in ("Practise", "Easy", "3 players"):
        await ann.do(button(ann, label))
    assert terms_of(ann)[1:] == (0, 3, {"level": "easy"})


async def test_quick_play_joins_only_a_table_that_fits(casino, three):
    ann, bob, cara = three
    dan = await casino.guest("Dan")
    await ann.do("/chess quick 50 clock:5+3")
    await bob.do("/chess quick")
    assert (bob.place.table.host, bob.chips) == (bob.player, 1000)
    await cara.do("/chess quick 50 clock:none")
    assert cara.place.table.host is cara.player
    await dan.do("/chess quick 50 clock:5+3")
    assert (dan.place.table, dan.chips) == (ann.place.table, 950)


@pytest.mark.parametrize(
    ("line", "rivals", "stake"),
    [
        ("Bob 1k", ["Bob"], 1000),
        ("1k 10", ["1k"], 10),
        ("Bob 1k 10", ["Bob", "1k"], 10),
        ("Bob, Cara 10", ["Bob", "Cara"], 10),
        ("Bob,Cara 1,000", ["Bob", "Cara"], 1000),
        ("Bob , Cara chips 10", ["Bob", "Cara"], 10),
        ("Bob, 1k = free", ["Bob", "1k"], 0),
    ],
)
async def test_names_are_told_from_the_stake(casino, three, line, rivals, stake):
    await casino.guest("1k")
    await three[0].do(f"/liarsdice duel {line}")
    match = three[0].place.table
    assert ([each.name for each in match.invited], match.stake) == (rivals, 100 * stake)


async def test_several_rivals_are_picked_from_a_list(casino, three):
    ann = three[0]
    await casino.guest("Dan")
    await ann.do("/liarsdice duel = 20")
    for label in ("Cara", "Bob", "Challenge Cara, Bob"):
        await ann.do(button(ann, label))
    assert ([each.name for each in ann.place.table.invited], ann.chips) == (["Cara", "Bob"], 980)


@pytest.mark.parametrize("opening", ["duel Bob", "create"])
@pytest.mark.parametrize("changed", ["1000", "10 clock:1+0", "free"])
async def test_a_button_spends_only_on_the_terms_beside_it(three, opening, changed):
    ann, bob, _ = three
    await ann.do(f"/chess {opening} 10")
    await bob.do("/chess")
    first = bob.player.screen().entries[0].command
    await ann.do("/chess cancel")
    await ann.do(f"/chess {opening} {changed}")
    assert (await bob.refusal(first), bob.chips) == ("terms-changed", 1000)
    await ann.do("/chess cancel")
    await ann.do(f"/chess {opening} 10")
    await bob.do(first)
    assert bob.chips == 990


async def test_a_decline_starts_a_pause_and_a_mute_stops_challenges(casino, three):
    ann, bob, _ = three
    await ann.do("/ttt duel Bob 10")
    await bob.do("/ttt deny")
    assert await ann.refusal("/rps duel Bob 10") == "just-declined"
    await casino.wait(30_000)
    casino.house.sanctions.impose(ann.player, "muted", "spam")
    assert await ann.refusal("/ttt duel Bob 10") == "muted"
    casino.house.sanctions.lift(ann.player, "muted")
    await ann.do("/ttt duel Bob 10")


async def test_a_declined_rematch_can_be_asked_for_once_more(casino, three):
    ann, bob, _ = three
    await ann.do("/reversi duel Bob 100 clock:5+3")
    await bob.do("/reversi accept")
    await casino.wait(1000)
    await bob.do("/leave")
    for _ in range(2):
        await ann.do("/reversi rematch")
        assert terms_of(ann)[1:] == (10_000, 2, {"clock": "5+3"})
        await bob.do("/reversi deny")
    assert await ann.refusal("/reversi rematch") == "just-declined"


async def test_what_a_win_pays_is_what_is_shown(casino, three):
    ann, bob, cara = three
    await ann.do("/liarsdice duel Bob Cara 50")
    await bob.do("/liarsdice accept")
    assert plain(ann, ann.round.scene.panel.facts[1].value) == "95 chips to 142.50 chips"
    assert cara.heard("The house keeps 5% of the pot.")
    await ann.do("/liarsdice start")
    await casino.wait(1000)
    assert plain(ann, ann.round.heading) == "A win pays 95 chips"
    await bob.do("/leave")
    assert ann.chips == 950 + 95


async def test_partners_are_shown_their_own_share(three):
    await three[0].do("/truco create 100 seats:4")
    assert plain(three[0], three[0].round.scene.panel.facts[1].value) == "190 chips"


async def test_a_stake_is_read_in_the_players_language_at_every_command(three):
    ann, bob, cara = three
    for guest in three:
        await guest.do("/language es")
    await ann.do("/ttt create 12,5")
    assert await bob.refusal("/ttt join Ann 12,6") == "terms-changed"
    await bob.do("/ttt join Ann 12,5")
    await cara.do("/ttt create 0,00")
    assert (bob.place.table, terms_of(bob).stake, terms_of(cara).stake) == (ann.place.table, 1250, 0)


async def test_the_house_can_arrange_a_match_and_learn_who_won(casino, three):
    (ann, bob, cara), house, opened = three, casino.house, []
    chess = house.catalogue["chess"]
    house.match_opening.arrange(chess, [ann.player, bob.player], {"clock": "3+2"}, opened.append)
    with pytest.raises(Refusal):
        house.match_opening.arrange(chess, [cara.player, bob.player], {}, opened.append)
    await casino.settle()
    await ann.move("resign")
    await casino.wait(100)
    [round] = (match.round for match in opened)
    won = [player for seat, player in enumerate(round.players) if house.matches.result(round, seat) == "win"]
    assert (won, ann.chips, cara.place.table) == ([bob.player], 1000, None)
    assert await ann.refusal("/chess rematch") == "nothing-to-repeat"


async def test_a_rematch_takes_the_oldest_of_the_rivals_invitations(casino, three):
    ann, bob, cara = three
    await ann.do("/liarsdice duel Bob Cara 10")
    for guest in (bob, cara):
        await guest.do("/liarsdice accept")
    await casino.wait(3_600_000)
    for host in (ann, bob):
        await host.do("/liarsdice duel Cara 10")
    await cara.do("/liarsdice rematch")
    assert cara.place.table.host is ann.player
