# Machine-translated.
name: Mayınlar
tagline: Mücevherleri bul, patlamadan önce dur.
how: 25 karoda kaç mayın saklanacağını seç, sonra karoları tek tek aç. Her mücevher çarpanını yükseltir.
win: Herhangi bir mücevherden sonra çekerek bahsini çarpanla katla. Mayın bahsi götürür. Mayın arttıkça her mücevher daha değerli olur.
mines: Mayın
next: Sonraki mücevher
chance: Mücevher şansı
tile: Satır {row}, sütun {column}
gem: 'Mücevher: satır {row}, sütun {column}'
mine: 'Mayın: satır {row}, sütun {column}'
first: Bir karo seç.
again: Başka bir karo seç ya da çek.
ending:
  mine: Mayına bastın.
  cashed-out: '{amount} aldın.'
  refunded: Hiç karo açılmadı, bahsin geri verildi.
pay-row:
  other: '{count} mücevher (mayın: {mines})'
