"""How games show a result: its sound, its words, its banner, and the row of earlier ones."""

from collections.abc import Sequence
from fractions import Fraction

from croupier.core.memo import remembered
from croupier.core.motion import Track, tween
from croupier.core.scene import Box, Cue, Group, Look, Text
from croupier.core.settings import Settings, SoundSetting, setting
from croupier.core.words import Multiple, Say, Words, Worth
from croupier.kit.colours import ink_on

JACKPOT = 20


class SmallResultSounds(Settings):
    """For a game that can never pay a jackpot."""

    win: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.2", "A win.")
    lose: SoundSetting = setting("BLOCK_NOTE_BLOCK_BASS|0.8|0.6", "A loss.")


class ResultSounds(SmallResultSounds):
    jackpot: SoundSetting = setting("UI_TOAST_CHALLENGE_COMPLETE|0.7|1", f"A win of {JACKPOT} times the stake or more.")


def result_cue(multiple: Fraction, at_ms: int, sounds: SmallResultSounds) -> Cue:
    """The sound and effect of a result. Getting back no more than the stake is never celebrated."""
    if multiple >= JACKPOT and isinstance(sounds, ResultSounds):
        return Cue(at_ms, sounds.jackpot, "jackpot")
    if multiple > 1:
        return Cue(at_ms, sounds.win, "win")
    return Cue(at_ms, sounds.lose, "" if multiple else "lose")


def result_words(multiple: Fraction) -> Words:
    if not multiple:
        return Say("game.lost")
    return Say("game.won" if multiple > 1 else "draws.back", amount=Worth(multiple))


def pop_up(at_ms: int, start: float = 0) -> Track:
    """Grows to full size from that scale, with a little bounce."""
    return tween("scale", start, 1, at_ms, 320, "back")


def banner(y: float, headline: Words, detail: Words, look: Look, at_ms: int, width: float = 40) -> Group:
    """A framed verdict that pops up in the middle of the board."""
    return Group("banner", 50, y, _banner_parts(headline, detail, look, width), tracks=(pop_up(at_ms),))


@remembered
def _banner_parts(headline: Words, detail: Words, look: Look, width: float) -> tuple[Box | Text, ...]:
    return (
        Box("frame", 0, 0, width, 21, look, radius=2.6),
        Box("face", 0, 0, width - 1.6, 19.4, "panel", radius=2),
        Text("headline", 0, -3.2, headline, 8, look, width=width - 5),
        Text("detail", 0, 5, detail, 4.2, width=width - 5),
    )


def result_banner(y: float, multiple: Fraction, at_ms: int) -> Group:
    """The multiple that a round paid, and what that came to."""
    look: Look = "win" if multiple > 1 else "muted" if multiple else "lose"
    return banner(y, Multiple(multiple), Worth(multiple), look, at_ms)


def live_badge(word: Words, x: float, y: float) -> Box:
    """The mark of a table that everybody shares."""
    return Box("live", x, y, 15, 6, fill="#d92638", radius=3, text=word, size=3.3, ink="#ffffff")


def recent_row(results: Sequence[tuple[Words, str]], y: float, pitch: float) -> list[Box]:
    """Past results as a centred row of tags, each a text and a colour."""
    width, places = round(pitch - 0.9, 1), _recent_places(len(results), pitch)
    return [
        Box(key, x, y, width, 5.6, fill=fill, radius=2.8, text=text, size=3.2, ink=ink_on(fill))
        for (key, x), (text, fill) in zip(places, results, strict=True)
    ]


@remembered
def _recent_places(count: int, pitch: float) -> tuple[tuple[str, float], ...]:
    """The key and x of each tag."""
    left = 50 - pitch * (count - 1) / 2
    return tuple((f"recent{index}", round(left + index * pitch, 1)) for index in range(count))
