"""Stands in for Velocity, which signs who a player is."""

import hmac
from uuid import UUID

from tests.minecraft.strict.binary import sized, varint

ANN = UUID("069a79f4-44e9-4726-a5be-fca90e38aaf5")
SKIN = {"name": "textures", "value": "c2tpbg==", "signature": "c2lnbmVk"}
SECRET = "shared with the proxy"


def velocity(secret=SECRET, name="Ann", uuid=ANN):
    def forward(request):
        assert request["channel"] == "velocity:player_info"
        skin = sized(b"textures") + sized(SKIN["value"].encode()) + b"\1" + sized(SKIN["signature"].encode())
        details = varint(1) + sized(b"192.0.2.7") + uuid.bytes + sized(name.encode()) + varint(1) + skin
        return hmac.digest(secret.encode(), details, "sha256") + details

    return forward
