# A classic machine with three reels and five paylines.
# `croupier slots analyze orchard.yml` shows its maths; docs/slot-lab.md describes every key.
id: orchard
name: Lucky Orchard
version: '1.0'
colour: '#c2264b'

symbols:
  regular: [seven, bar, bell, melon, grapes, lemon, cherry, gift]
  special: [star]  # stands in for any regular symbol

# Each payline gives the row that it takes on each reel. Row 0 is the top.
lines:
  - [1, 1, 1]
  - [0, 0, 0]
  - [2, 2, 2]
  - [0, 1, 2]
  - [2, 1, 0]

reels:
  - [lemon, grapes, gift, lemon, seven, melon, cherry, lemon, cherry, star, bell, grapes, cherry,
     grapes, lemon, melon, cherry, bar, lemon, grapes, cherry, gift, seven, lemon, gift, melon,
     bell, grapes, cherry, melon, grapes, bell, bar, lemon, cherry, bar]
  - [lemon, cherry, bell, grapes, gift, cherry, lemon, seven, bar, grapes, melon, melon, bell,
     lemon, cherry, grapes, bar, grapes, bell, lemon, gift, cherry, star, grapes, melon, lemon,
     lemon, cherry, bar, cherry, seven, bell, grapes, lemon, star, melon, gift]
  - [cherry, seven, bell, bar, grapes, grapes, melon, lemon, cherry, gift, star, seven, cherry,
     lemon, grapes, lemon, melon, bell, cherry, bar, gift, lemon, grapes, cherry, bell, melon,
     grapes, lemon, seven, cherry, gift, bell, melon, grapes, lemon, bar]

# The pays for one, two and three in a row from the left, in stakes of one line.
paytable:
  - {line: [seven, seven, seven], pays: [0, 0, 150]}
  - {line: [bar, bar, bar], pays: [0, 0, 50]}
  - {line: [bell, bell, bell], pays: [0, 0, 25]}
  - {line: [melon, melon, melon], pays: [0, 0, 20]}
  - {line: [grapes, grapes, grapes], pays: [0, 0, 10]}
  - {line: [lemon, lemon, lemon], pays: [0, 0, 5]}
  - {line: [cherry, cherry, cherry], pays: [0, 2, 10]}

multipliers:
  - {line: ['*', star, '*'], value: 2}
  - {line: [star, star, star], value: 5}

# A pick of six chests, which hold 40 on average.
minigames:
  - {line: [gift, gift, gift], gameId: chests, expected: 40}
