name: Spark Slots
tagline: Stop the reels, charge the power, and wait for Reel Time.
how: Bet one unit for the middle line, two for all three rows, or three for the diagonals too. Spin, then stop each reel in turn. The result is drawn as the reels start and they slip to show it, so timing does not change your chances.
win: Three alike on a lit line pay coins, and a cherry needs only the left reel. Replay spins again for free. Bolts charge the power, which stays between games and can start Reel Time, with up to five slow, rich bonus spins. Blue sevens make the next Reel Time lucky.
bet: Bet one
max: Bet max
spin: Spin
stop: Stop
unit: One unit
power: Power
insert: Bet 1, 2 or 3 to light 1, 3 or 5 lines.
lines-lit:
  one: "{count} line is lit. Spin!"
  other: "{count} lines are lit. Spin!"
stop-them: Stop the reels, one by one!
bonus-spin:
  one: Bonus spin! {count} more follows.
  other: Bonus spin! {count} more follow.
replayed: Replay! The next spin is free.
reel-time: Reel Time!
lucky-reel-time: Lucky Reel Time!
bonus-spins: Bonus spins
spin-again: A free spin
reel: "Reel {number}: {above}, {middle}, {below}"
symbol:
  red: Red seven
  blue: Blue seven
  cherry: Cherry
  frog: Frog
  clover: Clover
  power: Bolt
  replay: Replay
pay:
  red: Three red sevens
  blue: Three blue sevens
  mixed: Sevens, last one unlike
  frog: Three frogs
  clover: Three clovers
  outer-cherry: Cherry in a left corner
  power: Three bolts
  cherry: Cherry, middle left
  replay: Three replays
