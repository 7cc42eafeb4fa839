"""Where the bird and the posts are at any time. Lengths are in thousandths of a stage unit."""

from msgspec import Struct

from croupier.core.game import Ms
from croupier.kit.arcade import Phase

UNIT = 1000
BIRD_X = 28 * UNIT
BIRD_RADIUS = 2700  # smaller than its picture, so that a graze is forgiven
PERCH = 42 * UNIT
CEILING = 3 * UNIT
GROUND = 82 * UNIT
RISE = 10 * UNIT
RISE_MS = 310
POST_HALF = 6 * UNIT
GAP_HALF = 14 * UNIT
CHECK_MS = 5


class Post(Struct, frozen=True, array_like=True):
    x: int  # at the flight's `scored_ms`
    gap_y: int


class Flight(Struct, frozen=True):
    best: int
    phase: Phase = "title"
    go_ms: Ms = 0
    score: int = 0
    scored_ms: Ms = 0  # the speed has been the same since
    flown: int = 0  # by `scored_ms`
    speed: int = 0  # a second
    posts: tuple[Post, ...] = ()  # the last one cleared, if any, then those ahead
    flap_ms: Ms = 0
    flap_y: int = PERCH
    crash_ms: Ms = 0  # unless there is another flap
    ended_ms: Ms = 0

    def height(self, at_ms: Ms) -> int:
        past_peak = max(0, at_ms - self.flap_ms) - RISE_MS
        return self.flap_y - RISE + RISE * past_peak * past_peak // (RISE_MS * RISE_MS)

    def scrolled(self, at_ms: Ms) -> int:
        return self.speed * max(0, at_ms - self.scored_ms) // 1000

    @property
    def next_post(self) -> Post:
        return self.posts[min(self.score, 1)]

    @property
    def clear_ms(self) -> Ms:
        """When the next post is behind the bird."""
        distance = self.next_post.x + POST_HALF + BIRD_RADIUS - BIRD_X
        return self.scored_ms + -(-distance * 1000 // self.speed)

    def first_crash(self, from_ms: Ms) -> Ms:
        at_ms = from_ms
        while not self._touches(at_ms):
            at_ms += CHECK_MS
        return at_ms

    def _touches(self, at_ms: Ms) -> bool:
        y, x = self.height(at_ms), BIRD_X + self.scrolled(at_ms)
        for post in self.posts:
            across = abs(post.x - x) - POST_HALF
            if across < BIRD_RADIUS:
                down = GAP_HALF - abs(post.gap_y - y)
                if max(0, across) ** 2 + max(0, down) ** 2 < BIRD_RADIUS**2:
                    return True
        return y + BIRD_RADIUS >= GROUND
