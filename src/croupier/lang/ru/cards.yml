# Machine-translated.
cards:
  card: '{rank} {suit}'
  face-down: Закрытая карта
  rank:
    j: Валет
    q: Дама
    k: Король
    a: Туз
  suit:
    s: пик
    h: червей
    d: бубен
    c: треф
  decks: Колод
  blackjack:
    pays: БЛЭКДЖЕК ПЛАТИТ {win} К {stake}
    stands-on-17: "Дилер стоит на любых 17"
    hits-soft17: Дилер берёт карту на мягких 17
    insurance: Страховка
    insure-for: Застраховать за {amount}
    hint: 'Лучший ход: {move}. В среднем он возвращает {share} ставки.'
    hint-decline: 'Лучший ход: без страховки. В среднем она возвращает лишь {share} своей цены.'
    move:
      hit: Ещё
      stand: Хватит
      double: Удвоить
      split: Разделить
      decline: Без страховки
    result:
      blackjack: Блэкджек
      win: Победа
      push: Ничья
      lose: Проигрыш
      bust: Перебор
      refunded: Возврат
      forfeited: Сдана
    status:
      betting: Выберите ставку и сдайте карты.
      dealing: Раздача…
      insurance: У дилера туз. Застраховаться от блэкджека?
      peek: Дилер проверяет, нет ли блэкджека…
      turn: У вас {total}. Ещё или хватит?
      split-turn: 'В руке {hand}: {total}. Ещё или хватит?'
      drawing: Идёт карта…
      dealer: Играет дилер…
      over: '{reason}. {verdict}.'
    why:
      blackjack: Блэкджек
      bust: 'У вас перебор: {total}'
      dealer-bust: 'У дилера перебор: {total}'
      dealer-has: У дилера {total}
      dealer-natural: У дилера блэкджек
      insured: Страховка покрывает блэкджек дилера
    verdict:
      won: 'Ваш выигрыш: {amount}'
      even: Вы при своих
      part: Возвращается {amount}
      lost: Дилер выиграл
