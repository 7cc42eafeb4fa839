name: Berry Snake
tagline: The more you eat, the less room you have.
how: Insert a coin, then steer with the arrow keys, the buttons or W, A, S and D. Each berry is a point, and makes the snake longer and a little faster.
win: "The game ends when you hit the hedge or yourself, or fill the garden. Coins won for each point: {multiplier}."
welcome: Tap the screen or press Space to play.
steer: Steer to the berry.
perfect: Perfect!
full-garden: A full garden
head: The snake's head
berry: Berry
go:
  left: ← Left
  up: ↑ Up
  down: ↓ Down
  right: Right →
