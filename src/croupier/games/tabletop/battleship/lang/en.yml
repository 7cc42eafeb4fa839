name: Sea Battle
tagline: Find their fleet before they find yours.
how: "Each side hides ships of these lengths: {ships}. Ships never touch, even at a corner. Shuffle yours until you like them, then take turns firing. {again} You have {seconds} seconds a shot."
win: Sink every enemy ship first. A ship sinks when each of its cells has been hit.
fires-again: A hit earns another shot.
one-shot: Each turn is one shot.
your-fleet: Your fleet. Only you can see it.
placing: The fleets are taking their places.
place: Shuffle your fleet until you like it, then press Ready.
ready: Ready
shuffle: Shuffle
your-turn: Your turn. Fire at a cell of the large sea.
firing: A shot is on its way…
hit: Hit!
miss: Miss
sunk: Sunk!
again: Fire again.
ship: Ship
afloat: "Afloat: {left}/{of}"
shots: Your shots
hits: Your hits
wreck: Sunken ship
all-sunk: The whole fleet is sunk
