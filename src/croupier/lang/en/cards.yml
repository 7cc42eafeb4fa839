# Playing cards, and what the three blackjacks have in common.
cards:
  card: "{rank} of {suit}"
  face-down: A face-down card
  rank: {j: Jack, q: Queen, k: King, a: Ace}
  suit: {s: spades, h: hearts, d: diamonds, c: clubs}
  decks: Decks
  blackjack:
    pays: BLACKJACK PAYS {win} TO {stake}
    stands-on-17: The dealer stands on every 17
    hits-soft17: The dealer draws on a soft 17
    insurance: Insurance
    insure-for: Insure for {amount}
    hint: "Best play: {move}. It gives back {share} of your stake on average."
    hint-decline: "Best play: no insurance. It gives back only {share} of its price on average."
    move:
      hit: Hit
      stand: Stand
      double: Double
      split: Split
      decline: No insurance
    result:
      blackjack: Blackjack
      win: Win
      push: Push
      lose: Lose
      bust: Bust
      refunded: Refunded
      forfeited: Forfeited
    status:
      betting: Choose your bet, then deal.
      dealing: Dealing…
      insurance: The dealer shows an ace. Insure against a blackjack?
      peek: The dealer checks for a blackjack…
      turn: You have {total}. Hit or stand?
      split-turn: Hand {hand} has {total}. Hit or stand?
      drawing: Here comes a card…
      dealer: The dealer plays…
      over: "{reason}. {verdict}."
    why:
      blackjack: Blackjack
      bust: You went over with {total}
      dealer-bust: The dealer went over with {total}
      dealer-has: The dealer has {total}
      dealer-natural: The dealer has a blackjack
      insured: Insurance covers the dealer's blackjack
    verdict:
      won: You win {amount}
      even: You break even
      part: "{amount} comes back"
      lost: The dealer wins
