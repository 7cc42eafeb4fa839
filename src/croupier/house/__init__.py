"""Rounds, tables, wallets and commands: everything between the games and the fronts."""
