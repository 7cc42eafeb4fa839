name: Lucky 21
tagline: Blackjack for coins, with insurance.
how: Bet in steps of 10 coins and deal. Pictures count 10, and an ace 1 or 11. Hit takes a card, and Stand keeps your total. On a first total of 9, 10 or 11 you may double your bet for exactly one more card. If you leave, your hand waits for you.
win: "Beat the dealer's total without passing 21 to get twice your bet, or two and a half times with a blackjack. A tie gives it back. Against an ace you may insure for half your bet, which wins a whole bet if the dealer has a blackjack. The dealer stands on 17. The shoe (decks: {decks}) is shuffled for every round."
minimum: Minimum bet
bet: Your bet
turn: Turn
dealer: Dealer
deal: Deal for {amount}
raise: Add {amount}
clear: Reset
