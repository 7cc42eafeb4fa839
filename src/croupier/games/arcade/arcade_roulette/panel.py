"""The words, buttons and keys beside the board."""

from croupier.core.memo import remembered
from croupier.core.scene import Button, Control, Fact, PadKey, Panel
from croupier.core.words import Joined, Multiple, Percent, Say, Words
from croupier.games.arcade.arcade_roulette.art import COLOUR_NAMES
from croupier.games.arcade.arcade_roulette.sitting import ACROSS, BALLS, COLOURS, Pricing, Sitting, win_chance
from croupier.kit import mascots
from croupier.kit.arcade import coins

STEPS: dict[str, tuple[int, int, PadKey]] = {
    "up": (-1, 0, "forward"),
    "down": (1, 0, "back"),
    "left": (0, -1, "left"),
    "right": (0, 1, "right"),
}


@remembered
def area_name(area: int) -> Words:
    row, column = divmod(area, ACROSS)
    colour = [Say(f"arcade-roulette.colours.{COLOUR_NAMES[row - 1]}")] if row else []
    return Joined(*([mascots.name(column - 1)] if column else []), *colour, by=" · ")


def table_name(table: int, state: Sitting) -> Words:
    return Say(f"arcade-roulette.tables.{'service' if table and state.service_day else ('red', 'green')[table]}")


def winnings(state: Sitting) -> int:
    return sum(int(ball.won * state.wager) for ball in state.landed)


def last_result(state: Sitting) -> Words:
    won = int(state.balls[-1].won * state.wager)
    return Say("arcade-roulette.hit", coins=coins(won)) if won else Say("arcade-roulette.miss")


@remembered
def _control(action: str, move: str, *pad: PadKey) -> Control:
    return Control(f"roulette.{action}", Say(f"arcade-roulette.keys.{action}"), move, pad)


def _neighbour(area: int, down: int, across: int) -> int:
    """It wraps around, and steps over the empty corner."""
    row, column = divmod(area, ACROSS)
    found = (row + down) % (COLOURS + 1) * ACROSS + (column + across) % ACROSS
    return found or _neighbour(found, down, across)


@remembered
def _steps_from(area: int) -> tuple[Control, ...]:
    return tuple(
        _control(name, f"back {_neighbour(area, down, across)}", pad) for name, (down, across, pad) in STEPS.items()
    )


def panel(state: Sitting, price: Pricing) -> Panel:
    if state.phase == "over":
        return Panel(Say("arcade-roulette.over", coins=coins(winnings(state))))
    leave = _control("quit", "leave")
    if state.phase == "choosing":
        sit = Button(
            Say("arcade-roulette.sit", table=table_name(state.table, state)), f"table {state.table}", look="accent"
        )
        controls = [_control("left", "point 0", "left"), _control("right", "point 1", "right")]
        controls += _control("bet_down", "point 0"), _control("bet_up", "point 1")
        return Panel(
            Say("arcade-roulette.choose"), (sit,), controls=(*controls, _control("confirm", sit.move, "jump"), leave)
        )
    pays, chance = price(state.area, state.filled), win_chance(state.area, state.filled)
    facts = (
        Fact(Say("arcade-roulette.bet"), area_name(state.area)),
        Fact(Say("draws.pays"), Multiple(pays)),
        Fact(Say("draws.chance"), Percent(chance, 1)),
        Fact(Say("arcade-roulette.return"), Percent(chance * int(pays * state.wager) / state.wager, 1)),
    )
    buttons = [Button(Say("arcade-roulette.spin", coins=coins(state.wager)), "spin", look="accent")]
    controls = list(_steps_from(state.area))
    if state.balls:
        buttons.append(Button(Say("arcade-roulette.finish"), "finish"))
    else:
        other = 1 - state.table
        buttons.append(Button(Say("arcade-roulette.sit", table=table_name(other, state)), f"table {other}"))
        controls.append(_control("bet_up" if other else "bet_down", f"table {other}"))
    key = "draws.spinning" if state.phase == "rolling" else f"arcade-roulette.{'place' if pays else 'full'}"
    status = Say(key, ball=len(state.balls) + 1, balls=BALLS)
    return Panel(status, tuple(buttons), facts, controls=(*controls, _control("confirm", "spin", "jump"), leave))
