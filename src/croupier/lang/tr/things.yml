# Machine-translated.
thing:
  coin: Atari Jetonu
  coin_case: Jeton Kutusu
  relic_coin: Antik Sikke
  relic_coin_pouch: Antik Sikke Kesesi
  arcade: Atari Makinesi
  shop: Dükkân Makinesi
  machine: '{game} Makinesi'
  shiny: Parlak {name}
  form: '{name} ({form})'
  royal: Asil
  rarity:
    common: Yaygın
    uncommon: Seyrek
    rare: Nadir
    ultra-rare: Çok nadir
  bloop: Bloop
  nibble: Nibble
  toadle: Toadle
  pebbo: Pebbo
  chirrup: Chirrup
  snoozle: Snoozle
  bumbo: Bumbo
  prickle: Prickle
  inkle: Inkle
  hootle: Hootle
  cinder: Cinder
  floe: Floe
  wisp: Wisp
  nimbo: Nimbo
  drako: Drako
  stella: Stella
