# Machine-translated.
pinball:
  welcome: Toca la mesa o pulsa Espacio para lanzar. Mueve las paletas con A y D, o tocando cada lado de la mesa.
  left: Paleta izquierda
  right: Paleta derecha
  pause: Pausa
  time: Tiempo
  ball: La bola
  per-point: Cada punto
  cleared: Completar la mesa
  ending:
    cleared: ¡Mesa completada!
    drained: Bola perdida
    time: ¡Se acabó el tiempo!
