name: Mole Patch Pinball
tagline: One ball against 31 moles and their king.
how: Bonk all 31 moles, then hit the Mole King three times. You have one ball and {seconds} seconds. Flip with A and D, or tap the two sides of the table. Leaving pauses the round.
win: Each mole pays 3 coins. All the moles make it 100 in total, and beating the king makes it 150.
moles: Bonk every mole!
king: Hit the Mole King!
each-mole: Each mole
all-moles: All the moles
