name: Spooky Manor Pinball
tagline: Wisps, bats, and the Count himself.
how: Hit 10 wisps, then 10 bats, then the Count five times, all within {seconds} seconds. A lost ball costs only time. Flip with A and D, or tap the two sides of the table. Leaving pauses the round.
win: Each wisp pays 3 coins and each bat 7. Beating the Count makes it 250 in total.
task:
  wisp: Catch the wisps!
  bat: Hit the bats!
  count: Hit the Count!
each:
  wisp: Each wisp
  bat: Each bat
