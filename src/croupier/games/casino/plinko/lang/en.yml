name: Plinko
tagline: Drop the ball, and cheer it to the edge.
how: Choose a risk and drop the ball. At every peg it bounces left or right with an even chance.
win: You take your stake times the number on the slot that it lands in. The middle is hit most and pays least. A higher risk moves more of the money to the edges.
risk: Risk
low: Low
medium: Medium
high: High
top: Up to {multiple}
best: Best slot
rows:
  one: "{count} row"
  other: "{count} rows"
drop: Drop the ball
waiting: Drop the ball when you are ready.
moving: Down it goes…
