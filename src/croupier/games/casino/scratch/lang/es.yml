# Machine-translated.
name: Rasca y gana
tagline: Nueve casillas plateadas. ¿Qué esconden?
how: Rasca las nueve casillas una a una o todas a la vez. La tarjeta está impresa antes de empezar, así que el orden no importa.
win: Tres iguales, en cualquier lugar, pagan el multiplicador de ese símbolo. Una tarjeta gana una vez como mucho.
match: 3 IGUALES GANAN
paid: '{multiple} · {amount}'
all: Rascar todo
left: Casillas restantes
prompt: Rasca las casillas y busca tres iguales.
tile: Fila {row}, columna {column}
symbols:
  star: Estrella
  diamond: Diamante
  emerald: Esmeralda
  gold: Oro
  iron: Hierro
  copper: Cobre
