# Machine-translated.
draws:
  back: '{amount} geri aldın.'
  spin: Çevir
  spinning: Dönüyor…
  pays: Ödeme
  chance: Olasılık
  pays-detail: Ödeme {multiple}
  chance-detail: Olasılık {chance}
  with-chance: '{multiple} · {chance}'
