# The arcade's own items and creatures.
thing:
  coin: Arcade Coin
  coin_case: Coin Case
  relic_coin: Relic Coin
  relic_coin_pouch: Relic Coin Pouch
  arcade: Arcade Machine
  shop: Shop Machine
  machine: "{game} Machine"
  shiny: Shiny {name}
  form: "{name} ({form})"
  royal: Royal
  rarity:
    common: Common
    uncommon: Uncommon
    rare: Rare
    ultra-rare: Ultra rare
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
