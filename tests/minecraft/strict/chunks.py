"""The rules for a chunk's sections and light."""

import struct
from collections import Counter
from functools import lru_cache

from tests.minecraft.strict.binary import Cursor, require

SECTIONS, LOWEST_Y = 24, -64


@lru_cache(maxsize=1024)
def sections(spec, data, biomes):
    """Each section's block states: one for all, or 4,096 of them."""
    cursor, found = Cursor(data), []
    direct_bits = (spec.state_count - 1).bit_length()
    for _ in range(SECTIONS):
        filled = cursor.number("i16")
        wet = cursor.number("i16") if spec.protocol >= 775 else 0
        states = _palette(spec, cursor, 4096, range(4, 9), direct_bits)
        counts = Counter(states) if len(states) > 1 else {states[0]: 4096}
        solid = sum(
            count for state, count in counts.items() if spec.block(state) not in ("air", "cave_air", "void_air")
        )
        water = sum(count for state, count in counts.items() if spec.block(state) == "water")
        require(filled == solid, f"a section claims {filled} blocks and holds {solid}")
        require(spec.protocol < 775 or water <= wet <= solid, f"a section claims {wet} fluids and holds {water}")
        require(max(_palette(spec, cursor, 64, range(1, 4), None)) < biomes, "a section names a missing biome")
        found.append(states)
    require(not cursor.left, f"{cursor.left} bytes follow a chunk's sections")
    return found


def _palette(spec, cursor, size, indirect, direct_bits):
    bits = cursor.number("u8")
    require(bits in (0, *indirect, direct_bits), f"a palette has {bits} bits")
    count = 1 if bits == 0 else cursor.varint() if bits in indirect else 0
    require(count <= 1 << bits, "a palette is larger than its bits allow")
    palette = [cursor.varint() for _ in range(count)]
    per_long = 64 // bits if bits else 0
    longs = -(-size // per_long) if bits else 0
    if spec.protocol < 770:
        require(cursor.varint() == longs, "a section's long array has the wrong length")
    packed = struct.unpack(f">{longs}Q", cursor.take(longs * 8))
    if not bits:
        return palette
    values = [long >> part * bits & (1 << bits) - 1 for long in packed for part in range(per_long)][:size]
    require(not palette or max(values) < len(palette), "a block is not in its section's palette")
    return [palette[value] for value in values] if palette else values


def light(packet, kind):
    """Each lit section's 2,048 bytes. `kind` is sky or block."""
    lit, dark = (_mask(packet[key]) for key in (f"{kind}LightMask", f"empty{kind.title()}LightMask"))
    layers = packet[f"{kind}Light"]
    require((lit | dark) >> SECTIONS + 2 == 0 and not lit & dark, "a light mask is wrong")
    require(lit.bit_count() == len(layers) and all(len(layer) == 2048 for layer in layers), "light arrays are wrong")
    return dict(zip([bit - 1 for bit in range(SECTIONS + 2) if lit >> bit & 1], layers, strict=True))


def _mask(mask):
    if isinstance(mask, bytes):
        return int.from_bytes(mask, "little")
    return sum(long % 2**64 << 64 * index for index, long in enumerate(mask))


def locate(at):
    """A block's chunk, its section, and its index there."""
    x, y, z = at
    return (x >> 4, z >> 4), y - LOWEST_Y >> 4, (y & 15) << 8 | (z & 15) << 4 | x & 15
