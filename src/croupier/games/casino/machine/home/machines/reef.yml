# A video slot with five reels, twenty paylines, a prize pick, and free spins on reef-free.yml.
# `croupier slots analyze reef.yml` shows its maths; docs/slot-lab.md describes every key.
id: reef
name: Treasure Reef
version: '1.0'
colour: '#0e7fc0'

symbols:
  regular: [trident, dolphin, turtle, fish, crab, A, K, Q, J, chest]
  special: [octopus]  # stands in for any regular symbol

# Each payline gives the row that it takes on each reel. Row 0 is the top.
lines:
  - [1, 1, 1, 1, 1]
  - [0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2]
  - [0, 1, 2, 1, 0]
  - [2, 1, 0, 1, 2]
  - [0, 0, 1, 2, 2]
  - [2, 2, 1, 0, 0]
  - [1, 0, 0, 0, 1]
  - [1, 2, 2, 2, 1]
  - [0, 1, 1, 1, 0]
  - [2, 1, 1, 1, 2]
  - [1, 0, 1, 2, 1]
  - [1, 2, 1, 0, 1]
  - [0, 1, 0, 1, 0]
  - [2, 1, 2, 1, 2]
  - [1, 1, 0, 1, 1]
  - [1, 1, 2, 1, 1]
  - [0, 0, 2, 0, 0]
  - [2, 2, 0, 2, 2]
  - [0, 2, 2, 2, 0]

reels:
  - [crab, dolphin, A, K, shell, J, Q, A, turtle, dolphin, J, K, trident,
     Q, crab, K, turtle, J, fish, A, dolphin, crab, chest, J, K, A,
     shell, fish, dolphin, Q, crab, chest, J, K, Q, J, turtle, A, trident,
     crab, K, fish, J, A, K, Q, crab, turtle, chest, J, fish]
  - [octopus, K, J, dolphin, fish, turtle, Q, A, J, K, crab, J, chest,
     Q, octopus, K, shell, turtle, A, fish, Q, dolphin, J, chest, A, crab,
     K, trident, crab, J, A, dolphin, Q, K, J, turtle, fish, K, Q,
     crab, J, trident, octopus, A, Q, shell, turtle, K, A, fish, chest, Q,
     J, crab]
  - [K, J, Q, turtle, crab, J, K, fish, trident, A, Q, shell, dolphin,
     turtle, K, J, chest, crab, fish, octopus, A, trident, J, Q, K, turtle,
     J, A, Q, chest, K, A, crab, dolphin, Q, J, K, crab, octopus,
     fish, Q, J, octopus, chest, turtle, J, A, dolphin, K, fish, A, crab,
     Q, shell]
  - [dolphin, Q, K, A, turtle, J, K, Q, J, dolphin, crab, fish, K,
     crab, Q, A, J, A, octopus, K, J, turtle, Q, fish, trident, crab,
     K, J, A, dolphin, octopus, Q, K, J, turtle, fish, A, Q, shell,
     crab, J, K, A, J, fish, turtle, crab, Q, trident, octopus]
  - [K, shell, J, A, fish, crab, turtle, octopus, dolphin, K, J, Q, fish,
     K, A, Q, J, crab, K, turtle, octopus, Q, J, dolphin, A, K,
     shell, A, trident, crab, fish, Q, turtle, J, dolphin, fish, J, crab, K,
     Q, A, trident, J, octopus, Q, crab, K, A, Q, turtle, J]

# The pays for one to five in a row from the left, in stakes of one line.
paytable:
  - {line: [trident, trident, trident, trident, trident], pays: [0, 4, 75, 300, 1500]}
  - {line: [dolphin, dolphin, dolphin, dolphin, dolphin], pays: [0, 0, 40, 150, 600]}
  - {line: [turtle, turtle, turtle, turtle, turtle], pays: [0, 0, 30, 80, 300]}
  - {line: [fish, fish, fish, fish, fish], pays: [0, 0, 25, 60, 200]}
  - {line: [crab, crab, crab, crab, crab], pays: [0, 0, 20, 50, 150]}
  - {line: [A, A, A, A, A], pays: [0, 0, 12, 30, 100]}
  - {line: [K, K, K, K, K], pays: [0, 0, 10, 25, 80]}
  - {line: [Q, Q, Q, Q, Q], pays: [0, 0, 6, 20, 60]}
  - {line: [J, J, J, J, J], pays: [0, 0, 5, 15, 50]}

multipliers:
  - {line: ['*', '*', octopus], value: 2}

# A pick of six chests, which hold 100 on average.
minigames:
  - {line: [chest, chest, chest], gameId: chests, expected: 100}

# Shells count anywhere in the window, and pay in whole stakes.
scatters:
  - symbol: shell
    pays: [0, 0, 2, 10, 50]
    freespins: [0, 0, 10, 15, 20]
    machineId: reef-free
