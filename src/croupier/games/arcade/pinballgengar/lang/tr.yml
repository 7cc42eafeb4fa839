# Machine-translated.
name: Perili Köşk Pinball
tagline: Alevcikler, yarasalar ve Kont'un ta kendisi.
how: '{seconds} saniyede 10 alevciğe, 10 yarasaya, sonra Kont''a beş kez vur. Kaçan top yalnızca zaman kaybettirir. A ve D ile ya da masanın iki yanına dokunarak vur. Ayrılırsan tur duraklar.'
win: Her alevcik 3, her yarasa 7 jeton öder. Kont'u yenince toplam 250 olur.
task:
  wisp: Alevcikleri yakala!
  bat: Yarasalara vur!
  count: Kont'a vur!
each:
  wisp: Her alevcik
  bat: Her yarasa
