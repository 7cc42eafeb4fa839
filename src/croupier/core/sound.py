from msgspec import Struct


class Sound(Struct, frozen=True):
    """One of Minecraft's sounds, in either spelling. The browser synthesises its like. No name is silence."""

    name: str = ""
    volume: float = 1.0
    pitch: float = 1.0

    def higher(self, semitones: float) -> "Sound":
        return Sound(self.name, self.volume, round(max(0.5, min(2.0, self.pitch * 2 ** (semitones / 12))), 3))
