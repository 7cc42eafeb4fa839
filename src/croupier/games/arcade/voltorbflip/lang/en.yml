name: Thunder Flip
tagline: Read the clues. Find every 2 and 3.
how: Each card is a 1, a 2, a 3 or a zapper. The clue beside each row and column gives the sum of its cards, and how many zappers it holds. Flip cards, or pick a note to mark them while you think. You may leave, and carry on later.
win: Every 2 and 3 multiplies the board's value. Find them all to add it to your bank, then cash out or risk the bank on the next of eight levels. A zapper takes the whole bank.
level: Level {level}
worth: "{low}–{high} coins"
board: Board {coins}
bank: Bank {coins}
flip: Flip every 2 and 3. A line with no zappers is safe.
note: Press cards to add or remove this note. Choose Flip to play on.
flip-tool: Flip
notes: Notes
noted: note {notes}
zapper: zapper
cell: Row {row}, column {column}
row-clue: "Row {number}: sum {total}, zappers {zappers}"
column-clue: "Column {number}: sum {total}, zappers {zappers}"
choose: Board cleared! Take {amount}, or risk it all on the next level.
continue: Play level {level}
zapped: Zapped! The run is over.
topped: All levels cleared!
cashed-out: Cashed out!
