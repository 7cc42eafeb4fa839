name: Scratch Card
tagline: Nine silver tiles. What is under them?
how: Scratch the nine tiles one by one, or all at once. The card is printed before you begin, so the order makes no difference.
win: Three alike, anywhere on the card, pay that symbol's multiplier. A card wins at most once.
match: MATCH 3 TO WIN
paid: "{multiple} · {amount}"
all: Scratch all
left: Tiles left
prompt: Scratch the tiles to find three alike.
tile: Row {row}, column {column}
symbols:
  star: Star
  diamond: Diamond
  emerald: Emerald
  gold: Gold
  iron: Iron
  copper: Copper
