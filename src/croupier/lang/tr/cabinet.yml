# Machine-translated.
cabinet:
  insert:
    one: '{count} jeton at'
    other: '{count} jeton at'
  coins:
    one: '{count} jeton'
    other: '{count} jeton'
  free-play: Ücretsiz oyna
  get-ready: Hazır ol!
  game-over: Oyun bitti
  result: Puan {score} · Rekor {best}
  new-best: 'Yeni rekor: {score}!'
  per-point: Her puan
