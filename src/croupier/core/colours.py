"""Colours, written as #rrggbb."""


def blend(start: str, end: str, share: float) -> str:
    """The colour that lies `share` of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()
