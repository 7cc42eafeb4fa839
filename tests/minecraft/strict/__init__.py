"""A Minecraft client that holds our bytes to what Mojang's client is known to require.

It shares no code with the server. Packet layouts come from the npm package minecraft-data; see `spec` for the rest.
"""
