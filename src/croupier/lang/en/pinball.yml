# What the pinball tables have in common.
pinball:
  welcome: Tap the table or press Space to launch. A and D, or the two sides of the table, work the flippers.
  left: Left flipper
  right: Right flipper
  pause: Pause
  time: Time
  ball: The ball
  per-point: Each point
  cleared: Clearing the table
  ending:
    cleared: Table cleared!
    drained: Ball lost
    time: Time's up!
