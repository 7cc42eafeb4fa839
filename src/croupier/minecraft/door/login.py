"""From a client's first packet to the moment that it may play."""

import re
import uuid
from typing import NamedTuple

from croupier.minecraft.door import identity
from croupier.minecraft.door.connection import Connection
from croupier.minecraft.door.identity import Mojang, expect, turn_away
from croupier.minecraft.protocol import configuration, decode, session
from croupier.minecraft.protocol.codec import U16, ProtocolError, Reader
from croupier.minecraft.protocol.events import Preferences
from croupier.minecraft.protocol.players import Profile
from croupier.minecraft.protocol.versions import RELEASES, SUPPORTED
from croupier.minecraft.protocol.wire import Wire, wire_for
from croupier.minecraft.settings import Auth, MinecraftSettings

STATUS, LOGIN, TRANSFER = 1, 2, 3
LOGIN_TICKS = 30 * 20
"""For signing in, and again for configuration. A client gives up after as long, so neither needs keep-alives."""


class Handshake(NamedTuple):
    protocol: int
    intent: int
    host: str = ""


async def read_handshake(connection: Connection) -> Handshake:
    packet = await connection.read()
    if packet.varint() != 0:
        raise ProtocolError("it did not start with a handshake")
    protocol = packet.varint()
    host = packet.string(1024).partition("\0")[0].rstrip(".")  # mods add their marks after a zero
    packet.whole(U16)
    intent = packet.varint()
    if intent not in (STATUS, LOGIN, TRANSFER):
        raise ProtocolError(f"{intent} is not an intent")
    return Handshake(protocol, intent, host if re.fullmatch(r"[\w.:-]{1,253}", host, re.ASCII) else "")


class Login:
    """Its methods raise `Refusal` for what a player should be told, and `ProtocolError` for nonsense."""

    def __init__(self, auth: Auth) -> None:
        self._auth = auth
        self._mojang = Mojang()
        self._run = uuid.uuid4()

    async def close(self) -> None:
        await self._mojang.close()

    async def identify(self, connection: Connection, handshake: Handshake, settings: MinecraftSettings) -> Profile:
        connection.state = "login"
        if handshake.protocol not in RELEASES:
            raise turn_away("other-version", versions=SUPPORTED)
        if handshake.intent == TRANSFER and not settings.accept_transfers:
            raise turn_away("no-transfers")
        wire = connection.wire = wire_for(handshake.protocol, -1)
        name = (await expect(connection, wire, "login_start")).string(16)
        connection.ticks_left = LOGIN_TICKS
        if self._auth == "mojang":
            return await self._mojang.sign_in(connection, wire, name, settings.session_server)
        if self._auth == "velocity":
            connection.expect_large_packets()
            return await identity.from_velocity(connection, wire, settings.velocity_secret.strip())
        return identity.offline(name)

    async def configure(
        self, connection: Connection, protocol: int, profile: Profile, threshold: int
    ) -> tuple[Wire, Preferences]:
        wire = wire_for(protocol, threshold)
        if threshold >= 0:
            connection.send(session.compress(wire_for(protocol, -1), threshold))
        connection.compress(wire)
        connection.expect_large_packets()
        connection.send_now(session.accept_login(wire, profile, self._run))
        connection.state, connection.ticks_left = configuration.STATE, LOGIN_TICKS
        if decode.name_of(wire, "login", await connection.read()) != "login_acknowledged":
            raise ProtocolError("it did not acknowledge its login")

        connection.send_now(configuration.greeting(wire))
        packs, preferences = await _wait_for(connection, wire, "select_known_packs", Preferences())
        connection.send_now(configuration.registries(wire, configuration.knows_core(wire, packs)))
        connection.state = "play"  # the client reads whatever follows as packets of that state
        _, preferences = await _wait_for(connection, wire, "finish_configuration", preferences)
        return wire, preferences


async def _wait_for(
    connection: Connection, wire: Wire, wanted: str, preferences: Preferences
) -> tuple[Reader, Preferences]:
    while (name := decode.name_of(wire, configuration.STATE, packet := await connection.read())) != wanted:
        if name in ("select_known_packs", "finish_configuration"):
            raise ProtocolError(f"it sent {name} out of turn")
        if isinstance(event := decode.event(wire, name, packet), Preferences):
            preferences = event
    return packet, preferences
