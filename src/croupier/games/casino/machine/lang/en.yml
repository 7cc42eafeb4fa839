name: Slot Machines
tagline: Paylines, wilds, free spins and treasure chests.
how: Choose a machine and a stake, which is shared evenly among its paylines. The reels spin at once, and each stops at random.
win: Matching symbols pay along a payline from the leftmost reel, and wilds fill the gaps. Scatters pay anywhere. Bonus symbols can win free spins or a pick of six chests. Pays are shown in multiples of your whole stake.
machine: Machine
title:
  orchard: Lucky Orchard
  reef: Treasure Reef
symbol:
  seven: Seven
  bar: Bar
  bell: Bell
  melon: Melon
  grapes: Grapes
  lemon: Lemon
  cherry: Cherry
  gift: Gift
  star: Star
  trident: Trident
  dolphin: Dolphin
  turtle: Turtle
  fish: Fish
  crab: Crab
  chest: Chest
  octopus: Octopus
  shell: Shell
none: This server has no slot machines.
shape:
  one: "{reels} by {rows}, {count} line"
  other: "{reels} by {rows}, {count} lines"
return: Returns {rtp}
machine-return: Return
lines: Paylines
spins-left: Free spins left
win-meter: Win
stop: Stop the reels
continue: Continue
spinning: The reels are spinning.
good-luck: Good luck!
no-win: No win
round-over: Well played!
big-win: Big win!
reel: "Reel {number}: {symbols}"
line-win: "Line {number}: {award}"
scatter-win: "{number} × {symbol}: {award}"
anywhere: "{symbol} anywhere"
boost: Line pay ×{times}
free-spins:
  one: "{count} free spin"
  other: "{count} free spins"
spins-won:
  one: You won {count} free spin!
  other: You won {count} free spins!
free-spin: Free spin {number} of {of}
prize-pick: A chest, {mean} on average
pick: Pick a chest
pick-next: You won a pick of the chests!
pick-one: Pick a chest. Each holds a prize.
opened: Chest opened
free-spins-sign: Free spins
chest: Chest {number}
chest-held: Your chest held {amount}.
capped: Another spin could pass the largest win allowed here, so you were paid {amount}.
