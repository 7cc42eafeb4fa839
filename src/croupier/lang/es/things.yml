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
  item:
    cookie: "Galleta"
    sweet_berries: "Bayas dulces"
    bread: "Pan"
    melon_slice: "Rodaja de sandía"
    cake: "Tarta"
    golden_carrot: "Zanahoria dorada"
    golden_apple: "Manzana dorada"
    enchanted_golden_apple: "Manzana dorada encantada"
    lapis_lazuli: "Lapislázuli"
    amethyst_shard: "Fragmento de amatista"
    diamond: "Diamante"
    emerald: "Esmeralda"
    netherite_ingot: "Lingote de netherita"
    gold_ingot: "Lingote de oro"
    iron_ingot: "Lingote de hierro"
    iron_nugget: "Pepita de hierro"
    firework_rocket: "Cohete de fuegos artificiales"
    spyglass: "Catalejo"
    name_tag: "Etiqueta"
    ender_pearl: "Perla de ender"
    experience_bottle: "Frasco de experiencia"
    music_disc_cat: "Disco de música"
    shulker_box: "Caja de shulker"
    trident: "Tridente"
    totem_of_undying: "Tótem de inmortalidad"
    beacon: "Faro"
    elytra: "Élitros"
    oak_planks: "Tablones de roble"
    glass: "Cristal"
    redstone: "Redstone"
    leather: "Cuero"
    pink_dye: "Tinte rosa"
    red_dye: "Tinte rojo"
    orange_dye: "Tinte naranja"
    yellow_dye: "Tinte amarillo"
    green_dye: "Tinte verde"
    light_blue_dye: "Tinte azul claro"
    blue_dye: "Tinte azul"
    purple_dye: "Tinte morado"
    brown_dye: "Tinte marrón"
    black_dye: "Tinte negro"
    white_dye: "Tinte blanco"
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
