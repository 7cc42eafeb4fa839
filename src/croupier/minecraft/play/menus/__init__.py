"""The house's screens as dialogs, chests and chat."""
