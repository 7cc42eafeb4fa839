name: Reversi
tagline: Trap their discs, and turn the board your colour.
how: Place a disc so that a straight line of the other colour lies between it and another of yours. Those discs turn over. With no such move, you pass. You have {seconds} seconds a turn.
win: Have the most discs when neither player can move. Corners can never be turned over.
your-turn: Your turn. Place a disc on a dot.
turns:
  one: turns over {count} disc
  other: turns over {count} discs
passes: "{name} has no move, and passes."
you-pass: You have no move, so you pass.
most: The most discs
level: Both have the same number of discs
