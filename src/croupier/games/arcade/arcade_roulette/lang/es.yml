# Machine-translated.
name: Ruleta de seis bolas
tagline: Seis bolas, doce casillas y sitio para una en cada una.
how: Elige una mesa, que fija el precio de la bola. Cada séptimo día, la mesa derecha cuesta {service}. Apuesta a una criatura, un color o una casilla, y gira. La bola se queda donde cae y las siguientes solo ocupan casillas libres. Si te vas, tu tablero te espera.
win: Una bola en tu zona paga el multiplicador escrito en ella. Cuantas menos casillas libres tenga, más paga. El tablero se vacía tras seis bolas.
choose: Elige una mesa.
sit: 'Jugar: {table}'
each: '{coins} por bola'
tables:
  red: Mesa roja
  green: Mesa verde
  service: Día especial
colours:
  orange: Naranja
  green: Verde
  purple: Morado
kinds:
  colour: Un color, según se llena
  creature: Una criatura, según se llena
  square: Una casilla
keys:
  confirm: Confirmar
  quit: Salir
  up: Arriba
  down: Abajo
  left: Izquierda
  right: Derecha
  bet_up: Mesa derecha
  bet_down: Mesa izquierda
balls: Bolas
won: Ganado
bet: Apuesta
return: Retorno
spin: Girar por {coins}
finish: Vaciar el tablero
place: Bola {ball} de {balls}. Elige una zona y gira.
full: Esa zona está llena. Elige otra.
hit: +{coins}
miss: Fallo
over: El tablero se ha vaciado. Pagó {coins}.
