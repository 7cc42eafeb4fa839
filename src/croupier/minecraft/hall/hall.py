"""The hall: who is in it, where they are, and the rules that keep them safe."""

import itertools
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from math import dist
from typing import TypeAlias
from uuid import UUID

from croupier.core.text.markup import Span
from croupier.minecraft.hall import crowd
from croupier.minecraft.hall.avatar import SEAT_ABOVE_FEET, Avatar, AvatarConnection
from croupier.minecraft.hall.chunk_sender import ChunkSender
from croupier.minecraft.hall.crowd import Build, Crowd
from croupier.minecraft.hall.layout import Layout
from croupier.minecraft.protocol import entities, events, players, session, terrain, windows
from croupier.minecraft.protocol.codec import BlockPos, Place
from croupier.minecraft.protocol.entities import Look
from croupier.minecraft.protocol.events import Event, Preferences
from croupier.minecraft.protocol.players import Profile
from croupier.minecraft.protocol.text import Text
from croupier.minecraft.protocol.wire import Wire
from croupier.minecraft.settings import HallSettings

LONGEST_MOVE_BLOCKS = 10
STRAY_BLOCKS = 4
"""How far outside the building, or below it, a player gets before being brought back."""
LATENCY_TICKS = 200
SIGN_PLATE = 0xE010202E

SignText: TypeAlias = Callable[[str], tuple[Span, ...]]  # by the sign's key


class Hall:
    """The shared world and the avatars in it. Every change to an avatar goes through here, so that others see it."""

    def __init__(self, layout: Layout, settings: HallSettings, sign_text: SignText) -> None:
        self._sign_text = sign_text  # what a newcomer reads until `word_signs` is called
        self.world, self.spots, self.standings = layout.world, layout.spots, layout.standings
        self.spawn = layout.spawn
        self.avatars: dict[UUID, Avatar] = {}
        self._layout = layout
        self._numbers = itertools.count(1)
        self._signs = {self.new_entity(): sign for sign in layout.signs}
        self._chunks = ChunkSender(layout.world, settings.view_distance)
        self._crowd = Crowd(settings.player_range, settings.players_in_view)
        self._swinging: set[Avatar] = set()
        self.ticks = 0
        self.configure(settings)

    def configure(self, settings: HallSettings) -> None:
        """Takes up new settings."""
        self._settings = settings
        usable = settings.spawn and self._layout.has_floor_under(settings.spawn)
        self.spawn = Place(*settings.spawn) if usable else self._layout.spawn
        self._crowd.range_blocks, self._crowd.most_in_view = settings.player_range, settings.players_in_view
        self.tell_all(lambda wire: session.stop_the_clock(wire, settings.time))

    def new_entity(self) -> int:
        """An entity id that is in use nowhere else. It is never 0, which 26.2 refuses."""
        return next(self._numbers)

    def tell_all(self, build: Build) -> None:
        """Sends to everyone, calling `build` once per wire."""
        self._crowd.tell_all(build)

    def list_as(self, avatar: Avatar, name: Text) -> None:
        """Sets the avatar's name on everyone's tab list. Empty is their plain name."""
        if name != avatar.listed_as:
            avatar.listed_as = name
            self._crowd.relist(avatar)

    def is_loading(self, avatar: Avatar) -> bool:
        """Whether chunks are still to come. They would wipe out blocks that were shown to this avatar alone."""
        return self._chunks.is_loading(avatar)

    def set_blocks(self, changes: Mapping[BlockPos, str]) -> None:
        """Changes blocks for everyone, until a restart.

        Raises ValueError, changing nothing, if one is not within `world.holds`.
        """
        if outside := [at for at in changes if not self.world.holds(at)]:
            raise ValueError(f"{outside[0]} is outside the hall")
        self._chunks.change(changes)

    def restore_blocks(self, avatar: Avatar, places: Collection[BlockPos]) -> None:
        """Undoes what `terrain.change_blocks` showed this avatar alone."""
        avatar.send(terrain.change_blocks(avatar.wire, {at: self.world.block(at) for at in places}))
        # A sign or a banner comes back blank, and gets its looks only with its chunk.
        self._chunks.resend(avatar, {(x >> 4, z >> 4) for x, _, z in self.world.decorations.keys() & places})

    def hide_players(self, avatar: Avatar, hidden: bool) -> None:
        """Hides everyone else from this avatar, who can still be seen."""
        self._crowd.isolate(avatar, hidden)

    def hide_signs(self, avatar: Avatar, hidden: bool) -> None:
        look: Look = {"view_range": 0 if hidden else 1}
        avatar.send(b"".join(entities.describe(avatar.wire, entity, look) for entity in self._signs))

    def word_signs(self, avatar: Avatar, word: SignText) -> None:
        """Sends an avatar the signs' texts, as `word` puts them."""
        for entity, sign in self._signs.items():
            text = word(sign.key)
            letters = sum(len(span.text) for span in text)
            size = sign.size * sign.letters / letters if 0 < sign.letters < letters else sign.size
            look: Look = {
                "text": text,
                "scale": (size, size, size),
                "line_width": 260,
                "background": SIGN_PLATE if sign.on_plate else 0,
                "text_flags": entities.SHADOW,
                "brightness": entities.FULL_BRIGHT,
            }
            avatar.send(entities.describe(avatar.wire, entity, look))

    def hold(self, avatar: Avatar, hotbar_slot: int) -> None:
        """Selects a hotbar slot for the player."""
        avatar.hotbar_slot = hotbar_slot
        avatar.send(windows.hold(avatar.wire, hotbar_slot))

    def teleport(self, avatar: Avatar, to: Place) -> None:
        """Moves an avatar at once, standing it up if it is seated."""
        self._unseat(avatar)
        avatar.place = to
        self._chunks.follow(avatar)
        avatar.send_position()
        self._crowd.jump(avatar)

    def sit(self, avatar: Avatar, seat: Place) -> None:
        """Seats an avatar.

        `seat` is the middle of the surface to sit on, and the way to face. The eyes end up 1.02 above it.
        """
        self.teleport(avatar, seat._replace(y=seat.y - SEAT_ABOVE_FEET))
        avatar.seat = self.new_entity()
        self._tell_self_and_watchers(avatar, lambda wire: crowd.seating(wire, avatar))
        self._show_posture(avatar)

    def stand(self, avatar: Avatar, at: Place | None = None) -> None:
        """Stands a seated avatar up, by default on top of the seat. Whether sneaking does so is for the caller."""
        if avatar.seat is not None:
            self.teleport(avatar, at or avatar.place._replace(y=avatar.place.y + SEAT_ABOVE_FEET))

    def admit(
        self, connection: AvatarConnection, wire: Wire, profile: Profile, preferences: Preferences, signed_in: bool
    ) -> Avatar:
        """Makes the avatar of a client that has signed in, and sends it the world."""
        avatar = Avatar(connection, wire, profile, preferences, self.new_entity(), self.spawn)
        self.avatars[profile.uuid] = avatar
        avatar.send(session.join(wire, avatar.entity, self._chunks.view_distance, signed_in))
        avatar.send(session.spawn_point(wire, self.spawn))
        avatar.send_position()
        self._crowd.add(avatar)
        avatar.send(entities.describe(wire, avatar.entity, crowd.outfit(avatar)) + session.wait_for_chunks(wire))
        self._chunks.add(avatar)
        for entity, sign in self._signs.items():
            avatar.send(entities.spawn(wire, entity, "text_display", sign.at))
        avatar.send(session.stop_the_clock(wire, self._settings.time))
        self.word_signs(avatar, self._sign_text)
        return avatar

    def dismiss(self, avatar: Avatar) -> None:
        del self.avatars[avatar.profile.uuid]
        self._swinging.discard(avatar)
        self._chunks.remove(avatar)
        self._crowd.remove(avatar)

    def tick(self) -> None:
        self.ticks += 1
        self._chunks.tick()
        self._crowd.tick()
        while self._swinging:
            self._show_swing(self._swinging.pop())
        if self.ticks % LATENCY_TICKS == 0:
            latencies = {uuid: avatar.latency_ms for uuid, avatar in self.avatars.items()}
            self.tell_all(lambda wire: players.latencies(wire, latencies))

    def receive(self, avatar: Avatar, event: Event) -> Event | None:
        """Applies an event, and returns what the games should hear of it."""
        match event:
            case events.Move():
                return event if self._move(avatar, event) else None
            case events.Keys():
                if not avatar.wire.reports_keys_on_foot and avatar.seat is None:
                    return None  # sent before the client knew that it had stood up
                return self._press(avatar, event)
            case events.Sneak(down):
                return self._press(avatar, replace(avatar.keys, sneak=down))
            case events.Attack():
                avatar.attack_tick = self.ticks
            case events.Swing():
                self._swinging.add(avatar)
                attack_tick, avatar.attack_tick = avatar.attack_tick, None
                if attack_tick is not None and self.ticks - attack_tick <= 1:
                    return None  # a tick may fall between the two, and they are still one click
            case events.Dig() | events.UseBlock() | events.UseItem() if event.sequence > 0:
                avatar.send(terrain.settle_predictions(avatar.wire, event.sequence))
            case events.Hold(slot):
                avatar.hotbar_slot = slot
            case events.TeleportDone(number):
                avatar.teleporting &= number != avatar.teleports
                return None
            case events.Preferences():
                self._apply_preferences(avatar, event)
        return event

    def _move(self, avatar: Avatar, move: events.Move) -> bool:
        if avatar.teleporting:
            return False
        old = avatar.place
        yaw, pitch = move.facing or (old.yaw, old.pitch)
        avatar.on_ground = move.on_ground
        if move.position is None or avatar.seat is not None:
            avatar.place = Place(old.x, old.y, old.z, yaw, pitch)
        elif self._has_strayed(*move.position):
            self.teleport(avatar, self.spawn)
        elif dist(move.position, old[:3]) > LONGEST_MOVE_BLOCKS:
            avatar.send_position()
        else:
            avatar.place = Place(*move.position, yaw, pitch)
            self._chunks.follow(avatar)
        return True

    def _has_strayed(self, x: float, y: float, z: float) -> bool:
        (west, bottom, north), (east, _, south) = self.world.low, self.world.high
        return not (
            west - STRAY_BLOCKS <= x <= east + 1 + STRAY_BLOCKS
            and north - STRAY_BLOCKS <= z <= south + 1 + STRAY_BLOCKS
            and bottom - STRAY_BLOCKS <= y <= terrain.HIGHEST_Y + STRAY_BLOCKS
        )

    def _press(self, avatar: Avatar, keys: events.Keys) -> Event | None:
        if keys == avatar.keys and not avatar.keys_were_reset:
            return None
        avatar.keys_were_reset = False
        crouching, avatar.keys = avatar.crouching, keys
        if avatar.crouching != crouching:
            self._show_posture(avatar)
        return keys

    def _apply_preferences(self, avatar: Avatar, preferences: Preferences) -> None:
        before, avatar.preferences = crowd.outfit(avatar), preferences
        if (outfit := crowd.outfit(avatar)) != before:
            self._tell_self_and_watchers(avatar, lambda wire: entities.describe(wire, avatar.entity, outfit))

    def _unseat(self, avatar: Avatar) -> None:
        if (seat := avatar.seat) is None:
            return
        avatar.seat = None
        if not avatar.wire.reports_keys_on_foot:
            avatar.keys, avatar.keys_were_reset = events.Keys(), True  # the client will not report their release
        self._tell_self_and_watchers(
            avatar, lambda wire: entities.passengers(wire, seat, []) + entities.remove(wire, [seat])
        )
        self._show_posture(avatar)

    def _show_posture(self, avatar: Avatar) -> None:
        posture = crowd.posture(avatar)
        self._crowd.tell_watchers(avatar, lambda wire: entities.describe(wire, avatar.entity, posture))

    def _show_swing(self, avatar: Avatar) -> None:
        self._crowd.tell_watchers(avatar, lambda wire: entities.swing(wire, avatar.entity))

    def _tell_self_and_watchers(self, avatar: Avatar, build: Build) -> None:
        avatar.send(build(avatar.wire))
        self._crowd.tell_watchers(avatar, build)
