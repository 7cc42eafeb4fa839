name: Block Stacker
tagline: Eight rows, one button, steady nerves.
how: A row of jelly blocks slides from side to side. Tap or press Space (jump, in Minecraft) to stop it on top of the row below. Blocks that overhang fall off, and each row is faster than the last.
win: Row 6 offers {row6} and row 7 offers {row7}. Take the offer, or give it up and try the next row. Row 8 pays {row8}. Missing with every block ends the game with nothing.
welcome: Tap the screen or press Space to play.
aim: Stop the row on top of the tower.
missed: Missed!
choose: Take the prize (left), or risk it on the next row (right).
question: Take it, or climb on?
take: Take {amount}
continue: Try for {amount}
stop: Stop
rows: Rows
row: Row {row}
top: Top prize!
taken: Well stacked!
