name: Four in a Row
tagline: Drop, stack, and line up four.
how: Take turns choosing a column. Your disc falls to its lowest free place. You have {seconds} seconds a turn.
win: Be first to line up four of your discs across, upwards or diagonally. A full board is a draw.
your-turn: Your turn. Choose a column.
column: Drop in column {column}
four: Four in a row
