"""Sponge schematics for tests, laid out as the format's specification gives them."""

import gzip
import struct

from tests.minecraft.strict.binary import varint


class Short(int):
    pass


def tag(value):
    """Its type and payload. A tuple is an int array."""
    match value:
        case Short():
            return 2, struct.pack(">H", value)
        case int():
            return 3, struct.pack(">i", value)
        case bytes():
            return 7, struct.pack(">i", len(value)) + value
        case str():
            return 8, struct.pack(">H", len(value.encode())) + value.encode()
        case list():
            items = [tag(item) for item in value]
            return 9, struct.pack(">bi", items[0][0] if items else 0, len(items)) + b"".join(data for _, data in items)
        case tuple():
            return 11, struct.pack(f">{len(value) + 1}i", len(value), *value)
    fields = [(tag(name)[1], *tag(item)) for name, item in value.items()]
    return 10, b"".join(bytes([kind]) + name + data for name, kind, data in fields) + b"\0"


def schematic(version, size, block_at, offset=(0, 0, 0), block_entities=(), packed=True, **overrides):
    """`block_entities` are a position, an id and data."""
    width, height, length = size
    states = [block_at(x, y, z) for y in range(height) for z in range(length) for x in range(width)]
    palette = {state: number for number, state in enumerate(dict.fromkeys(states))}
    data = b"".join(varint(palette[state]) for state in states)
    root = {"Version": version, "DataVersion": 3955, "Width": Short(width), "Height": Short(height)}
    root["Length"] = Short(length)
    if version == 3:
        entities = [{"Pos": at, "Id": kind, "Data": fields} for at, kind, fields in block_entities]
        root |= {"Offset": offset, "Blocks": {"Palette": palette, "Data": data, "BlockEntities": entities}}
    else:
        entities = [{"Pos": at, "Id": kind, **fields} for at, kind, fields in block_entities]
        root |= {"Offset": (4000, 70, -900), "Palette": palette, "BlockData": data, "BlockEntities": entities}
        root["Metadata"] = {f"WEOffset{axis}": by for axis, by in zip("XYZ", offset, strict=True)}
    root |= overrides
    file = b"\x0a" + (tag("")[1] + tag({"Schematic": root})[1] if version == 3 else tag("Schematic")[1] + tag(root)[1])
    return gzip.compress(file, mtime=0) if packed else file


def hut(x, y, z):
    """5 by 4 by 6: a floor, and a few things standing on it."""
    things = {
        (1, 1, 0): "minecraft:oak_stairs[facing=east,half=top,shape=straight,waterlogged=false]",
        (2, 1, 0): "minecraft:oak_sign[rotation=4,waterlogged=false]",
        (3, 1, 0): "minecraft:poplar_stairs[facing=east,half=top]",
        (4, 1, 0): "cobblemon:apricorn_planks",
        (0, 1, 1): "minecraft:red_banner[rotation=0]",
        (0, 1, 5): "minecraft:redstone_lamp[lit=true]",
    }
    return "minecraft:stone_bricks" if y == 0 else things.get((x, y, z), "minecraft:air")


OLD_SIGN = ['"Welcome"', '{"text":"to ","color":"gold","extra":["us"],"clickEvent":{"action":"run_command"}}', '""']
HUT_ENTITIES = (
    ((2, 1, 0), "minecraft:sign", {"front_text": {"messages": OLD_SIGN, "color": "red"}}),
    ((0, 1, 1), "minecraft:banner", {"patterns": [{"pattern": "minecraft:cross", "color": "white"}]}),
)
