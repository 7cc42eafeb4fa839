# Machine-translated.
game:
  multiplier: Множитель
  cash-out: Забрать
  cash-out-for: Забрать {amount}
  stake: Ставка
  score: Счёт
  best: Рекорд
  prize: Приз
  hint: Подсказка
  you: Вы
  won: 'Ваш выигрыш: {amount}.'
  lost: В этот раз без выигрыша.
  stake-back: Ставка возвращена.
