"""The guides beside a board: how to play on the left, and how to win on the right."""

from collections.abc import Hashable

from croupier.core.words import Say, Words
from croupier.house.catalogue import GameEntry
from croupier.minecraft.play.attendee import Attendee
from croupier.minecraft.play.draw import font
from croupier.minecraft.play.draw.canvas import Canvas
from croupier.minecraft.play.draw.layers import depth_of
from croupier.minecraft.play.draw.palette import WHITE, argb, mix
from croupier.minecraft.play.draw.pieces import LINE_PIXELS, Piece
from croupier.minecraft.play.draw.plane import Plane, beside
from croupier.minecraft.play.seat.venue import Venue

TURN = 78
PIXEL = 0.0115  # in blocks
LINE_WIDTH, PADDING, TITLE = 170, 9, 22  # in pixels of the font


def panels(attendee: Attendee, venue: Venue, entry: GameEntry) -> list[Canvas]:
    guide = attendee.settings.guide
    _, how, win = entry.rules()
    canvases = []
    for turn, title, body in ((-TURN, "play.how", how), (TURN, "play.win", win)) if guide.enabled else ():
        looking = venue.viewpoint._replace(yaw=venue.viewpoint.yaw + turn)
        place = beside(looking, up=0.2, ahead=guide.distance * venue.guide_share)._replace(yaw=looking.yaw + 180)
        plane = Plane.at(place, PIXEL * guide.scale * venue.guide_share)
        canvases.append(Canvas(attendee.wire, plane, attendee.hall.new_entity))
        canvases[-1].show("", _pieces(attendee, entry, Say(title), body))
    return canvases


def _pieces(attendee: Attendee, entry: GameEntry, title: Words, body: Words) -> dict[Hashable, Piece]:
    theme = attendee.settings.theme
    lines = font.wrap(font.inked(attendee.spans(body), "#e6ebf2"), LINE_WIDTH)
    width = max(LINE_WIDTH, *map(font.width, lines)) + 2 * PADDING
    height = TITLE + len(lines) * LINE_PIXELS + 2 * PADDING
    heading = font.inked(attendee.spans(title), theme.heading)
    edge = argb(mix(theme.wall, entry.config.board.accent, 0.7))
    return {
        "edge": Piece("rectangle", 0, 0, 0, width + 3, height + 3, 0, edge),
        "back": Piece("rectangle", 0, 0, depth_of(1), width, height, 0, argb(mix(theme.wall, WHITE, 0.05))),
        "title": Piece("text", 0, PADDING + 6 - height / 2, depth_of(2), 1.5, 1.5, 0, 255, heading),
        "body": Piece("text", 0, TITLE / 2, depth_of(2), 1, 1, 0, 255, font.joined(lines), lines=len(lines)),
    }
