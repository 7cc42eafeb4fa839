name: Flappy Finch
tagline: One button, one small bird, a lot of posts.
how: Insert a coin and wait for the countdown. Then tap, click or press Space (jump, in Minecraft) to flap through the gaps. Each gap is a point, and makes the finch a little faster.
win: "The flight ends when you touch a post or the ground. Coins won for each point: {multiplier}."
welcome: Tap the screen or press Space to play.
fly: Tap or press Space to flap.
crashed: Bonk!
flap: Flap
bird: The finch
