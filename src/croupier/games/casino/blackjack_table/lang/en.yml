name: Blackjack Tables
tagline: Pull up a chair. Up to four against one dealer.
how: "Take a seat and bet. The cards are dealt once everyone has. Pictures count 10, and an ace 1 or 11. On your turn, Hit asks for a card, Stand stops there, and Double adds a second stake for exactly one more card. {leaving}"
win: "Beat the dealer's total without passing 21, and your bet is doubled. A tie gives it back. A blackjack, 21 on your first two cards, pays ×2.5. {dealer}, and checks for a blackjack before anyone plays. The shoe (decks: {decks}) is shuffled for every round."
leaving:
  refund-stand: If you leave, your hand stands and is paid as usual.
  refund-true: If you leave before you have stood, doubled or gone over, your bet comes back.
  refund-false: If you leave in the middle of a round, your bet is lost.
place-bets: Place your bets
free: Free
turn: "{player} is playing."
your-turn: Your turn
over:
  blackjack: Blackjack! You win {amount}.
  win: You win {amount}.
  push: A tie. Your bet is back.
  lose: The dealer wins.
  bust: You went over.
  refunded: You left, and your bet is back.
  forfeited: You left, and lost your bet.
  watched: The round is over.
