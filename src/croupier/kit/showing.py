"""What games of pure chance share in showing a result."""

from collections.abc import Sequence
from fractions import Fraction

from croupier.core.motion import Key, Track
from croupier.core.scene import Box, Cue
from croupier.core.settings import Settings, SoundSetting, setting
from croupier.core.words import Say, Words, Worth
from croupier.kit.paint import ink_on

JACKPOT = 20


class SmallResultSounds(Settings):
    """For a game that can never pay a jackpot."""

    win: SoundSetting = setting("ENTITY_PLAYER_LEVELUP|0.7|1.2", "A win.")
    lose: SoundSetting = setting("BLOCK_NOTE_BLOCK_BASS|0.8|0.6", "A loss.")


class ResultSounds(SmallResultSounds):
    jackpot: SoundSetting = setting("UI_TOAST_CHALLENGE_COMPLETE|0.7|1", f"A win of {JACKPOT} times the stake or more.")


def result_cue(multiple: Fraction, at_ms: int, sounds: SmallResultSounds) -> Cue:
    """Getting back no more than the stake is never celebrated."""
    if multiple >= JACKPOT and isinstance(sounds, ResultSounds):
        return Cue(at_ms, sounds.jackpot, "jackpot")
    if multiple > 1:
        return Cue(at_ms, sounds.win, "win")
    return Cue(at_ms, sounds.lose, "" if multiple else "lose")


def result_words(multiple: Fraction) -> Words:
    if not multiple:
        return Say("game.lost")
    return Say("game.won" if multiple > 1 else "draws.back", amount=Worth(multiple))


def shown_from(at_ms: int) -> Track:
    return Track("opacity", (Key(at_ms - 1, 0), Key(at_ms, 1, "hold")))


def shown_until(at_ms: int) -> Track:
    return Track("opacity", (Key(at_ms - 1, 1), Key(at_ms, 0, "hold")))


def shown_between(from_ms: int, until_ms: int) -> Track:
    return Track("opacity", (Key(from_ms - 1, 0), Key(from_ms, 1, "hold"), Key(max(until_ms, from_ms + 1), 0, "hold")))


def recent_row(results: Sequence[tuple[Words, str]], y: float, pitch: float, size: float = 3.2) -> list[Box]:
    """Past results as a centred row of tags, each a text and a colour."""
    left = 50 - pitch * (len(results) - 1) / 2
    return [
        Box(
            f"recent{index}",
            round(left + index * pitch, 1),
            y,
            round(pitch - 0.9, 1),
            5.6,
            fill=fill,
            radius=2.8,
            text=text,
            size=size,
            ink=ink_on(fill),
        )
        for index, (text, fill) in enumerate(results)
    ]
