"""What a click on an owner's menu item does. Each action is a command line, and so checks its own permission."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from croupier.house.house import House

JOIN = "tabletop:join"
ACTIONS = {
    "close": "/close",
    "casino:play": "/play {}",
    "tabletop:lobby": "/play {}",
    "tabletop:create": "/play {} create",
    JOIN: "/table {}",
    "tabletop:cancel": "/leave",
    "tabletop:leave": "/leave",
    "tabletop:games": "/{games}",
    "tabletop:admin_hub": "/{admin}",
    "tabletop:admin_matches": "/{admin} matches",
    "tabletop:admin_match": "/{admin} match {}",
    "tabletop:admin_cancel": "/{admin} cancel {}",
    "tabletop:admin_reload": "/{admin} reload",
}


def check_action(action: str) -> str:
    name, _, argument = action.strip().partition(" ")
    if name and not name.startswith("/"):
        if name not in ACTIONS:
            raise ValueError(f"must be a /command or one of {', '.join(ACTIONS)}, not {action!r}")
        if ("{}" in ACTIONS[name]) != bool(argument):
            raise ValueError(f"{name} takes {'no word after it' if argument else 'an id after it'}")
    return action.strip()


def command_for(house: House, action: str) -> str:
    name, _, argument = action.partition(" ")
    if name not in ACTIONS:
        return action
    table = house.tables.get(argument)
    if name == JOIN and table and not table.placement and (round := table.shown()) and round.players:
        return f"/play {table.game} join {house.config.texts.plain(round.seat_name(0))}"
    games, admin = (next(iter(names), "") for names in (house.settings.games_command, house.settings.admin_command))
    return ACTIONS[name].format(argument, games=games, admin=admin)
