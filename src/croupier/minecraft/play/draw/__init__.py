"""Scenes as display entities."""
