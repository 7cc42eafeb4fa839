name: Six-Ball Roulette
tagline: Six balls, twelve pockets, and room for one in each.
how: Choose a table, which sets the price of a ball. Every seventh day the right table costs {service}. Back a creature, a colour or one square, and spin. A ball stays where it lands, and later balls take only free pockets. Leave, and your board waits for you.
win: A ball in your area pays the multiplier written on it. The fewer free squares an area has, the more it pays. The board is cleared after six balls.
choose: Choose a table.
sit: "Play: {table}"
each: "{coins} a ball"
tables:
  red: Red table
  green: Green table
  service: Service day
colours:
  orange: Orange
  green: Green
  purple: Purple
kinds:
  colour: A colour, as it fills
  creature: A creature, as it fills
  square: One square
keys:
  confirm: Confirm
  quit: Leave
  up: Up
  down: Down
  left: Left
  right: Right
  bet_up: Right table
  bet_down: Left table
balls: Balls
won: Won
bet: Bet
return: Return
spin: Spin for {coins}
finish: Clear the board
place: Ball {ball} of {balls}. Back an area, and spin.
full: That area is full. Back another.
hit: +{coins}
miss: Miss
over: The board is cleared. It paid {coins}.
