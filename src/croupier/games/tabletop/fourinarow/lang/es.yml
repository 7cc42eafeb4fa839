# Machine-translated.
name: Cuatro en línea
tagline: Suelta, apila y alinea cuatro.
how: Elegid por turnos una columna. Tu ficha cae al hueco libre más bajo. Tienes {seconds} segundos por turno.
win: Sé el primero en alinear cuatro fichas en horizontal, vertical o diagonal. Con el tablero lleno es empate.
your-turn: Tu turno. Elige una columna.
column: Soltar en la columna {column}
four: Cuatro en línea
