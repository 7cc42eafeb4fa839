# Machine-translated.
name: Damas
tagline: Salta, encadena y corona.
how: Las piezas avanzan en diagonal y capturan saltando. Una cadena de saltos se juega hasta el final. {captures} En la última fila una pieza se corona y también mueve hacia atrás. Tienes {seconds} segundos por turno.
win: Captura todas las piezas rivales o déjalas sin jugada. Es empate tras {moves} jugadas, o {quiet} seguidas sin captura.
forced: Si puedes capturar, debes hacerlo.
optional: Puedes renunciar a una captura.
pick: Tu turno. Toma una pieza con aro.
put: Elige un punto al que mover.
must-capture: Tu turno. Debes capturar.
pick-up: tomar
king: dama de {name}
takes:
  one: captura {count} pieza
  other: captura {count} piezas
no-move: Un bando se quedó sin jugadas
too-quiet: Demasiadas jugadas sin captura
