name: Tower
tagline: One floor higher, or take the money?
how: Choose a difficulty, then pick one tile on each floor. A key lets you up to the next floor and raises your multiplier. Other tiles hide bombs.
win: Cash out after any floor to take your stake times the multiplier. Floor {floors} is the top, and cashes out for you. A bomb takes the stake.
difficulty: Difficulty
level:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
bombs:
  one: "{count} bomb in {tiles} tiles"
  other: "{count} bombs in {tiles} tiles"
up-to: Up to {multiple}
next: Next floor
chance: Chance of a key
tile: Floor {floor}, tile {tile}
key: Key on floor {floor}
bomb: Bomb on floor {floor}
first: Pick a tile on the bottom floor.
again: Pick a tile on floor {floor} of {floors}, or cash out.
ending:
  bomb: That was a bomb.
  cashed-out: You cashed out {amount}.
  refunded: No tile was picked, so your stake is back.
