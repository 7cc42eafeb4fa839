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
  item:
    cookie: Cookie
    sweet_berries: Sweet Berries
    bread: Bread
    melon_slice: Melon Slice
    cake: Cake
    golden_carrot: Golden Carrot
    golden_apple: Golden Apple
    enchanted_golden_apple: Enchanted Golden Apple
    lapis_lazuli: Lapis Lazuli
    amethyst_shard: Amethyst Shard
    diamond: Diamond
    emerald: Emerald
    netherite_ingot: Netherite Ingot
    gold_ingot: Gold Ingot
    iron_ingot: Iron Ingot
    iron_nugget: Iron Nugget
    firework_rocket: Firework Rocket
    spyglass: Spyglass
    name_tag: Name Tag
    ender_pearl: Ender Pearl
    experience_bottle: Experience Bottle
    music_disc_cat: Music Disc Cat
    shulker_box: Shulker Box
    trident: Trident
    totem_of_undying: Totem of Undying
    beacon: Beacon
    elytra: Elytra
    oak_planks: Oak Planks
    glass: Glass
    redstone: Redstone
    leather: Leather
    pink_dye: Pink Dye
    red_dye: Red Dye
    orange_dye: Orange Dye
    yellow_dye: Yellow Dye
    green_dye: Green Dye
    light_blue_dye: Light Blue Dye
    blue_dye: Blue Dye
    purple_dye: Purple Dye
    brown_dye: Brown Dye
    black_dye: Black Dye
    white_dye: White Dye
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
