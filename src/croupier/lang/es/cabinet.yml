# Machine-translated.
cabinet:
  insert:
    one: Inserta {count} moneda
    other: Inserta {count} monedas
  coins:
    one: '{count} moneda'
    other: '{count} monedas'
  free-play: Partida gratis
  get-ready: ¡Prepárate!
  game-over: Fin del juego
  result: Puntos {score} · Récord {best}
  new-best: '¡Nuevo récord: {score}!'
  per-point: Cada punto
