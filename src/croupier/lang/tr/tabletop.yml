# Machine-translated.
tabletop:
  you: '{name} (sen)'
  left: ayrıldı
  your-turn: Sıra sende.
  waiting: '{name} bekleniyor.'
  timed-out: Süren doldu, senin yerine bir hamle oynandı.
  last-move: Bu son hamleydi.
  cell: Satır {row}, sütun {column}
  you-win: Kazandın!
  wins:
    one: '{name} kazandı'
    other: '{name} kazandı'
  draw: Berabere
  forfeit: '{name} maçtan ayrıldı'
  full-board: Tahta doldu
  move-limit: Hamle sınırına ulaşıldı
  moves-left: Beraberliğe kalan hamle
