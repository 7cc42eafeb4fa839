# Machine-translated.
name: Minas
tagline: Encuentra las gemas y para antes del estallido.
how: Elige cuántas minas se esconden entre las 25 casillas y destápalas de una en una. Cada gema sube tu multiplicador.
win: Cobra tras cualquier gema y llévate tu apuesta por el multiplicador. Una mina se queda con la apuesta. Con más minas, cada gema vale más.
mines: Minas
next: Próxima gema
chance: Prob. de gema
tile: Fila {row}, columna {column}
gem: Gema en la fila {row}, columna {column}
mine: Mina en la fila {row}, columna {column}
first: Elige una casilla.
again: Elige otra casilla o cobra.
ending:
  mine: Era una mina.
  cashed-out: Cobraste {amount}.
  refunded: 'No destapaste ninguna casilla: recuperas tu apuesta.'
pay-row:
  one: '{count} gema (minas: {mines})'
  other: '{count} gemas (minas: {mines})'
