# Machine-translated.
name: Plinko
tagline: Suelta la bola y anímala hacia el borde.
how: Elige un riesgo y suelta la bola. En cada clavo rebota a izquierda o derecha con la misma probabilidad.
win: Te llevas tu apuesta por el número de la casilla donde cae. El centro sale más y paga menos. Un riesgo mayor lleva más premio a los bordes.
risk: Riesgo
low: Bajo
medium: Medio
high: Alto
top: Hasta {multiple}
best: Mejor casilla
rows:
  one: '{count} fila'
  other: '{count} filas'
drop: Soltar la bola
waiting: Suelta la bola cuando quieras.
moving: Allá va…
