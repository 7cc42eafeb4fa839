# Machine-translated.
name: Mayor o menor
tagline: ¿Mayor o menor? Mantén la racha.
how: Hay una carta boca arriba de una sola baraja. Di si la siguiente es mayor o menor. El as es la más alta, y una carta del mismo valor pierde. Las cartas no vuelven, y la fila de arriba muestra cuántas quedan de cada valor.
win: Cada acierto sube tu multiplicador, y más si era improbable. Cobra tras cualquier acierto. Un fallo se lleva la apuesta.
higher: Mayor
lower: Menor
start: Inicio
left: Cartas restantes
first: ¿La siguiente carta es mayor o menor?
again: ¡Acierto! Sigue o cobra.
turning: Llega una carta…
wrong: Has fallado.
equal: El mismo valor pierde.
cashed-out: Has cobrado {amount}.
pay-row: 'Primera jugada: mayor que {rank}'
