# Machine-translated.
draws:
  back: Recuperas {amount}.
  spin: Girar
  spinning: Girando…
  pays: Paga
  chance: Probabilidad
  pays-detail: Paga {multiple}
  chance-detail: Probabilidad {chance}
  with-chance: '{multiple} · {chance}'
