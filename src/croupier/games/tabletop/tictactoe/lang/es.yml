# Machine-translated.
name: Tres en raya
tagline: Tres en línea, antes que tu rival.
how: Marcad por turnos una casilla libre. Tienes {seconds} segundos por turno. {variant}
win: Sé el primero en alinear tres marcas en fila, columna o diagonal.
vanishing: Conservas {marks} marcas. Una más borra la más antigua, salvo que complete una línea. Tras {moves} jugadas es empate.
classic: Con el tablero lleno es empate.
your-turn: Tu turno. Marca una casilla libre.
oldest-goes: Tu turno. Tu marca tenue desaparece, salvo que esta jugada gane.
line: Tres en línea
