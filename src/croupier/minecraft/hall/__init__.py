"""The place that Minecraft players walk around in: its blocks, and each other."""
