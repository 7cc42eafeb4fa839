# Machine-translated.
thing:
  coin: Moneda de arcade
  coin_case: Monedero
  relic_coin: Moneda antigua
  relic_coin_pouch: Bolsa de monedas antiguas
  arcade: Máquina recreativa
  shop: Quiosco de premios
  machine: Máquina de {game}
  shiny: '{name} brillante'
  form: '{name} ({form})'
  royal: Real
  rarity:
    common: Común
    uncommon: Poco común
    rare: Raro
    ultra-rare: Ultrarraro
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
