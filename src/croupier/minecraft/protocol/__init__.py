"""Minecraft Java's wire format. Every difference between versions lives in this package.

Builders take a `Wire` and return finished frames, which may be joined with `+` and sent to any client on that wire.
`decode` turns a client's packets into the version-neutral values of `events`.
"""
