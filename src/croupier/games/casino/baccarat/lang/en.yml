name: Baccarat
tagline: Player, Banker or a tie. Nearest to nine wins.
how: "Back the Player's hand, the Banker's hand or a tie, and the cards play themselves. Tens and pictures count 0, an ace 1, and a total drops its tens, so 15 is 5. Each hand gets two cards. An 8 or 9 ends the deal; otherwise fixed rules may give either hand a third. The shoe (decks: {decks}) is shuffled for every round."
win: The hand nearer to 9 wins. Player pays ×2, Banker ×1.95 and Tie ×9. On a tie, bets on Player and Banker come back.
bet: Bet
back: Bet on {side}
choose: "Choose a side: Player, Banker or Tie."
dealing: Dealing…
push: A tie. Your stake is back.
side:
  player: Player
  banker: Banker
  tie: Tie
letter:
  player: P
  banker: B
  tie: T
call:
  bet: Place your bet
  natural: A natural {total}
  player-draws: A card for the Player
  banker-draws: A card for the Banker
  player-wins: Player wins, {high} to {low}
  banker-wins: Banker wins, {high} to {low}
  tie-wins: A tie at {high}
