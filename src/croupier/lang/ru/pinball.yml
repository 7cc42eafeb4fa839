# Machine-translated.
pinball:
  welcome: Коснитесь стола или нажмите пробел для запуска. Лапками управляют A и D или две половины стола.
  left: Левая лапка
  right: Правая лапка
  pause: Пауза
  time: Время
  ball: Шарик
  per-point: За очко
  cleared: За весь стол
  ending:
    cleared: Стол пройден!
    drained: Шарик потерян
    time: Время вышло!
