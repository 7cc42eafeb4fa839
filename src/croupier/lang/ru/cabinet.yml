# Machine-translated.
cabinet:
  insert:
    one: Бросить {count} монету
    few: Бросить {count} монеты
    many: Бросить {count} монет
    other: Бросить {count} монеты
  coins:
    one: '{count} монета'
    few: '{count} монеты'
    many: '{count} монет'
    other: '{count} монеты'
  free-play: Играть бесплатно
  get-ready: Приготовьтесь!
  game-over: Игра окончена
  result: Счёт {score} · Рекорд {best}
  new-best: 'Новый рекорд: {score}!'
  per-point: За очко
