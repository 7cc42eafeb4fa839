"""The European wheel, its bets and its table, for every game that is played on them."""
