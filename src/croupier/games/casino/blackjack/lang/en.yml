name: Blackjack
tagline: Beat the dealer to 21.
how: "You and the dealer get two cards each. Number cards count their number, pictures 10, and an ace 1 or 11. Hit takes another card, and Stand keeps your total. {double} {split}"
win: "Beat the dealer's total without passing 21, and your stake is doubled. A tie gives it back. A blackjack, 21 on your first two cards, pays {natural}. {dealer}, and checks for a blackjack before you play. The shoe (decks: {decks}) is shuffled for every round."
may-double: Double adds a second stake for exactly one more card.
may-split: Split makes two hands of two cards of equal value, for a second stake.
