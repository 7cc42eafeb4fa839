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
  item:
    cookie: "Kurabiye"
    sweet_berries: "Tatlı Meyveler"
    bread: "Ekmek"
    melon_slice: "Karpuz Dilimi"
    cake: "Pasta"
    golden_carrot: "Altın Havuç"
    golden_apple: "Altın Elma"
    enchanted_golden_apple: "Büyülü Altın Elma"
    lapis_lazuli: "Lapis Lazuli"
    amethyst_shard: "Ametist Parçası"
    diamond: "Elmas"
    emerald: "Zümrüt"
    netherite_ingot: "Netherit Külçesi"
    gold_ingot: "Altın Külçesi"
    iron_ingot: "Demir Külçesi"
    iron_nugget: "Demir Parçası"
    firework_rocket: "Havai Fişek"
    spyglass: "Dürbün"
    name_tag: "İsim Etiketi"
    ender_pearl: "Ender İncisi"
    experience_bottle: "Tecrübe Şişesi"
    music_disc_cat: "Müzik Diski"
    shulker_box: "Shulker Kutusu"
    trident: "Üçlü Mızrak"
    totem_of_undying: "Ölümsüzlük Totemi"
    beacon: "Fener"
    elytra: "Elitra"
    oak_planks: "Meşe Tahtası"
    glass: "Cam"
    redstone: "Kızıltaş"
    leather: "Deri"
    pink_dye: "Pembe Boya"
    red_dye: "Kırmızı Boya"
    orange_dye: "Turuncu Boya"
    yellow_dye: "Sarı Boya"
    green_dye: "Yeşil Boya"
    light_blue_dye: "Açık Mavi Boya"
    blue_dye: "Mavi Boya"
    purple_dye: "Mor Boya"
    brown_dye: "Kahverengi Boya"
    black_dye: "Siyah Boya"
    white_dye: "Beyaz Boya"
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
