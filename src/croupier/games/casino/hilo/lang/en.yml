name: Hi-Lo
tagline: Higher or lower? Keep the run alive.
how: One card of a single deck lies face up. Call whether the next is higher or lower. The ace ranks highest, and an equal rank beats you. Cards do not go back, and the row at the top shows how many of each rank are left.
win: Each right call raises your multiplier, and an unlikely call raises it more. Cash out after any right call. A wrong one takes the stake.
higher: Higher
lower: Lower
start: Start
left: Cards left
first: Is the next card higher or lower?
again: Right! Call again, or cash out.
turning: Here comes a card…
wrong: Wrong call.
equal: The same rank loses.
cashed-out: You cashed out {amount}.
pay-row: "First call: higher than {rank}"
