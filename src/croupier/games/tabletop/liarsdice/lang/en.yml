name: Liar's Dice
tagline: Bid, bluff, and know when to call.
how: Everyone rolls {dice} dice in secret. In turn, bid how many of one face lie under all the cups. A raise names more dice, or as many of a higher face. Or call the last bid a lie. {ones} You have {seconds} seconds a turn.
win: After a call, the cups are lifted. Whoever was wrong loses a die and opens the next round. The last player with dice wins.
ones-wild: Ones count as any face.
ones-plain: Ones count only as ones.
in-play: Dice in play
ones: Ones count as
any-face: Any face
you-hold: You hold
rolled:
  one: "{count} die is on the table"
  other: "{count} dice are on the table"
open: Open the bidding. Choose a face, then how many.
raise: Choose a face and how many to raise, or call it a lie.
liar: Liar!
which-face: "1. Choose a face"
how-many: "2. Bid how many lie under all the cups"
bid: Bid {bid}
bids: "{name} bids"
calls: "{name} calls {bid} a lie."
found: "Found: {number}"
"true": The bid was true!
lie: It was a lie!
loses: "{name} loses a die"
out: out
last-dice: The last player with dice
face:
  "1": ones
  "2": twos
  "3": threes
  "4": fours
  "5": fives
  "6": sixes
