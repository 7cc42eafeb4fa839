"""The money contract, the journal, selections and the clock."""

from fractions import Fraction

import msgspec
import pytest

from croupier.core import snapshot
from croupier.core.durations import DAY_MS, HOUR_MS
from croupier.core.game import Offer, Pot, Prize, Stake, Times
from croupier.house.money.proof import Mismatch, verify
from croupier.house.money.record import RoundRecord, SeatRecord, awards
from croupier.house.rounds.storage import MOVES_IN_A_PAGE
from tests.support.house import Casino


async def duel(casino, game="ttt"):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    await ann.do(f"/{game} duel Bob 100")
    await bob.do(f"/{game} accept")
    return ann, bob


async def verified(casino, guest, change=lambda proof: None):
    proof = await casino.house.proofs.proof(guest.player, guest.round.id)
    change(proof)
    return verify(msgspec.json.encode(proof), casino.house.catalogue.listings)


def bytes_written(casino, monkeypatch):
    """A list that gains the size of each commit."""
    sizes, commit = [], casino.database.commit

    async def measured(writes):
        sizes.append(sum(len(repr(row)) for _, rows in writes for row in rows))
        await commit(writes)

    monkeypatch.setattr(casino.database, "commit", measured)
    return sizes


# One pot


def match_record(*keeps_fee):
    seats = [SeatRecord(1, "", {"main": 101}, keeps_fee=keeps) for keeps in keeps_fee]
    return RoundRecord(1, "", 1, "", "chips", 0, b"", seats, fee_percent=Fraction(5))


def test_a_pot_is_split_by_its_shares_and_odd_units_go_to_the_lowest_seats():
    paid = {award.seat: award.amount for award in awards(match_record(False, False, False), Pot((2, 0), (4, 1)))}
    assert paid == {0: 58, 2: 230}  # 303, less a fee of 15


@pytest.mark.parametrize("shares", [(1, 1, 1), (5, 3, 1), (1, 97, 2)])
def test_seats_that_keep_the_fee_never_take_more_than_the_pot(shares):
    for keeps in ((True, True, True), (False, True, True), (True, False, True)):
        assert 288 <= sum(award.amount for award in awards(match_record(*keeps), Pot((0, 1, 2), shares))) <= 303


@pytest.mark.parametrize(
    "payouts",
    [
        [Pot((0,)), Pot((1,))],
        [Pot((0,)), Times(1, Fraction(1))],
        [Times(0, Fraction(3))],
        [Prize(0, 1, "item minecraft:diamond")],
        [Pot((-1,))],
        [Pot((2,))],
        [Pot((0, 0))],
        [Pot((0, 1), (1,))],
        [Pot((0, 1), (2, -1))],
    ],
)
async def test_a_match_that_would_draw_on_the_house_or_pay_no_seat_is_refunded(casino, monkeypatch, payouts):
    ann, bob = await duel(casino)
    game = ann.place.round.entry.game
    monkeypatch.setattr(game, "payouts", lambda state: payouts if game.over(state) else ())
    await bob.do("/leave")
    assert (ann.chips, bob.chips, ann.place.last.record.ending) == (1000, 1000, "void")


async def test_a_match_that_is_voided_after_paying_its_pot_takes_nothing_from_the_house(casino, monkeypatch):
    ann, bob = await duel(casino)
    round = ann.place.round
    monkeypatch.setattr(round.entry.game, "payouts", lambda state: [Pot((0,))])
    mover = ann if ann.round.offers else bob
    await mover.move(mover.round.offers[0])
    casino.house.runner.void(round, "cancelled")
    await casino.settle()
    assert (ann.chips, bob.chips) == (1090, 910)


async def test_a_round_that_is_shown_as_over_has_its_final_figures(casino):
    ann, bob = await duel(casino)
    first, second = (ann, bob) if ann.round.offers else (bob, ann)
    for guest, cell in ((first, 0), (second, 3), (first, 1), (second, 4), (first, 2)):
        await casino.wait(1000)
        await guest.move(next(move for move in guest.round.offers if move.endswith(f" {cell}")))
    await first.do("/leave")
    await casino.wait(2000)
    assert {status.round.paid for status in first.statuses if status.round and status.round.over} == {"190.00"}


# Lost connections


@pytest.mark.parametrize(
    ("gap_ms", "returns", "ending"),
    [(0, False, (1000, 1000)), (5000, False, (1000, 1000)), (5001, False, (900, 1090)), (4000, True, (900, 1090))],
)
async def test_a_match_is_refunded_only_if_everyone_is_lost_together_for_good(casino, gap_ms, returns, ending):
    ann, bob = await duel(casino, "reversi")
    await ann.disconnect()
    await casino.wait(gap_ms)
    await bob.disconnect()
    await casino.wait(29_000)
    if returns:
        await bob.connect()
    await casino.wait(10_000)
    assert (ann.player.balance("chips") // 100, bob.player.balance("chips") // 100) == ending


# Proofs


@pytest.mark.parametrize("stake", ["10", "10.01", "333.33"])
async def test_a_round_that_adds_to_its_main_stake_verifies(casino, monkeypatch, stake):
    mines = type(casino.house.catalogue["mines"].game)
    offers = mines.offers
    half = Stake(of_main=Fraction(1, 2))
    monkeypatch.setattr(mines, "offers", lambda game, view: [Offer(each.move, half) for each in offers(game, view)])
    ann = await casino.guest("Ann")
    await ann.do(f"/mines {stake} 3")
    await ann.move(f"reveal {next(tile for tile in range(25) if tile not in ann.place.round.play.state.mines)}")
    await ann.move("cashout")
    await casino.wait(5000)
    assert float(ann.round.staked) > 2.2 * float(stake)
    assert (await verified(casino, ann)).seats[0].paid == ann.round.paid.replace(".", "")
    with pytest.raises(Mismatch, match=r"otherwise|do not follow"):
        await verified(casino, ann, lambda proof: proof["seats"][0]["stakes"].update(main="99999"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda proof: proof.update(decimals=10**9), "decimals"),
        (lambda proof: proof["setup"]["options"].update(target="1e999999999"), "no number"),
        (lambda proof: proof["setup"].update(facts={"worth": "-1.5E+999999999"}), "no number"),
        (lambda proof: proof["setup"].update(seats=10**9), "seats"),
        (lambda proof: proof["moves"].append([0, 0, 'join {"target": "1e999999999"}']), "no number"),
        (lambda proof: proof["seats"][0]["stakes"].update(main="9" * 400), "out of range"),
    ],
)
async def test_a_proof_with_numbers_that_no_round_has_is_refused_before_it_is_replayed(casino, change, cause):
    ann = await casino.guest("Ann")
    await ann.do("/crash 10 1.5")
    await casino.wait(60_000)
    await verified(casino, ann)
    with pytest.raises(Mismatch, match=cause):
        await verified(casino, ann, change)


# Selections and the journal


@pytest.mark.parametrize(
    ("line", "moves"), [("/keno 10", ("pick 12", "pick 12")), ("/arcade roulette", ("point 1", "point 0"))]
)
async def test_selecting_writes_nothing(casino, monkeypatch, line, moves):
    ann = await casino.guest("Ann")
    await ann.do(line)
    sizes, scene = bytes_written(casino, monkeypatch), ann.round.scene
    await ann.move(moves[0], key="first")
    assert ann.round.scene != scene
    for number in range(1, 200):
        await ann.move(moves[number % 2], key=f"key {number}")
    assert not sizes


async def test_only_the_net_selection_is_journalled_and_the_round_verifies(casino):
    ann = await casino.guest("Ann")
    await ann.do("/keno 10")
    for move in ("pick 5", "pick 12", "pick 5", "clear", "pick 7", "pick 12", "pick 30", "pick 30", "draw"):
        await ann.move(move)
    await casino.wait(20_000)
    assert [entry.move for entry in (await verified(casino, ann)).moves] == ["pick 7", "pick 12", "draw"]


async def test_a_selection_keeps_a_round_from_idling_and_is_played_once_it_does(casino):
    ann = await casino.guest("Ann")
    await ann.do("/keno 10")
    idle_ms = ann.place.round.entry.game.idle_ms()
    await casino.wait(idle_ms - 1000)
    await ann.move("pick 3")
    await casino.wait(idle_ms - 1000)
    assert "draw" in ann.round.offers
    await casino.wait(20_000)
    assert (await verified(casino, ann)).state["picks"] == [3]


async def test_a_piece_that_is_picked_up_is_its_holders_alone_and_drops_with_the_turn(casino):
    ann, bob = await duel(casino, "checkers")
    mover, other = (ann, bob) if ann.round.offers else (bob, ann)
    seen, pick = len(other.statuses), next(move for move in mover.round.offers if move.startswith("pick"))
    await mover.move(pick)
    assert pick not in mover.round.offers and len(other.statuses) == seen
    await casino.wait(31_000)
    play = mover.place.round.play
    assert play.state_for(mover.round.seat) is play.state and not play.journal


async def test_a_move_costs_the_same_however_long_its_round_and_a_restart_keeps_every_move(casino, monkeypatch):
    ann = await casino.guest("Ann")
    await ann.do("/keno 10")
    sizes = bytes_written(casino, monkeypatch)
    for _ in range(10 * MOVES_IN_A_PAGE + 5):
        await ann.move("random")
    assert max(sizes[-2 * MOVES_IN_A_PAGE :]) < 1.2 * max(sizes[: 2 * MOVES_IN_A_PAGE])
    await casino.restart()
    await ann.move("draw")
    await casino.wait(20_000)
    assert len((await verified(casino, ann)).moves) == 10 * MOVES_IN_A_PAGE + 6
    assert not await casino.database.query("SELECT * FROM journal")


async def test_a_screen_that_was_only_clicked_through_keeps_no_moves(casino):
    ann = await casino.guest("Ann")
    await ann.do("/arcade derby")
    for _ in range(3 * MOVES_IN_A_PAGE):
        await ann.move(
            next(each.move for each in ann.place.round.play.offers(0) if not each.stake and not each.selects)
        )
    await ann.do("/leave")
    [(data,)] = await casino.database.query("SELECT record FROM rounds")
    assert snapshot.load(data, RoundRecord).journal == []


# Slips


async def test_again_places_the_same_slip_and_checks_it_anew(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 20")
    await ann.do("/leave")
    await casino.restart()
    await ann.do("/again")
    assert (ann.round.staked, ann.place.round.record.setup.options) == ("100.00", {"mines": "20"})
    await ann.do("/leave")
    casino.write({"modules/mines/config.yml": {"max-mines": 10}})
    await casino.house.reload()
    assert await ann.refusal("/again") == "out-of-range"
    casino.write({"config.yml": {"wager": {"maximum": 50}}})
    await casino.house.reload()
    assert (await ann.refusal("/again"), ann.chips) == ("above-maximum", 1000)


async def test_a_doubled_bet_changes_no_equal_bet(casino):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    while not ann.round or "double" not in ann.round.offers:
        await ann.do("/blackjack 10")
        await casino.wait(10_000)
        if "double" not in ann.round.offers:
            await ann.do("/leave")
    await ann.move("double")
    await bob.do("/blackjack 10")
    assert (ann.round.staked, bob.round.staked) == ("20.00", "10.00")


async def test_a_bet_that_is_typed_again_is_checked_against_the_reloaded_rules(casino):
    ann = await casino.guest("Ann")
    await ann.do("/mines 100 20")
    await ann.do("/leave")
    casino.write({"modules/mines/config.yml": {"max-mines": 10}})
    await casino.house.reload()
    assert await ann.refusal("/mines 100 20") == "out-of-range"


async def test_the_wallet_that_is_shown_follows_a_new_currency(casino):
    ann = await casino.guest("Ann")
    currencies = {"chips": {"decimals": 2}, "coins": {"decimals": 0}, "gems": {"decimals": 1, "start": 0}}
    casino.write({"config.yml": {"currencies": currencies}})
    await casino.house.reload()
    await ann.do("/close")
    assert ann.status.balances["gems"] == "0.0"


# The host's clock


@pytest.mark.parametrize("restarts", [False, True])
async def test_no_wait_outgrows_its_setting_when_the_clock_is_set_back(casino, restarts):
    ann, bob = await casino.guest("Ann"), await casino.guest("Bob")
    for line in ("/daily", "/timeout 1h confirm", "/limit 50", "/limit off"):
        await ann.do(line)
    casino.house.sanctions.impose(bob.player, "muted", "spam", HOUR_MS)
    casino.clock.correction_ms -= 30 * DAY_MS
    if restarts:
        await casino.restart()
    assert await ann.refusal("/daily") == "daily-claimed" and "20 h" in ann.refusal_text
    assert (await ann.refusal("/mines 10 3"), await bob.refusal("hello")) == ("timed-out", "muted")
    await casino.wait(HOUR_MS)
    await bob.do("hello")
    assert await ann.refusal("/mines 100 3") == "loss-limit"
    await casino.wait(DAY_MS)
    await ann.do("/daily")
    await ann.do("/mines 100 3")


async def test_days_follow_the_clock_when_it_is_set_forward_and_a_round_does_not(tmp_path):
    casino = await Casino(tmp_path).open()
    ann = await casino.guest("Ann")
    await ann.do("/daily")
    await ann.do("/mines 100 3")
    casino.clock.correction_ms += DAY_MS
    await casino.wait(1000)
    await ann.do("/daily")
    assert (ann.round.over, ann.round.now_ms) == (False, 1000)
    await casino.close()
