"""Reads and writes packets by minecraft-data's layouts (the ProtoDef language)."""

import struct
import uuid

NUMBERS = {
    name: struct.Struct(">" + code)
    for name, code in zip("i8 u8 i16 u16 i32 u32 i64 u64 f32 f64".split(), "bBhHiIqQfd", strict=True)  # noqa: SIM905
}
NBT_NUMBERS = {1: "i8", 2: "i16", 3: "i32", 4: "i64", 5: "f32", 6: "f64"}


class Violation(AssertionError):
    """Mojang's client would disconnect, crash or misbehave."""


def require(condition, complaint):
    if not condition:
        raise Violation(complaint)


class Cursor:
    def __init__(self, data):
        self.data, self.at = data, 0

    @property
    def left(self):
        return len(self.data) - self.at

    def take(self, count):
        require(0 <= count <= self.left, f"{count} bytes wanted, {self.left} left")
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, kind):
        return NUMBERS[kind].unpack(self.take(NUMBERS[kind].size))[0]

    def varint(self, bits=32):
        value = 0
        for shift in range(0, bits, 7):
            byte = self.take(1)[0]
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                require(value >> bits == 0, "a VarInt overflows")
                return value - (1 << bits) if value >> bits - 1 else value
        raise Violation("a VarInt is too long")

    def java_string(self):
        data = self.take(self.number("u16"))
        require(0 not in data and max(data, default=0) < 0xF0, "an NBT string is not modified UTF-8")
        halves = data.replace(b"\xc0\x80", b"\0").decode("utf-8", "surrogatepass")
        return halves.encode("utf-16", "surrogatepass").decode("utf-16")

    def nbt(self, kind=None):
        kind = self.number("u8") if kind is None else kind
        if kind in NBT_NUMBERS:
            return self.number(NBT_NUMBERS[kind])
        if kind == 8:
            return self.java_string()
        if kind == 10:
            fields = {}
            while inner := self.number("u8"):
                name = self.java_string()
                fields[name] = self.nbt(inner)
            return fields
        if kind in (7, 9, 11, 12):
            inner = {7: 1, 11: 3, 12: 4}.get(kind) or self.number("u8")
            return [self.nbt(inner) for _ in range(self.number("i32"))]
        require(kind == 0, f"{kind} is not an NBT type")
        return None


def varint(value):
    value &= 0xFFFFFFFF
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + varint(value >> 7)


def sized(data):
    return varint(len(data)) + data


def flat_nbt(fields):
    """A compound of strings, floats and booleans, as a dialog sends."""

    def text(value):
        return NUMBERS["u16"].pack(len(value.encode())) + value.encode()

    encoders = {str: (8, text), float: (5, NUMBERS["f32"].pack), bool: (1, NUMBERS["i8"].pack)}
    parts = [bytes([encoders[type(v)][0]]) + text(key) + encoders[type(v)][1](v) for key, v in fields.items()]
    return b"\x0a" + b"".join(parts) + b"\0"


def choose(options, scopes):
    path, depth = options["compareTo"].split("/"), 1
    while path[0] == "..":
        path, depth = path[1:], depth + 1
    value = next(scope for scope in reversed(scopes[: len(scopes) - depth + 1]) if path[0] in scope)
    for name in path:
        value = value[name]
    key = str(value).lower() if isinstance(value, bool) else str(value)
    return options["fields"].get(key, options.get("default", "void"))


def read(types, layout, cursor, scopes=()):
    if isinstance(layout, str):
        if layout in NUMBERS:
            return cursor.number(layout)
        if layout in _SIMPLE:
            return _SIMPLE[layout](cursor)
        return read(types, types[layout], cursor, scopes)
    kind, options = layout
    match kind:
        case "container":
            fields = {}
            for field in options:
                value = read(types, field["type"], cursor, (*scopes, fields))
                fields.update((value or {}) if field.get("anon") else {field["name"]: value})
            return fields
        case "switch":
            return read(types, choose(options, scopes), cursor, scopes)
        case "option":
            return read(types, options, cursor, scopes) if _boolean(cursor) else None
        case "array" | "buffer":
            count = read(types, options["countType"], cursor) if "countType" in options else options["count"]
            count = scopes[-1][count] if isinstance(count, str) else count
            if kind == "buffer" or options["type"] == "u8":
                return cursor.take(count)
            require(0 <= count <= cursor.left, f"an array of {count}")
            return [read(types, options["type"], cursor, scopes) for _ in range(count)]
        case "mapper":
            number = read(types, options["type"], cursor)
            name = options["mappings"].get(str(number)) or options["mappings"].get(f"0x{number:02x}")
            require(name is not None, f"{number} is not among {list(options['mappings'].values())[:4]}...")
            return name
        case "bitflags":
            bits = read(types, options["type"], cursor)
            require(bits >> len(options["flags"]) == 0, "an unknown flag is set")
            return {name: bool(bits >> index & 1) for index, name in enumerate(options["flags"])}
        case "bitfield":
            left = sum(field["size"] for field in options)
            bits, fields = int.from_bytes(cursor.take(left // 8)), {}
            for field in options:
                size, left = field["size"], left - field["size"]
                value = bits >> left & (1 << size) - 1
                fields[field["name"]] = value - (1 << size) if field["signed"] and value >> size - 1 else value
            return fields
        case "entityMetadataLoop":
            entries = []
            while cursor.data[cursor.at : cursor.at + 1] != b"\xff":
                entries.append(read(types, options["type"], cursor, scopes))
            cursor.take(1)
            return entries
        case "registryEntryHolder":
            require(cursor.varint() == 0, "a holder names a registry entry, which the checker cannot follow")
            return read(types, options["otherwise"]["type"], cursor, scopes)
    raise Violation(f"the checker cannot read {kind}")


def write(types, layout, value, scopes=()):
    """A field that is left out is zero, false, empty or absent."""
    if isinstance(layout, str):
        if layout in NUMBERS:
            return NUMBERS[layout].pack(value or 0)
        if layout in _WRITERS:
            return _WRITERS[layout](value)
        return write(types, types[layout], value, scopes)
    kind, options = layout
    match kind:
        case "container":
            value = value or {}
            return b"".join(
                write(types, field["type"], value if field.get("anon") else value.get(field["name"]), (*scopes, value))
                for field in options
            )
        case "switch":
            return write(types, choose(options, scopes), value, scopes)
        case "option":
            return b"\0" if value is None else b"\1" + write(types, options, value, scopes)
        case "array":
            return varint(len(value or ())) + b"".join(write(types, options["type"], each) for each in value or ())
        case "buffer":
            return sized(value or b"") if "countType" in options else value or bytes(options["count"])
        case "mapper":
            numbers = {name: int(number, 0) for number, name in options["mappings"].items()}
            return write(types, options["type"], numbers.get(value, value))
        case "bitflags":
            bits = sum(bool((value or {}).get(name)) << index for index, name in enumerate(options["flags"]))
            return write(types, options["type"], bits)
        case "bitfield":
            bits = 0
            for field in options:
                bits = bits << field["size"] | (value or {}).get(field["name"], 0) & (1 << field["size"]) - 1
            return bits.to_bytes(sum(field["size"] for field in options) // 8)
    raise Violation(f"the checker cannot write {kind}")


def _boolean(cursor):
    byte = cursor.take(1)[0]
    require(byte < 2, f"{byte} is not a boolean")
    return bool(byte)


def _string(cursor):
    text = cursor.take(cursor.varint()).decode()
    require(len(text) <= 32767, "a string is too long")
    return text


def _tag(cursor):
    value = cursor.nbt()
    require(value is not None, "a required NBT value is empty")
    return value


def _at_rest(cursor):
    require(cursor.take(1) == b"\0", "a packed velocity is not zero")


_SIMPLE = {
    "varint": Cursor.varint,
    "varlong": lambda cursor: cursor.varint(64),
    "bool": _boolean,
    "string": _string,
    "UUID": lambda cursor: uuid.UUID(bytes=cursor.take(16)),
    "void": lambda cursor: None,
    "restBuffer": lambda cursor: cursor.take(cursor.left),
    "anonymousNbt": _tag,
    "anonOptionalNbt": Cursor.nbt,
    "lpVec3": _at_rest,
}
_WRITERS = {
    "varint": lambda value: varint(value or 0),
    "bool": lambda value: bytes([bool(value)]),
    "string": lambda value: sized((value or "").encode()),
    "UUID": lambda value: value.bytes if value else bytes(16),
    "void": lambda value: b"",
    "restBuffer": lambda value: value or b"",
    "lpVec3": lambda value: b"\0",
    "Slot": lambda value: b"\0",
}
