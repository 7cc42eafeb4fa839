"""The contract between games, the house and the fronts."""
