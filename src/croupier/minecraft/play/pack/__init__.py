"""The resource pack, made from the games' own art."""
