name: Checkers
tagline: Jump, chain, and crown your kings.
how: Pieces step diagonally forwards, and capture by jumping. A chain of jumps is played to its end. {captures} On the far row a piece becomes a king, which also moves backwards. You have {seconds} seconds a turn.
win: Take all of the other side's pieces, or leave them no move. It is a draw after {moves} moves, or {quiet} in a row without a capture.
forced: If you can capture, you must.
optional: You may decline a capture.
pick: Your turn. Pick up a ringed piece.
put: Choose a dot to move to.
must-capture: Your turn. You must capture.
pick-up: pick up
king: king of {name}
takes:
  one: takes {count} piece
  other: takes {count} pieces
no-move: One side has no move left
too-quiet: Too many moves without a capture
