# Words that the games of pure chance share.
draws:
  back: You get {amount} back.
  spin: Spin
  spinning: Spinning…
  pays: Pays
  chance: Chance
  pays-detail: Pays {multiple}
  chance-detail: Chance {chance}
  with-chance: "{multiple} · {chance}"
