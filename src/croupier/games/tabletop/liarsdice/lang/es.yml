# Machine-translated.
name: Dados mentirosos
tagline: Apuesta, farolea y duda a tiempo.
how: Todos tiran {dice} dados en secreto. Por turnos, apuesta cuántos de una cara hay bajo todos los cubiletes. Para subir, di más dados, o los mismos de una cara mayor. O di que la última apuesta es mentira. {ones} Tienes {seconds} segundos por turno.
win: Al dudar se levantan los cubiletes. Quien se equivocó pierde un dado y abre la ronda siguiente. Gana el último con dados.
ones-wild: Los unos valen por cualquier cara.
ones-plain: Los unos solo valen como unos.
in-play: Dados en juego
ones: "Los unos valen"
any-face: "Cualquier cara"
you-hold: "Tienes"
rolled:
  one: Hay {count} dado en la mesa
  other: Hay {count} dados en la mesa
open: Abre las apuestas. Elige una cara y luego cuántos.
raise: Elige cara y cantidad para subir, o di que es mentira.
liar: ¡Mentira!
which-face: "1. Elige una cara"
how-many: "2. Apuesta cuántos hay en total"
bid: Apostar {bid}
bids: '{name} apuesta'
calls: '{name} dice que {bid} es mentira.'
found: 'Hay: {number}'
'true': ¡Era verdad!
lie: ¡Era mentira!
loses: '{name} pierde un dado'
out: fuera
last-dice: El último con dados
face:
  '1': unos
  '2': doses
  '3': treses
  '4': cuatros
  '5': cincos
  '6': seises
