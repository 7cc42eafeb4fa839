# Machine-translated.
name: Batalla naval
tagline: Encuentra su flota antes de que encuentren la tuya.
how: 'Cada bando esconde barcos de estas longitudes: {ships}. Los barcos nunca se tocan, ni en las esquinas. Mezcla los tuyos hasta que te gusten y disparad por turnos. {again} Tienes {seconds} segundos por disparo.'
win: Hunde primero todos los barcos enemigos. Un barco se hunde al recibir un impacto en cada casilla.
fires-again: Un acierto da otro disparo.
one-shot: Cada turno es un disparo.
your-fleet: Tu flota. Solo tú la ves.
placing: Las flotas toman posiciones.
place: Mezcla tu flota hasta que te guste y pulsa Listo.
ready: Listo
shuffle: Mezclar
your-turn: Tu turno. Dispara a una casilla del mar grande.
firing: Un disparo va en camino…
hit: ¡Tocado!
miss: Agua
sunk: ¡Hundido!
again: Dispara otra vez.
ship: Barco
afloat: "A flote: {left}/{of}"
shots: "Tus disparos"
hits: "Tus impactos"
wreck: Barco hundido
all-sunk: Toda la flota está hundida
