# Machine-translated.
name: Bacará
tagline: Jugador, Banca o empate. Gana el más cercano a nueve.
how: 'Apuesta a la mano del Jugador, a la de la Banca o al empate, y las cartas se juegan solas. Dieces y figuras valen 0, el as 1, y solo cuenta la última cifra del total. Cada mano recibe dos cartas. Un 8 o un 9 termina el reparto; si no, unas reglas fijas pueden dar una tercera a cada mano. El sabot (barajas: {decks}) se baraja en cada ronda.'
win: Gana la mano más cercana a 9. Jugador paga ×2, Banca ×1,95 y Empate ×9. En un empate se devuelven las apuestas a Jugador y Banca.
bet: Apuesta
back: Apostar a {side}
choose: Apuesta al Jugador, a la Banca o al empate.
dealing: Repartiendo…
push: Empate. Recuperas tu apuesta.
side:
  player: Jugador
  banker: Banca
  tie: Empate
letter:
  player: J
  banker: B
  tie: E
call:
  bet: Haz tu apuesta
  natural: Un {total} natural
  player-draws: Carta para el Jugador
  banker-draws: Carta para la Banca
  player-wins: Gana el Jugador, {high} a {low}
  banker-wins: Gana la Banca, {high} a {low}
  tie-wins: Empate a {high}
