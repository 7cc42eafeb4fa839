"""One player at a game: the room or the chair, the keys and the clock."""
