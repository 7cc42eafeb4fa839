name: Tic-tac-toe
tagline: Three in a line, before they get theirs.
how: Take turns marking a free cell. You have {seconds} seconds a turn. {variant}
win: Be first to have three of your marks in a row, a column or a diagonal.
vanishing: You keep {marks} marks. One more erases your oldest, unless it completes a line. After {moves} moves it is a draw.
classic: A full board is a draw.
your-turn: Your turn. Mark a free cell.
oldest-goes: Your turn. Your faded mark vanishes, unless this move wins.
line: Three in a line
