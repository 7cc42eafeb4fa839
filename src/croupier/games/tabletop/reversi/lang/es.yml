# Machine-translated.
name: Reversi
tagline: Atrapa sus fichas y tiñe el tablero de tu color.
how: Coloca una ficha de modo que quede una línea recta del otro color entre ella y otra tuya. Esas fichas se voltean. Sin jugada así, pasas. Tienes {seconds} segundos por turno.
win: Ten más fichas cuando nadie pueda mover. Las esquinas nunca se voltean.
your-turn: Tu turno. Coloca una ficha sobre un punto.
turns:
  one: voltea {count} ficha
  other: voltea {count} fichas
passes: '{name} no tiene jugada y pasa.'
you-pass: No tienes jugada, así que pasas.
most: Más fichas
level: Ambos tienen las mismas fichas
