# Machine-translated.
name: Videopóquer
tagline: Guarda lo mejor y busca la escalera real.
how: Recibes cinco cartas de una baraja. Pulsa las que quieras guardar y cambia el resto una sola vez.
win: Tu mano final paga según la tabla, desde una pareja de jotas hasta la escalera real. El retorno mostrado supone guardar siempre las mejores cartas.
choose: Elige las cartas que guardas
hold: GUARDAR
held: GUARDADA
hold-card: Guardar {card}
let-go: Soltar {card}
your-hand: Tu mano
keep-all: Guardar las cinco
draw:
  one: Cambiar {count} carta
  other: Cambiar {count} cartas
hint: 'Mejor jugada: guardar {cards}. Devuelve de media el {share} de tu apuesta.'
hint-nothing: 'Mejor jugada: no guardar nada. Devuelve de media el {share} de tu apuesta.'
status:
  dealing: Repartiendo…
  holding: Pulsa las cartas que guardas y cambia el resto.
  drawing: Cambiando…
hand:
  royal-flush: Escalera real
  straight-flush: Escalera de color
  four-of-a-kind: Póquer
  full-house: Full
  flush: Color
  straight: Escalera
  three-of-a-kind: Trío
  two-pair: Doble pareja
  jacks-or-better: Jotas o mejor
  nothing: Mano sin premio
