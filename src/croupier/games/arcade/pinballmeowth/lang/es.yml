# Machine-translated.
name: Pinball del Bandido
tagline: Sacúdele el botín a un mapache de los tejados.
how: Golpea al bandido para que suelte joyas y recógelas antes de que se apaguen. Las joyas seguidas valen 1, 2, 3 y así hasta 6; si caen más, la cuenta vuelve a empezar. Usa A y D, o toca cada lado de la mesa. Si sales, la ronda queda en pausa.
win: Consigue 20 puntos en {seconds} segundos para completar la mesa. Cada punto paga 3 monedas. Perder la bola cuesta 4 puntos.
hit: ¡Dale al bandido!
collect: 'Siguiente joya: +{points}'
