# Words that many games use.
game:
  multiplier: Multiplier
  cash-out: Cash out
  cash-out-for: Cash out {amount}
  stake: Stake
  score: Score
  best: Best
  prize: Prize
  hint: Hint
  you: You
  won: You won {amount}.
  lost: No win this time.
  stake-back: Your stake is back.
