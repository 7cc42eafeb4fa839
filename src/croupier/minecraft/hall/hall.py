"""The hall: who is in it, where they are, and the rules that keep them safe."""

import itertools
from collections.abc import Collection, Mapping
from dataclasses import replace
from math import dist
from uuid import UUID

from croupier.core.texts import Texts
from croupier.core.words import Say
from croupier.minecraft.hall import crowd
from croupier.minecraft.hall.crowd import Build, Crowd
from croupier.minecraft.hall.layout import Layout
from croupier.minecraft.hall.scenery import Scenery
from croupier.minecraft.hall.visitor import SEAT_ABOVE_FEET, Line, Visitor
from croupier.minecraft.protocol import entities, events, players, session, terrain, windows
from croupier.minecraft.protocol.codec import BlockPos, Place
from croupier.minecraft.protocol.entities import Look
from croupier.minecraft.protocol.events import Event, Preferences
from croupier.minecraft.protocol.players import Profile
from croupier.minecraft.protocol.wire import Wire
from croupier.minecraft.settings import HallSettings

LONGEST_MOVE_BLOCKS = 10
STRAY_BLOCKS = 4
"""How far outside the building, or below it, a player gets before being brought back."""
LATENCY_TICKS = 200
SIGN_PLATE = 0xE010202E


class Hall:
    def __init__(self, layout: Layout, settings: HallSettings, texts: Texts) -> None:
        self.world, self.spots = layout.world, layout.spots
        self.spawn = layout.spawn
        self.visitors: dict[UUID, Visitor] = {}
        self._layout = layout
        self._numbers = itertools.count(1)
        self._signs = {self.new_entity(): sign for sign in layout.signs}
        self._scenery = Scenery(layout.world, settings.view_distance)
        self._crowd = Crowd(settings.player_range, settings.players_in_view)
        self._swinging: set[Visitor] = set()
        self.ticks = 0
        self.configure(settings, texts)

    def configure(self, settings: HallSettings, texts: Texts) -> None:
        self._settings, self._texts = settings, texts
        usable = settings.spawn and self._layout.has_floor_under(settings.spawn)
        self.spawn = Place(*settings.spawn) if usable else self._layout.spawn
        self._crowd.range_blocks, self._crowd.most_in_view = settings.player_range, settings.players_in_view
        self.tell_all(self._furnishings)

    def new_entity(self) -> int:
        """An entity id that is in use nowhere else. It is never 0, which 26.2 refuses."""
        return next(self._numbers)

    def tell_all(self, build: Build) -> None:
        """Sends to everyone, calling `build` once per wire."""
        self._crowd.tell_all(build)

    def is_loading(self, visitor: Visitor) -> bool:
        """Whether chunks are still to come. They would wipe out blocks that were shown to this visitor alone."""
        return self._scenery.is_loading(visitor)

    def set_blocks(self, changes: Mapping[BlockPos, str]) -> None:
        """For everyone, until a restart. Raises ValueError, changing nothing, if one is not within `world.holds`."""
        if outside := [at for at in changes if not self.world.holds(at)]:
            raise ValueError(f"{outside[0]} is outside the hall")
        self._scenery.change(changes)

    def restore_blocks(self, visitor: Visitor, places: Collection[BlockPos]) -> None:
        """Undoes what `terrain.change_blocks` showed this visitor alone."""
        visitor.send(terrain.change_blocks(visitor.wire, {at: self.world.block(at) for at in places}))
        # A sign or a banner comes back blank, and gets its looks only with its chunk.
        self._scenery.resend(visitor, {(x >> 4, z >> 4) for x, _, z in self.world.decorations.keys() & places})

    def hide_players(self, visitor: Visitor, hidden: bool) -> None:
        """Hides everyone else from this visitor, who can still be seen."""
        self._crowd.isolate(visitor, hidden)

    def hide_signs(self, visitor: Visitor, hidden: bool) -> None:
        look: Look = {"view_range": 0 if hidden else 1}
        visitor.send(b"".join(entities.describe(visitor.wire, entity, look) for entity in self._signs))

    def hold(self, visitor: Visitor, hotbar_slot: int) -> None:
        visitor.hotbar_slot = hotbar_slot
        visitor.send(windows.hold(visitor.wire, hotbar_slot))

    def teleport(self, visitor: Visitor, to: Place) -> None:
        """Also stands a seated visitor up."""
        self._unseat(visitor)
        visitor.place = to
        self._scenery.follow(visitor)
        visitor.send_position()
        self._crowd.jump(visitor)

    def sit(self, visitor: Visitor, seat: Place) -> None:
        """`seat` is the middle of the surface to sit on, and the way to face. The eyes end up 1.02 above it."""
        self.teleport(visitor, seat._replace(y=seat.y - SEAT_ABOVE_FEET))
        visitor.seat = self.new_entity()
        self._tell_self_and_watchers(visitor, lambda wire: crowd.seating(wire, visitor))
        self._show_posture(visitor)

    def stand(self, visitor: Visitor, at: Place | None = None) -> None:
        """By default on top of the seat. Sneaking does not stand anybody up: that is for the caller to decide."""
        if visitor.seat is not None:
            self.teleport(visitor, at or visitor.place._replace(y=visitor.place.y + SEAT_ABOVE_FEET))

    def admit(self, line: Line, wire: Wire, profile: Profile, preferences: Preferences, signed_in: bool) -> Visitor:
        visitor = Visitor(line, wire, profile, preferences, self.new_entity(), self.spawn)
        self.visitors[profile.uuid] = visitor
        visitor.send(session.join(wire, visitor.entity, self._scenery.view_distance, signed_in))
        visitor.send(session.spawn_point(wire, self.spawn))
        visitor.send_position()
        self._crowd.add(visitor)
        visitor.send(entities.describe(wire, visitor.entity, crowd.outfit(visitor)) + session.wait_for_chunks(wire))
        self._scenery.add(visitor)
        for entity, sign in self._signs.items():
            visitor.send(entities.spawn(wire, entity, "text_display", sign.at))
        visitor.send(self._furnishings(wire))
        return visitor

    def dismiss(self, visitor: Visitor) -> None:
        del self.visitors[visitor.profile.uuid]
        self._swinging.discard(visitor)
        self._scenery.remove(visitor)
        self._crowd.remove(visitor)

    def tick(self) -> None:
        self.ticks += 1
        self._scenery.tick()
        self._crowd.tick()
        while self._swinging:
            self._show_swing(self._swinging.pop())
        if self.ticks % LATENCY_TICKS == 0:
            latencies = {uuid: visitor.latency_ms for uuid, visitor in self.visitors.items()}
            self.tell_all(lambda wire: players.latencies(wire, latencies))

    def receive(self, visitor: Visitor, event: Event) -> Event | None:
        """Applies an event, and returns what the games should hear of it."""
        match event:
            case events.Move():
                return event if self._move(visitor, event) else None
            case events.Keys():
                if not visitor.wire.reports_keys_on_foot and visitor.seat is None:
                    return None  # sent before the client knew that it had stood up
                return self._press(visitor, event)
            case events.Sneak(down):
                return self._press(visitor, replace(visitor.keys, sneak=down))
            case events.Attack():
                visitor.attack_tick = self.ticks
            case events.Swing():
                self._swinging.add(visitor)
                attack_tick, visitor.attack_tick = visitor.attack_tick, None
                if attack_tick is not None and self.ticks - attack_tick <= 1:
                    return None  # a tick may fall between the two, and they are still one click
            case events.Dig() | events.UseBlock() | events.UseItem() if event.sequence > 0:
                visitor.send(terrain.settle_predictions(visitor.wire, event.sequence))
            case events.Hold(slot):
                visitor.hotbar_slot = slot
            case events.TeleportDone(number):
                visitor.teleporting &= number != visitor.teleports
                return None
            case events.Preferences():
                self._dress(visitor, event)
        return event

    def _move(self, visitor: Visitor, move: events.Move) -> bool:
        if visitor.teleporting:
            return False
        old = visitor.place
        yaw, pitch = move.facing or (old.yaw, old.pitch)
        visitor.on_ground = move.on_ground
        if move.position is None or visitor.seat is not None:
            visitor.place = Place(old.x, old.y, old.z, yaw, pitch)
        elif self._has_strayed(*move.position):
            self.teleport(visitor, self.spawn)
        elif dist(move.position, old[:3]) > LONGEST_MOVE_BLOCKS:
            visitor.send_position()
        else:
            visitor.place = Place(*move.position, yaw, pitch)
            self._scenery.follow(visitor)
        return True

    def _has_strayed(self, x: float, y: float, z: float) -> bool:
        (west, bottom, north), (east, _, south) = self.world.low, self.world.high
        return not (
            west - STRAY_BLOCKS <= x <= east + 1 + STRAY_BLOCKS
            and north - STRAY_BLOCKS <= z <= south + 1 + STRAY_BLOCKS
            and bottom - STRAY_BLOCKS <= y <= terrain.HIGHEST_Y + STRAY_BLOCKS
        )

    def _press(self, visitor: Visitor, keys: events.Keys) -> Event | None:
        if keys == visitor.keys and not visitor.keys_were_reset:
            return None
        visitor.keys_were_reset = False
        crouching, visitor.keys = visitor.crouching, keys
        if visitor.crouching != crouching:
            self._show_posture(visitor)
        return keys

    def _dress(self, visitor: Visitor, preferences: Preferences) -> None:
        before, visitor.preferences = crowd.outfit(visitor), preferences
        if (outfit := crowd.outfit(visitor)) != before:
            self._tell_self_and_watchers(visitor, lambda wire: entities.describe(wire, visitor.entity, outfit))

    def _unseat(self, visitor: Visitor) -> None:
        if (seat := visitor.seat) is None:
            return
        visitor.seat = None
        if not visitor.wire.reports_keys_on_foot:
            visitor.keys, visitor.keys_were_reset = events.Keys(), True  # the client will not report their release
        self._tell_self_and_watchers(
            visitor, lambda wire: entities.passengers(wire, seat, []) + entities.remove(wire, [seat])
        )
        self._show_posture(visitor)

    def _show_posture(self, visitor: Visitor) -> None:
        posture = crowd.posture(visitor)
        self._crowd.tell_watchers(visitor, lambda wire: entities.describe(wire, visitor.entity, posture))

    def _show_swing(self, visitor: Visitor) -> None:
        self._crowd.tell_watchers(visitor, lambda wire: entities.swing(wire, visitor.entity))

    def _tell_self_and_watchers(self, visitor: Visitor, build: Build) -> None:
        visitor.send(build(visitor.wire))
        self._crowd.tell_watchers(visitor, build)

    def _furnishings(self, wire: Wire) -> bytes:
        """What a reload can change: the time of day and the signs' words."""
        frames = session.stop_the_clock(wire, self._settings.time)
        for entity, sign in self._signs.items():
            look: Look = {
                "text": self._texts.spans(Say(sign.key)),
                "scale": (sign.size, sign.size, sign.size),
                "line_width": 260,
                "background": SIGN_PLATE if sign.on_plate else 0,
                "text_flags": entities.SHADOW,
                "brightness": entities.FULL_BRIGHT,
            }
            frames += entities.describe(wire, entity, look)
        return frames
