name: Mines
tagline: Find the gems, and stop before the bang.
how: Choose how many mines hide among the 25 tiles, then turn tiles over one at a time. Every gem raises your multiplier.
win: Cash out after any gem to take your stake times the multiplier. A mine takes the stake. More mines make each gem worth more.
mines: Mines
next: Next gem
chance: Chance of a gem
tile: Row {row}, column {column}
gem: Gem in row {row}, column {column}
mine: Mine in row {row}, column {column}
first: Pick a tile.
again: Pick another tile, or cash out.
ending:
  mine: That was a mine.
  cashed-out: You cashed out {amount}.
  refunded: No tile was turned, so your stake is back.
pay-row:
  one: "{count} gem (mines: {mines})"
  other: "{count} gems (mines: {mines})"
