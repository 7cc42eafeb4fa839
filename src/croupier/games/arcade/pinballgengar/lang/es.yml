# Machine-translated.
name: Pinball de la Mansión
tagline: Fuegos fatuos, murciélagos y el mismísimo Conde.
how: Golpea 10 fuegos fatuos, 10 murciélagos y cinco veces al Conde en {seconds} segundos. Perder la bola solo cuesta tiempo. Usa A y D, o toca cada lado de la mesa. Si sales, la ronda queda en pausa.
win: Cada fuego fatuo paga 3 monedas y cada murciélago, 7. Vencer al Conde da 250 en total.
task:
  wisp: ¡Atrapa los fuegos fatuos!
  bat: ¡Dale a los murciélagos!
  count: ¡Dale al Conde!
each:
  wisp: Cada fuego fatuo
  bat: Cada murciélago
