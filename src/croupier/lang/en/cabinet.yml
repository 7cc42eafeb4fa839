# What the arcade's cabinets have in common.
cabinet:
  insert:
    one: Insert {count} coin
    other: Insert {count} coins
  coins:
    one: "{count} coin"
    other: "{count} coins"
  free-play: Free play
  get-ready: Get ready!
  game-over: Game over
  result: Score {score} · Best {best}
  new-best: "New best: {score}!"
  per-point: Each point
