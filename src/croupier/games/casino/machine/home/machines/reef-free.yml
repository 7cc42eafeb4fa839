# The free spins of reef.yml: more wilds, a higher multiplier, and shells that win five spins more.
# It returns far over 100%, so players reach it only through reef.yml.
id: reef-free
name: Treasure Reef free spins
version: '1.0'
colour: '#7c3aed'

symbols:
  regular: [trident, dolphin, turtle, fish, crab, A, K, Q, J]
  special: [octopus]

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
  - [A, Q, J, shell, K, crab, turtle, dolphin, fish, Q, K, A, J,
     crab, J, turtle, Q, A, fish, J, K, dolphin, shell, J, crab, Q,
     Q, K, trident, A, fish, K, J, Q, crab, trident, turtle, K, dolphin,
     fish, A, crab, J, turtle, A, J, Q, K]
  - [fish, K, octopus, Q, crab, J, J, fish, A, K, Q, trident, dolphin,
     turtle, K, octopus, shell, J, crab, turtle, A, Q, K, J, octopus, fish,
     Q, A, dolphin, K, crab, J, trident, octopus, crab, turtle, shell, J, K,
     fish, Q, A, dolphin, crab, J, Q, turtle, K, octopus, A, J, Q,
     A]
  - [A, turtle, J, K, crab, octopus, A, Q, K, fish, J, Q, J,
     octopus, A, trident, turtle, dolphin, crab, Q, K, fish, A, J, K, fish,
     Q, dolphin, J, octopus, crab, J, shell, A, turtle, K, octopus, Q, crab,
     fish, dolphin, trident, K, turtle, J, A, crab, J, Q, K, shell, Q,
     octopus]
  - [K, A, fish, Q, J, crab, octopus, turtle, octopus, shell, dolphin, K, J,
     crab, Q, trident, A, J, K, Q, fish, octopus, J, crab, A, Q,
     K, turtle, dolphin, A, K, J, Q, octopus, turtle, crab, trident, fish, Q,
     J, A, fish, K, turtle, crab, J, octopus, dolphin, Q, A, K, J]
  - [A, Q, crab, fish, J, octopus, K, fish, dolphin, J, shell, Q, trident,
     crab, A, J, A, K, dolphin, turtle, Q, K, crab, octopus, J, turtle,
     A, Q, K, fish, J, octopus, A, shell, crab, turtle, Q, K, octopus,
     J, dolphin, Q, trident, J, fish, turtle, crab, A, K, Q, J, octopus,
     K]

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
  - {line: ['*', '*', octopus], value: 3}

scatters:
  - symbol: shell
    pays: [0, 0, 2, 10, 50]
    freespins: [0, 0, 5]
    machineId: reef-free
