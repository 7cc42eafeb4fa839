# Machine-translated.
draws:
  back: Вам возвращается {amount}.
  spin: Крутить
  spinning: Вращается…
  pays: Выплата
  chance: Шанс
  pays-detail: Выплата {multiple}
  chance-detail: Шанс {chance}
  with-chance: '{multiple} · {chance}'
