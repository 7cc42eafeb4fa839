name: Video Poker
tagline: Hold the best, and draw for the royal.
how: You get five cards from one deck. Press the ones that you want to hold, then draw once to replace the rest.
win: Your final hand pays by the table, from a pair of jacks up to a royal flush. The return shown is that of holding the best cards every time.
choose: Choose the cards to hold
hold: HOLD
held: HELD
hold-card: Hold {card}
let-go: Let go of {card}
your-hand: Your hand
keep-all: Keep all five
draw:
  one: Draw {count} card
  other: Draw {count} cards
hint: "Best play: hold {cards}. It gives back {share} of your stake on average."
hint-nothing: "Best play: hold nothing. It gives back {share} of your stake on average."
status:
  dealing: Dealing…
  holding: Press the cards to keep, then draw.
  drawing: Drawing…
hand:
  royal-flush: Royal flush
  straight-flush: Straight flush
  four-of-a-kind: Four of a kind
  full-house: Full house
  flush: Flush
  straight: Straight
  three-of-a-kind: Three of a kind
  two-pair: Two pair
  jacks-or-better: Jacks or better
  nothing: No paying hand
