"""The files that the `minecraft:` settings name, and what may be wrong with them."""

import logging
from pathlib import Path

from croupier.core.config import BadConfig
from croupier.core.files import Problem
from croupier.minecraft.door import status
from croupier.minecraft.hall import building, schematic
from croupier.minecraft.hall.layout import Layout
from croupier.minecraft.protocol.codec import ProtocolError
from croupier.minecraft.settings import Auth, MinecraftSettings

log = logging.getLogger(__name__)


def check(home: Path, settings: MinecraftSettings) -> list[Problem]:
    problems: list[Problem] = []
    _icon(home, settings, problems)
    if settings.hall.schematic or settings.hall.spawn:
        _layout(home, settings, problems)
    return problems


def check_auth(auth: Auth, settings: MinecraftSettings) -> None:
    if auth == "velocity" and not settings.velocity_secret.strip():
        message = "must hold the text of Velocity's forwarding.secret, since --minecraft-auth is velocity"
        raise BadConfig([Problem("config.yml", None, "minecraft.velocity-secret", message)])


def open_layout(home: Path, settings: MinecraftSettings) -> Layout:
    problems: list[Problem] = []
    layout = _layout(home, settings, problems)
    if layout is None:
        raise BadConfig(problems)
    for problem in problems:
        log.warning("%s", problem)
    return layout


def open_icon(home: Path, settings: MinecraftSettings) -> bytes | None:
    problems: list[Problem] = []
    icon = _icon(home, settings, problems)
    for problem in problems:
        log.warning("%s", problem)
    return icon


def _icon(home: Path, settings: MinecraftSettings, problems: list[Problem]) -> bytes | None:
    try:
        return status.read_icon(home / settings.icon)
    except ValueError as error:
        problems.append(Problem(settings.icon, None, "", f"{error}; our icon is shown", is_error=False))
        return None


def _layout(home: Path, settings: MinecraftSettings, problems: list[Problem]) -> Layout | None:
    name = settings.hall.schematic
    try:
        layout, strangers = schematic.load(home / name) if name else (building.build(), [])
    except OSError as error:
        problems.append(Problem("config.yml", None, "minecraft.hall.schematic", f"{name}: {error.strerror}"))
        return None
    except ProtocolError as error:
        problems.append(Problem(name, None, "", f"cannot be the hall: {error}"))
        return None
    if strangers:
        message = f"has blocks that Minecraft lacks, which get stand-ins: {', '.join(strangers[:8])}"
        problems.append(Problem(name, None, "", message, is_error=False))
    if settings.hall.spawn and not layout.has_floor_under(settings.hall.spawn):
        message = (
            f"has no floor under it, so it is ignored; the hall runs from {layout.world.low} to {layout.world.high}"
        )
        problems.append(Problem("config.yml", None, "minecraft.hall.spawn", message, is_error=False))
    return layout
