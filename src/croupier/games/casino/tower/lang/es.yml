# Machine-translated.
name: Torre
tagline: ¿Un piso más o te llevas el dinero?
how: Elige una dificultad y después una casilla en cada piso. Una llave te sube al siguiente piso y aumenta tu multiplicador. Las demás casillas esconden bombas.
win: Cobra tras cualquier piso para llevarte tu apuesta por el multiplicador. El piso {floors} es la cima y cobra por ti. Una bomba se lleva la apuesta.
difficulty: Dificultad
level:
  easy: Fácil
  medium: Media
  hard: Difícil
  expert: Experto
bombs:
  one: '{count} bomba en {tiles} casillas'
  other: '{count} bombas en {tiles} casillas'
up-to: Hasta {multiple}
next: Siguiente piso
chance: Probabilidad de llave
tile: Piso {floor}, casilla {tile}
key: Llave en el piso {floor}
bomb: Bomba en el piso {floor}
first: Elige una casilla del piso de abajo.
again: Elige una casilla del piso {floor} de {floors}, o cobra.
ending:
  bomb: Era una bomba.
  cashed-out: Cobraste {amount}.
  refunded: No elegiste ninguna casilla, así que recuperas tu apuesta.
