name: Wheel of Fortune
tagline: Give it a spin, and see where it stops.
how: Press Spin. The segment that stops under the pointer decides the round.
win: You take your stake times that segment's multiplier. Segments are drawn the same size but are not equally likely, so see the table for each chance. The result is drawn before the wheel moves, and a near miss is only animation.
ready: Spin the wheel.
auto: Spins by itself in
