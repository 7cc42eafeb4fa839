name: Coinflip
tagline: Heads or tails, for double.
how: Call heads or tails, and watch the coin land.
win: A right call doubles your stake. The coin is not even, which is the house's edge. Whichever side you call comes up {chance} of the time.
heads: Heads
tails: Tails
call: Your call
right: A right call
called: "You called: {side}"
flipping: The coin is in the air…
landed: "{side}!"
