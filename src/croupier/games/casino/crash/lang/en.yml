name: Crash
tagline: Ride the rocket, and get off in time.
how: A rocket lifts off and its multiplier climbs until it blows up, at a point drawn before the launch. Cash out by hand, or set a multiplier at which it is done for you.
win: Cash out before the crash to take your stake times the multiplier, up to {top}. About {pad} of rockets never leave the pad. A cash-out by hand counts when it reaches the server; an automatic one is exact.
target: Auto cash-out
by-hand: "Off"
rocket: Rocket
reaches: Reaches {multiple}
chances: Chance of getting this far
no-flights: Your latest flights will show here
pad: Get ready for lift-off…
flying: Cash out before it crashes!
crashed: Crashed
blew-at: Crashed at {multiple}
topped: Flew all the way to {multiple}
lost: The rocket crashed at {multiple}.
cashed-out: You cashed out {amount} at {multiple}.
