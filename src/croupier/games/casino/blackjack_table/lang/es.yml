# Machine-translated.
name: Mesas de blackjack
tagline: Toma asiento. Hasta cuatro contra un crupier.
how: Siéntate y apuesta. Se reparte cuando todos han apostado. Las figuras valen 10 y el as 1 u 11. En tu turno, Pedir toma una carta, Plantarse conserva tu total y Doblar añade una segunda apuesta por una sola carta más. {leaving}
win: 'Termina más cerca de 21 que el crupier sin pasarte y tu apuesta se duplica. Un empate la devuelve. Un blackjack, 21 con tus dos primeras cartas, paga ×2,5. {dealer}, y comprueba si tiene blackjack antes de que nadie juegue. El sabot (barajas: {decks}) se baraja en cada ronda.'
leaving:
  refund-stand: Si te vas, tu mano se planta y se paga como siempre.
  refund-true: Si te vas antes de plantarte, doblar o pasarte, recuperas tu apuesta.
  refund-false: Si te vas a mitad de ronda, pierdes tu apuesta.
place-bets: Hagan sus apuestas
free: Libre
turn: Juega {player}.
your-turn: Tu turno
over:
  blackjack: ¡Blackjack! Ganas {amount}.
  win: Ganas {amount}.
  push: Empate. Recuperas tu apuesta.
  lose: Gana el crupier.
  bust: Te has pasado.
  refunded: Te fuiste y recuperas tu apuesta.
  forfeited: Te fuiste y perdiste tu apuesta.
  watched: La ronda ha terminado.
